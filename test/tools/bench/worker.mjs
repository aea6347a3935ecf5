// How much of the page's thread face detection takes in 1080p camera video, with and without the worker.
// After a build: node test/tools/bench/worker.mjs [seconds for each]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cameraFlags, writeGrayClip } from '../../scenes/camera-clip.mjs';
import { blank, paste } from '../../scenes/detect/faces.mjs';
import { grayPhoto } from '../../support/fixtures.mjs';
import { startBrowser } from '../../support/pages.mjs';

const [width, height] = [1920, 1080];

/** The portrait, at twice its size, moving to the right. */
async function frames() {
  const portrait = await grayPhoto('astronaut', { width: 1024, height: 1024 });
  return [0, 1, 2, 3].map((step) => paste(blank(width, height), portrait, [912 + 8 * step, 512]).data);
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
writeGrayClip(file, { width, height }, await frames(), 30);
const browser = await startBrowser('chromium', [...cameraFlags(file), '--use-fake-ui-for-media-stream']);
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
