// node test/tools/bench/wasm-share.mjs [job ids] [options]
// Prints the share of each job's time that is spent in WebAssembly, from a CPU profile at 640×480.
//   --dist FOLDER   profiles the build in this dist folder; by default, this one
//   --seconds N     how long each job is profiled; by default, 1.5
//   --top N         also lists the N functions that take most time
import { Session } from 'node:inspector/promises';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { photo } from '../../support/fixtures.mjs';
import { startTable } from '../../support/text-table.mjs';
import { importBuild } from './hosts.mjs';
import { JOBS } from './jobs/index.mjs';
import { framesOf, SIZES } from './suite.mjs';

const USUAL_JOBS = ['findPage', 'binarize', 'align', 'track', 'trackAbsent', 'track12', 'face'];
const SAMPLE_MICROSECONDS = 200;
// The engine needs about this long to optimise a job's script.
const WARM_UP_SECONDS = 1;

const { values: flags, positionals: ids } = parseArgs({
  allowPositionals: true,
  options: {
    dist: { type: 'string', default: 'dist' },
    seconds: { type: 'string', default: '1.5' },
    top: { type: 'string', default: '0' },
  },
});
const jobs = (ids.length > 0 ? ids : USUAL_JOBS).map((id) => {
  const job = JOBS.find((candidate) => candidate.id === id);
  if (!job) throw new Error(`There is no job ${id}. The jobs are ${JOBS.map((each) => each.id).join(', ')}.`);
  return job;
});
const { width, height, photos, frames } = SIZES['480p'];

/** @type {(run: (frame: number) => unknown, seconds: number) => Promise<void>} */
async function repeat(run, seconds) {
  for (let i = 0, end = performance.now() + 1000 * seconds; performance.now() < end; i++)
    await run(i % frames);
}

/** @type {(profile: import('node:inspector').Profiler.Profile) => { name: string, isWasm: boolean, share: number }[]} */
function sharesOf({ nodes }) {
  const busy = nodes.filter(({ callFrame }) => !['(idle)', '(program)'].includes(callFrame.functionName));
  const total = busy.reduce((sum, { hitCount }) => sum + hitCount, 0);
  const functions = new Map();
  for (const { callFrame, hitCount } of busy) {
    const { functionName, url, lineNumber, columnNumber } = callFrame;
    const name = `${functionName} ${url.split('/').at(-1)}:${lineNumber + 1}:${columnNumber + 1}`;
    if (!functions.has(name)) functions.set(name, { name, isWasm: url.startsWith('wasm:'), share: 0 });
    functions.get(name).share += hitCount / total;
  }
  return [...functions.values()].sort((a, b) => b.share - a.share);
}

const percent = (/** @type {number} */ share) => `${(100 * share).toFixed(1)}%`;

const { createVision, models } = await importBuild(resolve(flags.dist));
const build = { vision: await createVision({ backend: 'wasm-simd' }), models };
const scene = framesOf(await photo(photos[0], { width, height }), frames);
const session = new Session();
session.connect();
await session.post('Profiler.enable');
await session.post('Profiler.setSamplingInterval', { interval: SAMPLE_MICROSECONDS });

const printRow = startTable(['Job', 'In WebAssembly'], console.log, 40);
for (const job of jobs) {
  const { run } = await (await job.prepare({ ...build, ...scene })).ours(build);
  await repeat(run, WARM_UP_SECONDS);
  await session.post('Profiler.start');
  await repeat(run, Number(flags.seconds));
  const shares = sharesOf((await session.post('Profiler.stop')).profile);
  printRow([job.title, percent(shares.reduce((sum, { isWasm, share }) => sum + (isWasm ? share : 0), 0))]);
  for (const { name, share } of shares.slice(0, Number(flags.top)))
    console.log(`  ${percent(share)} ${name}`);
}
build.vision.dispose();
