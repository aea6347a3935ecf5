// Redraws overview.jpg from the demo's own canvas: npm run build && node docs/media/make-overview.mjs
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { buildDemo } from '../../demo/build.mjs';
import { launchChromium } from '../../test/support/engines.mjs';

const WIDTH = 1400;
const GAP = 6;

/** A view is drawn this many times as large as its panel, which keeps its labels small. */
const ZOOM = 1.25;

/** Each view, with its scene's width over its height. */
const ROWS = [
  { faces: 16 / 9, people: 16 / 9, tracking: 16 / 9 },
  { scanner: 1.76, alignment: 1.885, train: 1.5, filters: 1.5 },
];

/** How many frames of a view's clip are played first, so that there are trails. */
const FRAMES_PLAYED = { people: 23 };

const demo = new URL('../../demo/build/', import.meta.url);
await buildDemo(fileURLToPath(demo));
const browser = await launchChromium(['--disable-gpu']);

/**
 * Runs in the page.
 * @param {number} count
 * @returns {Promise<void>}
 */
function playFrames(count) {
  const { requestVideoFrameCallback } = HTMLVideoElement.prototype;
  return new Promise((resolve) => {
    HTMLVideoElement.prototype.requestVideoFrameCallback = function (callback) {
      return count-- > 0 ? requestVideoFrameCallback.call(this, callback) : resolve();
    };
    document.getElementById('pause').click();
  });
}

/**
 * @param {string} view
 * @param {number} width
 * @param {number} height
 * @returns {Promise<Buffer>}
 */
async function capture(view, width, height) {
  // Reduced motion holds each sample on its first frame.
  const page = await browser.newPage({ reducedMotion: 'reduce', deviceScaleFactor: 2 });
  page.setDefaultTimeout(0);
  await page.goto(`${demo}index.html#${view}`);
  const [across, down] = [width, height].map((side) => Math.round(ZOOM * side));
  await page.addStyleTag({
    content: `#stage { flex: none; width: ${across}px; height: ${down}px; min-height: 0 }`,
  });
  await page.waitForFunction(
    (wanted) => document.querySelector('[aria-busy=false] #picture')?.width === wanted,
    2 * across,
  );
  if (view === 'train') await page.locator('#summary', { hasText: 'objects' }).waitFor();
  if (FRAMES_PLAYED[view]) await page.evaluate(playFrames, FRAMES_PLAYED[view]);
  const url = await page.locator('#picture').evaluate((canvas) => canvas.toDataURL());
  await page.close();
  return sharp(Buffer.from(url.split(',')[1], 'base64'))
    .trim({ background: 'transparent' })
    .resize(width, height)
    .toBuffer();
}

const panels = [];
let top = 0;
for (const row of ROWS) {
  const aspects = Object.values(row);
  const height = (WIDTH - GAP * (aspects.length - 1)) / aspects.reduce((sum, aspect) => sum + aspect);
  let left = 0;
  for (const [view, aspect] of Object.entries(row)) {
    const width = Math.min(Math.round(aspect * height), WIDTH - left);
    panels.push({ input: await capture(view, width, Math.round(height)), left, top });
    left += width + GAP;
  }
  top += Math.round(height) + GAP;
}
await browser.close();

await sharp({ create: { width: WIDTH, height: top - GAP, channels: 3, background: '#0b1012' } })
  .composite(panels)
  .jpeg({ quality: 74, mozjpeg: true, chromaSubsampling: '4:4:4' })
  .toFile(fileURLToPath(new URL('overview.jpg', import.meta.url)));
