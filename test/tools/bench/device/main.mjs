// The benchmark page. ?parts= chooses among start, conformance, jobs, threads and video, and may add profile and calls.
// ?jobs=, ?calls=, ?sources=, ?sizes= and ?threads= narrow them, and ?quick shortens the table of calls. ?backends= names
// those for the conformance table, and without webgl2 it leaves forced WebGL2 out of the jobs.
import { caseNames, runCase } from '../../../conformance/table.mjs';
import { timeSources } from '../sources/table.mjs';
import { timeFirstResults, timeJobs } from './backends.mjs';
import { chosen, print } from './page.mjs';
import { profileJobs } from './profile.mjs';
import { timeThreads } from './threads.mjs';
import { timeVideo } from './video.mjs';

/** Runs the whole table on each back end that the device has. */
async function checkConformance() {
  for (const backend of chosen('backends', ['webgl2', 'wasm-simd', 'wasm'])) {
    const vision = await Ocellus.createVision({ backend }).catch(({ message }) => print(message));
    if (!vision) continue;
    const names = caseNames(backend);
    let passed = 0;
    for (const name of names) {
      try {
        await runCase(name, vision, backend);
        passed++;
      } catch (error) {
        print(`'${backend}' failed "${name}": ${error}`);
      }
    }
    print(`'${backend}' passed ${passed} of ${names.length} conformance cases.`);
    await vision.dispose();
    if (passed < names.length) throw new Error(`'${backend}' gives wrong answers here.`);
  }
}

function timeCalls() {
  const [calls, sources, sizes, quick] = ['calls', 'sources', 'sizes', 'quick'].map((name) => chosen(name));
  return timeSources({ calls, sources, sizes, quick, backend: 'auto', photos: '.', videos: '.' }, print);
}

const PARTS = { conformance: checkConformance, jobs: timeJobs, threads: timeThreads, video: timeVideo };

async function main() {
  const parts = chosen('parts', ['start', ...Object.keys(PARTS)]);
  if (parts.includes('start')) await timeFirstResults();
  const { renderer, userAgent } = await Ocellus.probe();
  print(`${renderer || 'No WebGL2'}\n${userAgent}`);
  for (const [name, part] of Object.entries(PARTS)) if (parts.includes(name)) await part();
  if (parts.includes('profile')) await profileJobs();
  if (parts.includes('calls')) await timeCalls();
}

globalThis.finished = main().then(
  () => print('DONE'),
  (error) => [String(error), 'FAILED'].forEach((line) => print(line)),
);
