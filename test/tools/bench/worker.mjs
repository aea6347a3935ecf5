// How much of the page's thread face detection takes in 1080p camera video, with and without the worker.
// After a build: node test/tools/bench/worker.mjs [seconds for each]
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { grayPhoto } from '../../support/fixtures.mjs';
import { startBrowser } from '../../support/pages.mjs';

const [width, height] = [1920, 1080];

/** A Y4M clip of the portrait, at twice its size, moving to the right. */
async function clip() {
  const portrait = await grayPhoto('astronaut', { width: 1024, height: 1024 });
  const frames = [0, 1, 2, 3].flatMap((step) => {
    const planes = Buffer.alloc(1.5 * width * height, 128);
    for (let y = 0; y < 1024; y++)
      planes.set(portrait.data.subarray(1024 * y, 1024 * (y + 1)), y * width + 400 + 8 * step);
    return [Buffer.from('FRAME\n'), planes];
  });
  return Buffer.concat([Buffer.from(`YUV4MPEG2 W${width} H${height} F30:1 Ip A1:1 C420jpeg\n`), ...frames]);
}

async function measure(create, seconds, size) {
  const video = Object.assign(document.createElement('video'), { muted: true });
  video.srcObject = await navigator.mediaDevices.getUserMedia({ video: size });
  await video.play();
  const vision = await Ocellus[create]();

  const longTasks = [];
  const observer = new PerformanceObserver((list) => longTasks.push(...list.getEntries()));
  observer.observe({ type: 'longtask' });
  const [blocked, rounds] = [[], []];
  let withFace = 0;
  for (const end = performance.now() + 1000 * seconds; performance.now() < end;) {
    await new Promise((resolve) => video.requestVideoFrameCallback(resolve));
    const start = performance.now();
    const pending = vision.detect(video, Ocellus.models.face, { maxSide: 640 });
    blocked.push(performance.now() - start);
    withFace += (await pending).length > 0;
    rounds.push(performance.now() - start);
  }
  await new Promise((resolve) => setTimeout(resolve, 100));
  await vision.dispose();
  const median = (times) => Math.round(times.toSorted((a, b) => a - b)[times.length >> 1]);
  return {
    video: `${video.videoWidth}×${video.videoHeight}`,
    frames: rounds.length,
    'with a face': withFace,
    'ms to result': median(rounds),
    'ms in the call': median(blocked),
    'at worst': Math.round(Math.max(...blocked)),
    'long tasks': longTasks.length,
  };
}

const folder = mkdtempSync(join(tmpdir(), 'ocellus-'));
const file = join(folder, 'clip.y4m');
writeFileSync(file, await clip());
const browser = await startBrowser('chromium', [
  '--use-fake-device-for-media-stream',
  '--use-fake-ui-for-media-stream',
  `--use-file-for-fake-video-capture=${file}`,
]);
try {
  const rows = {};
  for (const create of ['createWorkerVision', 'createVision']) {
    const scripts = ['ocellus', 'worker', 'models/face'].map((name) => `/dist/${name}.min.js`);
    const page = await browser.open({ scripts });
    rows[create] = await page.run(measure, create, Number(process.argv[2] ?? 5), { width, height });
    await page.close();
  }
  console.table(rows);
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
