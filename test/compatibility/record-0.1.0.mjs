// Writes test/fixtures/0.1.0: what that version stored, and what it answered. They are never written again.
// Usage: node test/compatibility/record-0.1.0.mjs FOLDER
import { readFileSync } from 'node:fs';
import { seededRandom } from '../conformance/inputs.mjs';
import { fixturePath, photo } from '../support/fixtures.mjs';
import { load, store, storeSamples } from './recording.mjs';
import { asStored, useStored } from './uses.mjs';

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
store('0.1.0/models', models);
store('0.1.0/features', features);
store('0.1.0/results', await useStored(vision, models, features));
storeSamples('0.1.0', ['README.md', 'docs/recipes.md']);
