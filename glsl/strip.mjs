// No minifier of JavaScript looks inside a string, so shaders lose their comments and spaces here.

/** @type {(shader: string) => string} */
export function stripShader(shader) {
  const lines = shader.split('\n').map((line) => line.replace(/\/\/.*/, '').trim());
  // A directive needs a line of its own, and its spaces.
  const joined = lines.map((line) => (line.startsWith('#') ? `\n${line}\n` : `${line} `)).join('');
  return joined.replace(/^[^#].*/gm, (code) =>
    code
      .replace(/ +/g, ' ')
      .replace(/ ?([(){}[\],;=*?:<>|&^%!/]) ?/g, '$1')
      // Two signs must stay apart.
      .replace(/(?<![+-]) (?=[+-])|(?<=[+-]) (?![+-])/g, ''),
  );
}
