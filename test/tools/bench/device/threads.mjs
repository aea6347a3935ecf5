// Times one detection on several workers.
import { assertSame } from '../../../conformance/compare.mjs';
import { startTable } from '../../../support/text-table.mjs';
import { chosen, chosenSizes, JOBS, print, raceFrames } from './page.mjs';
import { SOURCES } from './sources.mjs';

const MODELS = ['haar', 'lbp', 'hog-scan', 'face', 'face-haar', 'people', 'eye'];

export async function timeThreads() {
  const counts = chosen('threads', [1, 2, 4]).map(Number);
  const instances = await Promise.all(
    counts.map((threads) => Ocellus.createWorkerVision({ backend: 'wasm-simd', threads })),
  );
  print(`\n'wasm-simd' in workers, on ${navigator.hardwareConcurrency} cores`);
  const printRow = startTable(['Median ms', ...counts.map((threads) => `threads: ${threads}`)], print);
  for (const kind of chosen('sources', ['gray'])) {
    for (const size of chosenSizes(['1920x1080'])) {
      const input = await SOURCES[kind](size);
      for (const job of chosen('jobs', MODELS)) {
        const calls = instances.map((vision) => (source) => JOBS[job](vision, source));
        const times = Object.values(await raceFrames(calls, input));
        const source = await input.next();
        if (kind !== 'video') assertSame(await calls.at(-1)(source), await calls[0](source), 0, job);
        const cells = times.map((time) => `${time.toFixed(1)} (${(times[0] / time).toFixed(2)}×)`);
        printRow([`${job}, ${kind}, ${size.name}`, ...cells]);
      }
      input.close?.();
    }
  }
  for (const vision of instances) await vision.dispose();
}
