// What it costs to get a video's pixels: FAST on a playing video against FAST on its frames as raw grey.
import { startTable } from '../../../support/text-table.mjs';
import { chosenSizes, JOBS, print, raceFrames } from './page.mjs';
import { SOURCES } from './sources.mjs';

const GRAY_FRAMES = 8;

export async function timeVideo() {
  print();
  const printRow = startTable(["FAST on 'wasm-simd', ms", 'Video', 'Raw grey', 'Ratio'], print, 30);
  for (const size of chosenSizes()) {
    const input = await SOURCES.video(size);
    for (const create of ['createVision', 'createWorkerVision']) {
      const vision = await Ocellus[create]({ backend: 'wasm-simd' });
      const grays = [];
      while (grays.length < GRAY_FRAMES) grays.push(await vision.gray(await input.next()));
      let frame = 0;
      const contenders = {
        video: (source) => JOBS.fast(vision, source),
        gray: () => JOBS.fast(vision, grays[frame++ % GRAY_FRAMES]),
      };
      const { video, gray } = await raceFrames(contenders, input);
      printRow([`${create}, ${size.name}`, ...[video, gray, video / gray].map((value) => value.toFixed(2))]);
      await vision.dispose();
    }
    input.close();
  }
}
