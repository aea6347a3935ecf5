// What further workers gain for one detection at 1920×1080, in Node.
// After a build: node test/tools/bench/threads.mjs [threads ...]
import { availableParallelism } from 'node:os';
import { createWorkerVision } from 'ocellus/worker';
import { photo } from '../../support/fixtures.mjs';
import { models } from '../../support/models.mjs';
import { framesOf } from './suite.mjs';
import { startTable } from '../../support/text-table.mjs';
import { race, timed } from './timing.mjs';

const SIZE = { width: 1920, height: 1080 };
// Without its defaults a bundled model is OpenCV's own, as if it had been parsed.
const parsed = (model) => ({ ...model, defaults: undefined });
const JOBS = [
  ['Haar face, parsed', 'astronaut', parsed(models.faceHaar)],
  ['LBP face, parsed', 'astronaut', parsed(models.faceLbp)],
  ['HOG people, parsed', 'street', parsed(models.people)],
  ['face', 'astronaut', models.face],
  ['face-haar', 'astronaut', models.faceHaar],
  ['people', 'street', models.people],
  ['eye', 'astronaut', models.eye],
];

const given = process.argv.slice(2).map(Number);
const counts = [1, ...(given.length > 0 ? given : [Math.min(availableParallelism(), 4)])];
const visions = await Promise.all(counts.map((threads) => createWorkerVision({ threads })));
const row = startTable(['1920×1080, ms', ...counts.map((threads) => `threads: ${threads}`)]);

for (const [title, name, model] of JOBS) {
  const { gray } = framesOf(await photo(name, SIZE), 4);
  const answers = await Promise.all(visions.map((vision) => vision.detect(gray[0], model)));
  if (new Set(answers.map((answer) => JSON.stringify(answer))).size > 1)
    throw new Error(`${title}: the results depend on the number of threads.`);

  let frame = 0;
  const contenders = visions.map((vision) => timed(() => vision.detect(gray[++frame % gray.length], model)));
  const times = Object.values(await race({ ...contenders }, { rounds: 15, warmUp: 1000 }));
  row([title, ...times.map((time) => `${time.toFixed(1)} (${(times[0] / time).toFixed(2)}×)`)]);
}
