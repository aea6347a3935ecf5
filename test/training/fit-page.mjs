// Refits the weights of findPage's cues, and prints them for ts/ops/page/weights.ts. See README.md.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { pageErrors, renderScene } from '../page/scenes.mjs';
import { choose, fitWeights } from './conditional-logit.mjs';
import { importSource } from './source.mjs';

const { Heap } = await importSource('backends/wasm/heap');
const { finish } = await importSource('base/tasks');
const { candidatesOf } = await importSource('ops/page/cues');
const { findQuads } = await importSource('ops/page/quads');
const { refineCorners } = await importSource('ops/page/refine');
const { thumbnailOf } = await importSource('ops/page/thumbnail');
const { WEIGHTS } = await importSource('ops/page/weights');

const [folder, count = 1200] = process.argv.slice(2);
if (!folder) throw new Error('Usage: node test/training/fit-page.mjs FOLDER [RENDERED_PHOTOS]');

// The present weights have seen photos that this script lacks, so the fit is drawn to them.
const PULL = 0.1;
const IMPORTANCE = { real: 4, 'no page': 2, empty: 0.7 };
const GROUNDS = ['dark', 'light', 'cluttered', 'photo'];
const THUMBNAIL_SIDE = 400;

const wasm = readFileSync(new URL('../../cpp/built/align.simd.wasm', import.meta.url));
const heap = new Heap((await WebAssembly.instantiate(wasm)).instance.exports);
heap.exports._initialize();

async function decode(file) {
  const image = sharp(file).autoOrient().removeAlpha().toColourspace('srgb');
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

/** A candidate is right if it refines to within `tolerance` of the scene's corners, as a share of the diagonal. */
function exampleOf(set, scene, tolerance) {
  const pixels = { ...scene.photo, channels: 3, stride: 3 * scene.photo.width };
  const factor = Math.ceil(Math.max(pixels.width, pixels.height) / THUMBNAIL_SIDE);
  const thumbnail = heap.scope(() => finish(thumbnailOf(heap, pixels, factor)));
  const errorOf = (quad) => {
    const corners = refineCorners(pixels, thumbnail, quad.corners);
    const [x, y] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
    return pageErrors({ corners: { x, y } }, scene).corner;
  };
  const options = candidatesOf(thumbnail, findQuads(thumbnail)).map(({ quad, cues }) => ({
    cues: Object.keys(WEIGHTS).map((name) => cues[name]),
    isRight: Boolean(scene.corners) && errorOf(quad) < tolerance,
  }));
  return { set, options, hasPage: Boolean(scene.corners), importance: IMPORTANCE[set] ?? 1 };
}

async function* collect() {
  // The accuracy script measures the photos after these, and seeds from 100,000 on.
  const files = readdirSync(join(folder, 'bsds')).filter((file) => file.endsWith('.jpg'));
  const photos = [];
  for (const file of files.sort().slice(0, 240)) photos.push(await decode(join(folder, 'bsds', file)));
  for (const photo of photos) yield exampleOf('no page', { photo });

  for (let seed = 0; seed < count; seed++) {
    const ground = GROUNDS[seed % GROUNDS.length];
    if (seed % 9 === 8) yield exampleOf('empty', renderScene(seed, { ground, photos, kind: null }));
    else yield exampleOf(ground, renderScene(seed, { ground, photos }), 0.005);
  }

  const { images } = JSON.parse(readFileSync(join(folder, 'scanic/ground-truth.json'), 'utf8'));
  for (const [file, label] of Object.entries(images)) {
    const corners = ['topLeft', 'topRight', 'bottomRight', 'bottomLeft'].map((name) =>
      Object.values(label.corners[name]),
    );
    yield exampleOf('real', { photo: await decode(join(folder, 'scanic', file)), corners }, 0.025);
  }
}

const examples = [];
for await (const example of collect()) examples.push(example);
// A page that no candidate matches teaches nothing about the choice.
const usable = examples.filter(({ hasPage, options }) => !hasPage || options.some(({ isRight }) => isRight));
const before = Object.values(WEIGHTS);
const after = fitWeights(usable, before, PULL);

const countRight = (set, weights) =>
  set.filter((example) => choose(example, weights)?.isRight ?? !example.hasPage).length;
console.table(
  [...new Set(examples.map(({ set }) => set))].map((name) => {
    const set = examples.filter((example) => example.set === name);
    return { name, photos: set.length, before: countRight(set, before), after: countRight(set, after) };
  }),
);
console.log(Object.fromEntries(Object.keys(WEIGHTS).map((name, i) => [name, Number(after[i].toFixed(1))])));
