// Writes test/fixtures/0.1.0: what that version stored, and what it answered. They are never written again.
// Usage: node test/compatibility/record.mjs FOLDER, where FOLDER holds a built copy of 0.1.0.
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { samplesIn } from '../docs/samples.mjs';
import { seededRandom } from '../conformance/inputs.mjs';
import { fixturePath, photo } from '../support/fixtures.mjs';
import { asStored, useStored } from './uses.mjs';

const folder = process.argv[2];
const load = (entry) => import(pathToFileURL(`${folder}/dist/esm/${entry}.js`));
const store = (name, value) =>
  writeFileSync(fixturePath(`0.1.0/${name}.json.gz`), gzipSync(JSON.stringify(value), { level: 9 }));

const vision = await (await load('index')).createVision();
const { parseCascade } = await load('parse');
const random = seededRandom(1);
const models = asStored({
  face: (await load('models/face')).default,
  people: (await load('models/people')).default,
  ...Object.fromEntries(
    ['trees', 'tilted', 'lbp', 'old-format'].map((kind) => [
      kind,
      parseCascade(readFileSync(fixturePath(`cascades/${kind}.xml`))),
    ]),
  ),
  // As the scikit-learn recipe writes one: with no version and no geometry.
  trained: { windowSize: [24, 32], weights: Array.from({ length: 216 }, () => random() - 0.5), bias: -0.5 },
});
const features = asStored({
  box: await vision.orb(await photo('box'), { maxFeatures: 300 }),
  scene: await vision.orb(await photo('box_in_scene'), { maxFeatures: 600 }),
});
store('models', models);
store('features', features);
store('results', await useStored(vision, models, features));

const samples = ['README.md', 'docs/recipes.md'].flatMap((page) => samplesIn(`${folder}/${page}`));
const blocks = samples
  .filter(({ language }) => language !== 'sh')
  .map(({ heading, language, code }) => `## ${heading}\n\n\`\`\`${language}\n${code}\`\`\`\n`);
writeFileSync(fixturePath('0.1.0/samples.md'), blocks.join('\n'));
