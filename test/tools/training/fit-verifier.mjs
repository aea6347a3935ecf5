// Fits the scores by which `align` and the image trackers judge a placement, and writes their weights. See README.md.
import { join } from 'node:path';
import * as align from './align-examples.mjs';
import { writeScores } from './logistic.mjs';
import * as tracking from './tracking-examples.mjs';

const JOBS = { align, tracking };

const [folder, ...names] = process.argv.slice(2);
if (!folder || names.some((name) => !(name in JOBS)))
  throw new Error('Usage: node test/tools/training/fit-verifier.mjs FOLDER [align] [tracking]');

for (const name of names.length > 0 ? names : Object.keys(JOBS)) {
  const { scenesOf, examplesOf, fitScores } = JOBS[name];
  const examples = [];
  for await (const scene of scenesOf(join(folder, 'opencv'))) examples.push(...examplesOf(scene));
  console.log(
    `${name}: ${examples.length} placements, ${examples.filter(({ isRight }) => isRight).length} right`,
  );
  await writeScores(name, fitScores(examples));
}
