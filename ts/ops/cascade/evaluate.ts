// The exact evaluator of cpp/cascade/, for single windows and without WebAssembly. It resizes just the pixels
// under the window, and sums rectangles row by row.
import type { GrayImage } from '../../base/pixels';
import type { Size } from '../../base/rectangles';
import type { Steps } from '../../base/tasks';
import { resizeTaps } from '../image/resize-taps';
import { FEATURE_LENGTH, passMark, TEST_LENGTH, type CheckedCascade } from './model';

const { fround } = Math;

/** The outer cells of an LBP feature, in raster order from 0 to 8, for the pattern's bits from the highest. */
const LBP_CELLS = [0, 1, 2, 5, 8, 7, 6, 3];

/** A window's pixels, as running sums along each row, and the float that normalises its Haar features. */
interface Patch {
  rows: Int32Array[];
  /** Zero if it has too little contrast. */
  normaliser: number;
}

/**
 * The function returned gives the score of the window at (x, y) of `gray` resized to `level`. It gives nothing if
 * the cascade rejects the window, or if OpenCV, going `step` pixels at a time, would skip it.
 */
export function exactScorer(
  cascade: CheckedCascade,
  gray: GrayImage,
  level: Size,
): (x: number, y: number, step: number) => Steps<number | undefined> {
  const [columns, rows] = [resizeTaps(gray.width, level.width), resizeTaps(gray.height, level.height)];
  const patchAt = (x: number, y: number): Patch =>
    cutPatch(gray, columns.subarray(x, x + cascade.width), rows.subarray(y, y + cascade.height));
  const isJudged = (patch: Patch): boolean => cascade.featureType === 'lbp' || patch.normaliser > 0;

  return function* (x, y, step) {
    yield;
    const patch = patchAt(x, y);
    let score = isJudged(patch) ? runStages(cascade, patch, cascade.stageSizes.length) : undefined;
    const accepted = score;
    // Each failure at the first stage straight before it turns a visit into a skip, or back.
    for (let before = x - step; before >= 0 && accepted !== undefined; before -= step) {
      const other = patchAt(before, y);
      if (!isJudged(other) || runStages(cascade, other, 1) !== undefined) break;
      score = score === undefined ? accepted : undefined;
      yield;
    }
    return score;
  };
}

function cutPatch({ data, width }: GrayImage, columnTaps: Int32Array, rowTaps: Int32Array): Patch {
  // A neighbour with a weight of zero may lie outside the image.
  const blend = (at: number, weight: number): number =>
    data[at] * (256 - weight) + (weight && data[at + 1] * weight);
  let [sum, squares] = [0, 0];
  const rows = Array.from(rowTaps, (rowTap, y) => {
    const sums = new Int32Array(columnTaps.length + 1);
    columnTaps.forEach((tap, x) => {
      const [at, down] = [(rowTap >> 9) * width + (tap >> 9), rowTap & 511];
      const pixel =
        (blend(at, tap & 511) * (256 - down) + (down && blend(at + width, tap & 511) * down) + 32768) >> 16;
      sums[x + 1] = sums[x] + pixel;
      if (x === 0 || y === 0 || x === columnTaps.length - 1 || y === rowTaps.length - 1) return;
      sum += pixel;
      squares += pixel * pixel;
    });
    return sums;
  });
  const area = (columnTaps.length - 2) * (rowTaps.length - 2);
  const normaliser = fround(1 / Math.sqrt(area * squares - sum * sum));
  return { rows, normaliser: area * normaliser < 0.1 ? normaliser : 0 };
}

/** A tilted rectangle hangs from (x, y): `width` runs down to the right, and `height` down to the left. */
function rectangleSum(
  { rows }: Patch,
  x: number,
  y: number,
  width: number,
  height: number,
  tilt = 0,
): number {
  let sum = 0;
  for (let i = 0; i < height + tilt * width && width * height > 0; i++) {
    const [left, right] = tilt
      ? [Math.max(-i - 1, i - 2 * height), Math.min(i, 2 * width - i - 1)]
      : [0, width];
    sum += rows[y + i][x + right] - rows[y + i][x + left];
  }
  return sum;
}

function goesLeft(
  { featureType, features, nodeFeatures, nodeTests }: CheckedCascade,
  patch: Patch,
  node: number,
): boolean {
  const feature = features.subarray(FEATURE_LENGTH[featureType] * nodeFeatures[node]);
  if (featureType === 'lbp') {
    const [x, y, width, height] = feature;
    const cell = (i: number): number =>
      rectangleSum(patch, x + (i % 3) * width, y + Math.floor(i / 3) * height, width, height);
    const centre = cell(4);
    const pattern = LBP_CELLS.reduce((bits, i) => 2 * bits + Number(cell(i) >= centre), 0);
    return ((nodeTests[TEST_LENGTH.lbp * node + (pattern >> 5)] >> pattern) & 1) === 1;
  }
  let value = 0;
  for (let i = 1; i < FEATURE_LENGTH.haar; i += 5) {
    const sum = rectangleSum(patch, feature[i], feature[i + 1], feature[i + 2], feature[i + 3], feature[0]);
    value = fround(value + fround(feature[i + 4] * sum));
  }
  return fround(value * patch.normaliser) < nodeTests[node];
}

/** The sum of the last of the first `stages`, if the window passes them all. */
function runStages(cascade: CheckedCascade, patch: Patch, stages: number): number | undefined {
  const { stageSizes, treeSizes, children, leaves } = cascade;
  let sum = 0;
  for (let stage = 0, tree = 0, root = 0; stage < stages; stage++) {
    sum = 0;
    for (const end = tree + stageSizes[stage]; tree < end; root += treeSizes[tree++]) {
      let child = 0;
      do child = children[2 * (root + child) + Number(!goesLeft(cascade, patch, root + child))];
      while (child > 0);
      sum += leaves[root + tree - child];
    }
    if (sum < passMark(cascade, stage)) return undefined;
  }
  return sum;
}
