import type { Rect } from '../../base/rectangles';
import { anything, cap, flag, integer, optional } from '../../base/rules';
import type { Frame } from '../../input/frame';
import { mapToSource, type View } from '../../input/view';
import { graySource } from '../../runtime/arguments';
import { operation } from '../../runtime/operation';
import { maskOf, optionsOf, viewRules } from '../../runtime/options';
import { gpuDownsamples, loadingChecks } from '../image/known-answers';
import { pyramidSteps, type PyramidStep } from '../image/pyramid-steps';
import { buildPyramidInSteps, loadGrayInSteps } from '../image/wasm';
import { drawPyramid, loadSurface } from '../image/webgl/images';
import { RING_RADIUS, type Corners } from './corners';
import { gpuFindsCorners, simdFindsCorners } from './known-answers';
import { readMask } from './mask';
import type { CornerOperations, Keypoints } from './types';
import { findCornersInSteps } from './wasm';
import { drawCorners } from './webgl';

const checkOptions = optionsOf({
  threshold: optional(integer(0, 255), 10),
  suppress: optional(flag, true),
  levels: optional(integer(1, 64), 1),
  maxCorners: cap,
  spread: optional(flag, false),
  mask: anything,
  ...viewRules,
});

export const fast = operation<CornerOperations, 'fast'>()({
  name: 'fast',
  check(source, given) {
    const options = checkOptions(given);
    return { ...options, source: graySource(source, 'source', options), mask: maskOf(options) };
  },
  *wasm(heap, input) {
    const { steps, finish } = planCorners(input);
    const base = yield* loadGrayInSteps(heap, input.source);
    const corners: Corners[] = [];
    for (const level of yield* buildPyramidInSteps(heap, base, steps)) {
      corners.push(yield* findCornersInSteps(heap, level, input));
    }
    return finish(corners);
  },
  webgl2: {
    checks: ({ source, levels }) => [
      ...loadingChecks(source),
      ...(levels > 1 ? [gpuDownsamples] : []),
      gpuFindsCorners,
    ],
    workload: ({ levels, suppress, threshold }) => `${levels} ${suppress} ${threshold >> 3}`,
    async run(batch, input) {
      const { steps, finish } = planCorners(input);
      return finish(
        await drawCorners(
          batch,
          await drawPyramid(batch, await loadSurface(batch, input.source), steps),
          input,
        ),
      );
    },
  },
  startChecks: { simd: [simdFindsCorners] },
});

/** What both back ends share: the levels to search, and the way from their corners to the result. */
function planCorners(input: {
  source: Frame;
  mask?: Frame;
  levels: number;
  maxCorners: number;
  spread: boolean;
}): {
  steps: PyramidStep[];
  finish(corners: Corners[]): Keypoints;
} {
  const { source, levels, maxCorners } = input;
  const keeps = input.mask && readMask(input.mask, source);
  const { view } = source;
  return {
    steps: pyramidSteps(view.size, levels).filter(
      ({ width, height }) => Math.min(width, height) > 2 * RING_RADIUS,
    ),
    finish(corners) {
      const all = inSourceCoordinates(corners, view);
      // The mask is read at full size, at the source pixel nearest to each corner.
      const kept = keeps ? filter(all, (i) => keeps(Math.round(all.x[i]), Math.round(all.y[i]))) : all;
      if (kept.count <= maxCorners) return kept;
      return filter(
        kept,
        input.spread ? isAmongSpread(kept, maxCorners, view.region) : isAmongStrongest(kept, maxCorners),
      );
    },
  };
}

function allocate(count: number): Keypoints {
  const [x, y, score] = [new Float32Array(count), new Float32Array(count), new Float32Array(count)];
  return { count, x, y, score, level: new Uint8Array(count) };
}

function inSourceCoordinates(levels: Corners[], view: View): Keypoints {
  const keypoints = allocate(levels.reduce((count, corners) => count + corners.length / 4, 0));
  const { x, y, score } = keypoints;
  const map = mapToSource(view);
  let next = 0;
  levels.forEach((corners, level) => {
    const [scaleX, scaleY] = [map.x.scale * 2 ** level, map.y.scale * 2 ** level];
    const [offsetX, offsetY] = [map.x.offset, map.y.offset];
    const first = next;
    const count = corners.length / 4;
    for (let i = 0; i < count; i++) {
      x[first + i] = corners[4 * i] * scaleX + offsetX;
      y[first + i] = corners[4 * i + 1] * scaleY + offsetY;
      score[first + i] = corners[4 * i + 2];
    }
    next += count;
    keypoints.level.fill(level, first, next);
  });
  return keypoints;
}

/** Calls `keeps` once for each keypoint, in order. */
function filter(keypoints: Keypoints, keeps: (index: number) => boolean): Keypoints {
  const indices = new Uint32Array(keypoints.count);
  let count = 0;
  for (let i = 0; i < keypoints.count; i++) if (keeps(i)) indices[count++] = i;

  const kept = allocate(count);
  for (let i = 0; i < count; i++) {
    const from = indices[i];
    kept.x[i] = keypoints.x[from];
    kept.y[i] = keypoints.y[from];
    kept.score[i] = keypoints.score[from];
    kept.level[i] = keypoints.level[from];
  }
  return kept;
}

/** Scores are bytes, so a histogram finds the cut. Of those that tie with it, the earliest stay. */
function isAmongStrongest({ score }: Keypoints, count: number): (index: number) => boolean {
  const histogram = new Uint32Array(256);
  for (const value of score) histogram[value]++;
  let cut = 255;
  let ties = count;
  while (histogram[cut] < ties) ties -= histogram[cut--];
  return (i) => score[i] > cut || (score[i] === cut && ties-- > 0);
}

/**
 * A grid has a cell for every two corners wanted. In each round every cell gives its strongest remaining corner,
 * and the last round takes the strongest of those.
 */
function isAmongSpread({ x, y, score }: Keypoints, count: number, area: Rect): (index: number) => boolean {
  const side = Math.sqrt((2 * area.width * area.height) / count);
  const [columns, rows] = [area.width, area.height].map((length) => Math.ceil(length / side));
  // A corner's key orders it by its round, then its score, then its index.
  const [scoreUnit, roundUnit] = [score.length, 256 * score.length];
  const keys = new Float64Array(score).map((value, i) => (255 - value) * scoreUnit + i);
  const rounds = new Uint32Array(columns * rows);
  for (const key of keys.slice().sort()) {
    const i = key % scoreUnit;
    const column = Math.floor(((x[i] - area.x) * columns) / area.width);
    const row = Math.floor(((y[i] - area.y) * rows) / area.height);
    keys[i] += roundUnit * rounds[row * columns + column]++;
  }
  const last = keys.slice().sort()[count - 1];
  return (i) => keys[i] <= last;
}
