// What it costs to get a video's pixels: FAST on a playing video against FAST on the same grey in memory.
// After a build: node test/tools/bench/video.mjs [engine ...]
import { startBrowser } from '../../support/pages.mjs';

const ROUNDS = 60;

async function measure(create, name, rounds) {
  const video = Object.assign(document.createElement('video'), { muted: true, loop: true });
  video.src = `/test/fixtures/${name}.webm`;
  await video.play();
  const vision = await Ocellus[create]({ backend: 'wasm-simd' });
  const timed = async (call) => {
    const start = performance.now();
    await call();
    return performance.now() - start;
  };
  const [fromVideo, fromGray, drawn] = [[], [], []];
  for (let round = 0; round < rounds; round++) {
    // Each round has another frame, and the grey is that of the round before, so neither meets a trained predictor.
    const gray = await vision.gray(video);
    await new Promise((resolve) => setTimeout(resolve, 40));
    fromVideo.push(await timed(() => vision.fast(video, { threshold: 20 })));
    fromGray.push(await timed(() => vision.fast(gray, { threshold: 20 })));
    if (round % 4 === 0) drawn.push(await timed(() => vision.read(video)));
  }
  await vision.dispose();
  // Browsers' clocks are coarse, so this is the mean of the middle half.
  const typical = (times) => {
    const middle = times.toSorted((a, b) => a - b).slice(times.length / 4, (3 * times.length) / 4);
    return middle.reduce((sum, time) => sum + time) / middle.length;
  };
  const round = (value) => Number(value.toFixed(2));
  return {
    'fast(video)': round(typical(fromVideo)),
    'fast(grey)': round(typical(fromGray)),
    ratio: round(typical(fromVideo) / typical(fromGray)),
    'read(video)': round(typical(drawn)),
  };
}

const rows = {};
for (const engine of process.argv.length > 2 ? process.argv.slice(2) : ['chromium']) {
  const browser = await startBrowser(engine);
  try {
    for (const name of ['street-640x480', 'street-1920x1080']) {
      for (const create of ['createVision', 'createWorkerVision']) {
        const page = await browser.open({ scripts: ['/dist/ocellus.min.js', '/dist/worker.min.js'] });
        rows[`${engine} ${name} ${create}`] = await page.run(measure, create, name, ROUNDS);
        await page.close();
      }
    }
  } finally {
    await browser.close();
  }
}
console.table(rows);
