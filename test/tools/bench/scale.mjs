// How time and heap grow with the image. The photo is tiled, so that its detail per pixel stays the same.
import { createVision } from 'ocellus';
import { WITH_SOURCE } from '../../support/every-operation.mjs';
import { photo } from '../../support/fixtures.mjs';
import { models } from '../../support/models.mjs';
import { startTable } from '../../support/text-table.mjs';
import { median, timed } from './timing.mjs';

const SIZES = [
  [640, 480],
  [1920, 1080],
  [4000, 3000],
  [6000, 4000],
];

const street = await photo('street');

function tiled(width, height) {
  const [from, to] = [new Uint32Array(street.data.buffer), new Uint32Array(width * height)];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      to[y * width + x] = from[(y % street.height) * street.width + (x % street.width)];
  }
  return { data: new Uint8Array(to.buffer), width, height };
}

// These samples have made-up models and targets, whose times say nothing.
const MADE_UP = [
  'haarCascade',
  'lbpCascade',
  'hogModel',
  'createTracker',
  'trackerUpdate',
  'createMultiTracker',
  'multiTrackerUpdate',
  'objectTrackerUpdate',
];

/** Without its defaults a model scans every pixel. */
function fullScan(model) {
  const plain = { ...model, defaults: undefined };
  return (vision, source) => vision.detect(source, plain);
}

const operations = {
  ...Object.fromEntries(Object.entries(WITH_SOURCE).filter(([name]) => !MADE_UP.includes(name))),
  people: fullScan(models.people),
  faceHaar: fullScan(models.faceHaar),
  faceLbp: fullScan(models.faceLbp),
  resize: (vision, source) =>
    vision.resize(source, { width: 0.75 * source.width, height: 0.75 * source.height }),
  warp: (vision, source) =>
    vision.warp(source, [0.9, 0.1, 0, -0.1, 0.9, 0, 0, 0, 1], { width: source.width, height: source.height }),
  async track(vision, source) {
    const tracker = await vision.createTracker(street);
    await tracker.update(source);
    await tracker.update(source);
  },
};
const wanted = process.argv.slice(2);
const sources = SIZES.map(([width, height]) => tiled(width, height));

console.log('Nanoseconds a pixel, and the heap in MB, from RGBA on WASM SIMD.\n');
const printRow = startTable([
  'Operation',
  ...SIZES.map(([width, height]) => `${((width * height) / 1e6).toFixed(1)} MP`),
]);
for (const [name, call] of Object.entries(operations)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const vision = await createVision({ backend: 'wasm-simd' });
  const cells = [];
  for (const source of sources) {
    const run = timed(() => call(vision, source, models));
    const times = [await run(150)];
    while (times.length < 3 && times[0] < 1000) times.push(await run(50));
    const { heapBytes } = await vision.stats();
    cells.push(
      `${((1e6 * median(times)) / (source.width * source.height)).toPrecision(3)} / ${(heapBytes / 1e6).toFixed(0)}`,
    );
  }
  printRow([name, ...cells]);
  await vision.dispose();
}
