// The benchmark page. ?parts=start,conformance,jobs chooses what runs;
// ?jobs=, ?sources= and ?sizes= narrow the jobs, and ?backends=cpu leaves out forced WebGL2.
import { caseNames, runCase } from '../../conformance/table.mjs';
import { startTable } from '../table.mjs';
import { median } from '../timing.mjs';
import { SOURCES } from './sources.mjs';
import { speedyFast } from './speedy.mjs';

const JOBS_WITH_SHADERS = {
  fast: (vision, source) => vision.fast(source, { threshold: 20 }),
  people: (vision, source) => vision.detect(source, Ocellus.models.people),
  gray: (vision, source) => vision.gray(source),
  pyramid: (vision, source) => vision.pyramid(source),
  hog: (vision, source) => vision.hog(source),
};
const JOBS = {
  ...JOBS_WITH_SHADERS,
  orb: (vision, source) => vision.orb(source, { maxFeatures: 1000 }),
  haar: (vision, source) => vision.detect(source, Ocellus.models.face),
  lbp: (vision, source) => vision.detect(source, Ocellus.models.faceLbp),
};
// `'auto'` needs a dozen calls or so to time both sides. A very slow back end gets fewer.
const WARM_UP = { calls: 24, milliseconds: 3000 };
// A page keeps to one back end, and a GPU that waits for a rival's turn slows its clock.
const TIMING = { rounds: 3, frames: 9, milliseconds: 4000 };

const chosen = (name, all) => new URLSearchParams(location.search).get(name)?.split(',') ?? all;
const pause = () => new Promise((resolve) => setTimeout(resolve));

function print(line = '') {
  document.getElementById('report').append(`${line}\n`);
  console.log(line);
}

async function elapsed(call) {
  const start = performance.now();
  await call();
  return performance.now() - start;
}

/** It runs first, before the browser has seen any of the shaders. */
async function timeFirstResults() {
  const { source } = await SOURCES.canvas({ width: 640, height: 480 });
  // Drawing is deferred, and the browser's start of the page's own canvas is no part of ours.
  await new Promise((resolve) => source.toBlob(resolve));
  for (const job of ['fast', 'people']) {
    for (const backend of ['webgl2', 'auto']) {
      let vision;
      const time = await elapsed(async () =>
        JOBS[job]((vision = await Ocellus.createVision({ backend })), source),
      ).then(
        (milliseconds) => `${milliseconds.toFixed(0)} ms`,
        ({ message }) => message,
      );
      print(`From createVision to the first result of ${job} on '${backend}': ${time}`);
      await vision?.dispose();
    }
  }
}

async function checkConformance() {
  const vision = await Ocellus.createVision({ backend: 'webgl2' });
  for (const name of caseNames('webgl2')) await runCase(name, vision, 'webgl2');
  print(`WebGL2 passed all ${caseNames('webgl2').length} conformance cases.`);
  await vision.dispose();
}

/** Runs of calls in rotation, each call on a new frame. Returns each contender's median. */
async function raceFrames(contenders, refresh) {
  const frame = async (call) => {
    await pause();
    await refresh();
    return elapsed(call);
  };
  for (const call of Object.values(contenders)) {
    for (let i = 0, spent = 0; i < WARM_UP.calls && spent < WARM_UP.milliseconds; i++)
      spent += await frame(call);
  }
  const entries = Object.entries(contenders).map(([name, call]) => ({ name, call, times: [], spent: 0 }));
  for (let round = 0; round < TIMING.rounds; round++) {
    // Another one leads each round, since a call can leave work behind for the next.
    for (const entry of entries.map((_, i) => entries[(i + round) % entries.length])) {
      for (let i = 0; i < TIMING.frames && entry.spent < TIMING.milliseconds; i++) {
        entry.times.push(await frame(entry.call));
        entry.spent += entry.times.at(-1);
      }
    }
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)]));
}

async function timeRow(job, { source, refresh }, instances) {
  const contenders = {};
  for (const [name, vision] of Object.entries(instances)) contenders[name] = () => JOBS[job](vision, source);
  if (!(job in JOBS_WITH_SHADERS)) delete contenders.webgl2;
  const speedy = job === 'fast' && source instanceof HTMLElement ? await speedyFast(source) : undefined;
  // Its first runs can return nothing, very quickly, and on a software renderer all do.
  for (let i = 0; i < 10; i++) await speedy?.run();
  if (speedy && (await speedy.run()) > 0) contenders.speedy = speedy.run;
  const times = await raceFrames(contenders, refresh);

  const counts = speedy && ` (${await speedy.run()} corners to our ${(await contenders.auto()).count})`;
  speedy?.release();
  const best = Math.min(times.cpu ?? Infinity, times.webgl2 ?? Infinity);
  const ms = (name) => times[name]?.toFixed(2) ?? '';
  const { lastBackend } = await instances.auto.stats();
  return [
    ms('cpu'),
    ms('webgl2'),
    `${ms('auto')} ${lastBackend}`,
    (times.auto / best).toFixed(2),
    ms('speedy') + (counts ?? ''),
  ];
}

async function timeJobs() {
  const start = (backend) => Ocellus.createVision({ backend }).catch(() => undefined);
  const started = {
    cpu: (await start('wasm-simd')) ?? (await start('wasm')),
    webgl2: chosen('backends', ['webgl2']).includes('webgl2') && (await start('webgl2')),
    auto: await Ocellus.createVision(),
  };
  const instances = Object.fromEntries(Object.entries(started).filter(([, vision]) => vision));

  print();
  const printRow = startTable(
    ['Median ms', 'WebAssembly', 'WebGL2', 'auto', 'auto ÷ best', 'speedy-vision'],
    print,
  );
  for (const kind of chosen('sources', Object.keys(SOURCES))) {
    for (const size of chosen('sizes', ['640x480', '1920x1080'])) {
      const [width, height] = size.split('x').map(Number);
      const input = await SOURCES[kind]({ width, height }).catch(({ message }) =>
        print(`${kind}: ${message}`),
      );
      if (!input) continue;
      for (const job of chosen('jobs', Object.keys(JOBS))) {
        printRow([`${job}, ${kind}, ${width}×${height}`, ...(await timeRow(job, input, instances))]);
      }
      input.close?.();
    }
  }
}

async function main() {
  const parts = chosen('parts', ['start', 'conformance', 'jobs']);
  if (parts.includes('start')) await timeFirstResults();
  const { renderer, userAgent } = await Ocellus.probe();
  print(`${renderer || 'No WebGL2'}\n${userAgent}`);
  if (parts.includes('conformance')) await checkConformance();
  if (parts.includes('jobs')) await timeJobs();
}

globalThis.finished = main().then(
  () => print('DONE'),
  (error) => [String(error), 'FAILED'].forEach((line) => print(line)),
);
