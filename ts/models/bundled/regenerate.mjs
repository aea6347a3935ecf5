// Writes this folder's models from OpenCV's files, which Debian's opencv-data installs. After a build:
//   node ts/models/bundled/regenerate.mjs /usr/share/opencv4
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseCascade, parseHogModel } from 'ocellus/parse';
import { format, resolveConfig } from 'prettier';
import { packList } from '../packed-model.mjs';

const stockFolder = process.argv[2];
if (!stockFolder) throw new Error('Name the folder that holds haarcascades/ and lbpcascades/.');

const CASCADES = [
  ['face-haar', 'haarcascades/haarcascade_frontalface_default.xml', 'Faces seen from the front'],
  ['face-lbp', 'lbpcascades/lbpcascade_frontalface.xml', 'Faces seen from the front, in less time'],
  ['eye', 'haarcascades/haarcascade_eye.xml', 'Eyes, open or shut, best sought inside a face'],
];

const readBeside = (/** @type {string} */ path) => readFileSync(new URL(path, import.meta.url), 'utf8');

const OPENCV_LICENCE = `The file names no licence. OpenCV is distributed under the Apache License 2.0, and was under this one:
${/\n +License Agreement.*such damage\./s.exec(readBeside('people-licence.txt'))}`;

const VERIFIER_CREDITS = `Its verifier is Ocellus's own, under the Apache License 2.0. NOTICE credits the photos that trained it.`;

/**
 * @param {string} name
 * @param {{ model: object, type: string, licence: string, summary: string }} contents
 */
async function writeModel(name, { model, type, licence, summary }) {
  const entries = Object.entries(model).map(([key, value]) =>
    Array.isArray(value) && value.length > 2
      ? `${key}: /* @__PURE__ */ unpackList(${JSON.stringify(packList(value))}),`
      : `${key}: ${JSON.stringify(value)},`,
  );
  const hasDefaults = existsSync(new URL(`defaults/${name}.ts`, import.meta.url));
  const source = `// Written by regenerate.mjs.
import type { ${type} } from '../types';
import { unpackList } from '../packed-model.mjs';
${hasDefaults ? `import defaults from './defaults/${name}';` : ''}

/*!
${licence}
*/

/** ${summary} */
const model: ${type} = {
${entries.join('\n')}
${hasDefaults ? 'defaults,' : ''}
};

export default model;
`;
  const filepath = fileURLToPath(new URL(`${name}.ts`, import.meta.url));
  writeFileSync(filepath, await format(source, { ...(await resolveConfig(filepath)), filepath }));
}

for (const [name, file, finds] of CASCADES) {
  const text = readFileSync(join(stockFolder, file), 'utf8');
  const model = parseCascade(text);
  const banner = text.slice(text.indexOf('<!--') + '<!--'.length, text.indexOf('-->'));
  const header = banner.includes('Copyright') ? banner : OPENCV_LICENCE;
  await writeModel(name, {
    model,
    type: 'Cascade',
    licence: `OpenCV's ${file}\n${header.trimEnd()}\n\n${VERIFIER_CREDITS}`,
    summary: `${finds}, from ${model.width}×${model.height} pixels up: OpenCV's \`${file.split('/')[1]}\`, with a verifier.`,
  });
}

await writeModel('people', {
  model: parseHogModel(readBeside('../../../test/fixtures/golden/hog-people.xml')),
  type: 'HogModel',
  licence: readBeside('people-licence.txt').trimEnd(),
  summary:
    "Pedestrians, in a window of 64×128 pixels and up: OpenCV's default HOG detector, with a verifier. It finds 64% of those in street photos, and 6% of the people in everyday photos.",
});
