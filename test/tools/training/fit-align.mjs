// Fits the scores of `align`, and writes ts/ops/align/weights.ts. See README.md.
import { join } from 'node:path';
import { changedScenes, deepScenes, repeatingScenes, starScenes } from '../../scenes/align/crops.mjs';
import { alignmentScenes } from '../../scenes/align/pairs.mjs';
import { examplesOf } from './align-examples.mjs';
import { fitLogistic, writeScores } from './logistic.mjs';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Usage: node test/tools/training/fit-align.mjs FOLDER');

const SIGNS = {
  patches: 1,
  coverage: 1,
  unreached: -1,
  distinctness: 1,
  explained: 1,
  explainedShare: 1,
  differing: -1,
};
const RIDGE = 0.4;

const samples = join(folder, 'opencv');
const examples = [];
for (const scenes of [
  repeatingScenes(samples, 0, 320),
  changedScenes(samples, 0, 180),
  starScenes(0, 16),
  alignmentScenes(samples, 0),
  deepScenes(samples, 0, 120),
]) {
  for await (const scene of scenes) examples.push(...examplesOf(scene));
}

const rows = ['photo', 'form'].map((kind) => {
  const own = examples.filter(
    (example) => example.kind === kind && Object.values(example.evidence).every(Number.isFinite),
  );
  console.log(
    `${kind}: ${own.length} placements, of which ${own.filter(({ isRight }) => isRight).length} are right`,
  );
  return [kind, fitLogistic(own, SIGNS, RIDGE)];
});
await writeScores(
  'ts/ops/align/weights.ts',
  `// Written by test/tools/training/fit-align.mjs.
import type { Weights } from '../registration/score';
import type { Evidence } from './evidence';
import type { Kind } from './search';

export const WEIGHTS: Record<Kind, Weights<keyof Evidence>> =`,
  Object.fromEntries(rows),
);
