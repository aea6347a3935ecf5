// Fits the scores by which the trackers judge a sighting, and writes ts/ops/tracking/weights.ts. See README.md.
import { join } from 'node:path';
import { trials } from '../../scenes/tracking/trials.mjs';
import { examplesOf, writeWeights } from './tracking-examples.mjs';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Usage: node test/tools/training/fit-tracking.mjs FOLDER');

const examples = [];
for await (const trial of trials(join(folder, 'opencv'), 0, 500)) examples.push(...examplesOf(trial));
await writeWeights(examples);
