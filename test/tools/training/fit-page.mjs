// Fits findPage's two networks, and writes ts/ops/page/weights.ts. See README.md.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../conformance/inputs.mjs';
import { pageErrors } from '../../scenes/page/photos.mjs';
import { trainNetwork } from './choice-network.mjs';
import { pagePhotos } from '../../scenes/page/varied-photos.mjs';
import { importModule, importSource } from './source.mjs';

const { finish } = await importSource('base/tasks');
const { candidatesOf } = await importSource('ops/page/cues');
const { lineBetween, meeting, pointOn } = await importSource('ops/page/lines');
const { WEIGHT_STEP, weightsOf, ZERO_CODE } = await importSource('ops/page/network');
const { probeSides, REACH } = await importSource('ops/page/probes');
const { findQuads } = await importSource('ops/page/quads');
const { refineCorners } = await importSource('ops/page/refine');
const { thumbnailOf, toPhoto } = await importSource('ops/page/thumbnail');

const [folder, work] = process.argv.slice(2);
if (!work) throw new Error('Usage: node test/tools/training/fit-page.mjs FOLDER WORK');

const THUMBNAIL_SIDE = 400;
// Errors, as shares of the photo's diagonal: that of a right outline, and the most that refining can take away.
const TOLERANCE = { exact: 0.005, bent: 0.01, curled: 0.02, real: 0.02 };
const NEAR = 0.02;
// Real photos count for more than rendered ones.
const IMPORTANCE = { real: 3, 'no page': 2.5 };

const heap = (await importModule('test/support/heaps.js')).heapOf('simd');

/** Each photo with its thumbnail. Rendering takes most of the time, so `work` keeps the photos for the next run. */
async function* scenes() {
  mkdirSync(work, { recursive: true });
  for (const [i, make] of pagePhotos(folder).entries()) {
    const [raw, json] = ['raw', 'json'].map((kind) => join(work, `${i}.${kind}`));
    if (!existsSync(json)) {
      const { photo, ...label } = await make();
      writeFileSync(raw, photo.data);
      writeFileSync(json, JSON.stringify({ width: photo.width, height: photo.height, ...label }));
    }
    const { width, height, ...label } = JSON.parse(readFileSync(json, 'utf8'));
    const photo = { data: readFileSync(raw), width, height, channels: 3, stride: 3 * width };
    const factor = Math.ceil(Math.max(width, height) / THUMBNAIL_SIDE);
    yield { ...label, photo, thumbnail: heap.scope(() => finish(thumbnailOf(heap, photo, factor))) };
  }
}

function errorOf(corners, scene) {
  const [x, y] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  return scene.corners ? pageErrors({ corners: { x, y } }, scene).corner : Infinity;
}

const roughErrorOf = (quad, scene) =>
  errorOf(
    quad.corners.map((corner) => toPhoto(scene.thumbnail, corner)),
    scene,
  );

function joined(rows) {
  const all = new Float32Array(rows.length * (rows[0]?.length ?? 0));
  rows.forEach((row, i) => all.set(row, i * row.length));
  return all;
}

/** Probes across the sides of one outline that the search finds near the page. Their options are places. */
function edgeExamples(scene, random) {
  const { photo, thumbnail, corners } = scene;
  const near = findQuads(thumbnail).filter((quad) => roughErrorOf(quad, scene) < NEAR);
  if (!near.length) return [];
  const start = near[Math.floor(random() * near.length)].corners.map((corner) =>
    corner.map((value) => value + 2 * random() - 1),
  );
  const distances = corners.map((corner) => lineBetween(corner, toPhoto(thumbnail, start[0])).length);
  const first = distances.indexOf(Math.min(...distances));
  const rows = [];
  // In place of its odds, each place gets the index of its cues.
  return probeSides(heap, photo, thumbnail, start, (cues) => rows.push(cues.slice()) - 1).flatMap(
    ({ side, probes }, i) => {
      const edge = lineBetween(corners[(first + i) % 4], corners[(first + i + 1) % 4]);
      return probes.flatMap(({ along, odds: places }) => {
        const [x, y] = pointOn(side, along);
        const offset = meeting({ x, y, dx: -side.dy, dy: side.dx }, edge) / (thumbnail.factor / 2);
        // Most sides start out right, and teach little.
        if (Math.abs(offset) >= REACH || random() > (Math.abs(offset) > 3 ? 0.7 : 0.15)) return [];
        // A probe may be under a thumb, so no place is wholly wrong.
        const merits = places.map((_, k) => Math.exp(-2 * (k - REACH - offset) ** 2) + 0.001);
        return { cues: joined(places.map((place) => rows[place])), merits };
      });
    },
  );
}

/** The options are the photo's quadrilaterals. One is right if it refines to the page. */
function pageExample(scene, edgeWeights) {
  const { set, photo, thumbnail, corners, isExact } = scene;
  const tolerance = TOLERANCE[set] ?? TOLERANCE[isExact ? 'exact' : 'bent'];
  const candidates = candidatesOf(thumbnail, findQuads(thumbnail));
  const errors = candidates.map(({ quad }) =>
    roughErrorOf(quad, scene) < tolerance + NEAR
      ? errorOf(refineCorners(heap, photo, thumbnail, quad.corners, edgeWeights), scene)
      : Infinity,
  );
  // Where the search has lost the page, a near miss is as good as none.
  const isFound = errors.some((error) => error < tolerance);
  return {
    cues: joined(candidates.map(({ cues }) => cues)),
    merits: errors.map((error) => Number(error < tolerance + (isFound ? 0 : NEAR))),
    none: Number(!isFound),
    importance: corners && !isFound ? 0.3 : (IMPORTANCE[set] ?? 1),
  };
}

function train(examples, settings) {
  const steps = trainNetwork(examples, { ...settings, step: WEIGHT_STEP });
  return String.fromCharCode(...steps.map((count) => ZERO_CODE + count));
}

const random = seededRandom(1);
const probes = [];
for await (const scene of scenes())
  if (scene.corners && scene.isExact) probes.push(...edgeExamples(scene, random));
const edgeText = train(probes, { units: 10, epochs: 6, decay: 3e-5, rate: 0.03 });

const choices = [];
for await (const scene of scenes()) choices.push(pageExample(scene, weightsOf(edgeText)));
const pageText = train(
  choices.filter(({ merits }) => merits.length),
  { units: 20, epochs: 50, decay: 1.5e-4, rate: 0.02 },
);

const literal = (text) => `'${text.replace(/['\\]/g, '\\$&')}'`;
writeFileSync(
  new URL('../../../ts/ops/page/weights.ts', import.meta.url),
  `// Written by test/tools/training/fit-page.mjs. NOTICE credits the photos that they were fitted on.

/** For the cues of probes.ts. */
export const EDGE_WEIGHTS =
  ${literal(edgeText)};

/** For the cues of cues.ts. */
export const PAGE_WEIGHTS =
  ${literal(pageText)};
`,
);
