// The chain's part of the page that is copied.
import type { Snippet } from '../../page/listing';
import type { Call } from './chain';
import { ORIGINAL } from './kinds';

export function codeOf(calls: Call[]): Snippet {
  const mixesSourceIn = calls.some((call) => call.arguments.includes(ORIGINAL));
  const isSized = calls.some((call) => call.sizing);
  const pictures = mixesSourceIn ? ['chain', 'original'] : ['chain'];
  return {
    each: [
      ...[...pictures, ...(isSized ? ['size'] : [])].map((name) => `let ${name} = source;`),
      ...calls.flatMap((call) => linesOf(call, pictures)),
      '// No pixel has been touched yet. This call runs all the steps.',
      'const result = await vision.read(chain);',
      'const { max } = await vision.measure(result);',
    ],
    shows: {
      text: "max > 0 ? `${result.width}×${result.height} pixels` : 'Nothing is left: the result is all black'",
      image: 'result',
    },
  };
}

/** A step that changes the size does so to all of `pictures`. */
function linesOf({ name, arguments: rest, sizing }: Call, pictures: string[]): string[] {
  const filtered = (picture: string): string =>
    `${picture} = Ocellus.${name}(${[picture, ...rest.map(({ code }) => code)].join(', ')});`;
  if (!sizing) return [filtered('chain')];
  return ['size = {', ...sizing.code.map((fields) => `  ${fields}`), '};', ...pictures.map(filtered)];
}
