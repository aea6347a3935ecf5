// The robust fit: from pairs of points, some of them wrong, to a matrix or to nothing. LO-RANSAC proposes one,
// least squares refines it, and it must then pass an a-contrario test and a test for degeneracy.
import type { Heap } from '../../../backends/wasm/heap';
import { compose, depth, invert, scaling, type Matrix } from '../../../base/matrix';
import { finish, type Steps } from '../../../base/tasks';
import { chanceOfAgreeing, isMeaningful } from './a-contrario';
import { spansPlane } from './degeneracy';
import type { TransformKind, Pairs } from './models';
import { ransac, refine, thinPairs } from './wasm';

// RANSAC sees no more pairs than this, so that its time is bounded. The last refinement sees all.
const MAX_SEARCHED = 4096;
// The medians that normalise a list come from no more points than this.
const MEDIAN_POINTS = 32;

export interface Estimation {
  model: TransformKind;
  threshold: number;
  minInliers: number;
  maxSamples: number;
  /** Whether RANSAC stops as soon as the share of inliers allows. That suits pairs that are precise and mostly right. */
  isEager?: boolean;
  seed?: number;
  /** Whether the last refinement is plain least squares over all of the pairs. */
  isUnweighted?: boolean;
}

export interface Estimate {
  matrix: Matrix;
  /** The numbers of the pairs that agree with it. */
  inliers: number[];
}

export const estimate = (heap: Heap, pairs: Pairs, settings: Estimation): Estimate | undefined =>
  finish(estimateInSteps(heap, pairs, settings));

export function* estimateInSteps(
  heap: Heap,
  given: Pairs,
  settings: Estimation,
): Steps<Estimate | undefined> {
  const { model, minInliers, maxSamples, isEager } = settings;
  const { size } = model;
  if (given.length < 4 * Math.max(size, minInliers)) return undefined;
  const [from, to] = [normalisation(given, 0), normalisation(given, 2)];
  const pairs = normalised(given, from, to);
  const threshold = settings.threshold * to[0];

  const [searched, seed] = thinPairs(heap, pairs, MAX_SEARCHED, settings.seed ?? 0);
  // Single precision cannot judge a finer threshold than this.
  const coarseThreshold = Math.max(threshold, 1e-5);
  const { cells, weights, cellCount } = shareCells(searched, Math.min(coarseThreshold, 1 / 32));
  const rough = yield* ransac(heap, {
    model,
    pairs: searched,
    weights,
    threshold: coarseThreshold,
    maxSamples,
    isEager,
    seed,
  });
  if (!rough) return undefined;
  // Noisy inliers spill over the threshold, and cutting them off there would bias the fit.
  const reach = Math.min(5 * agreeing(rough, searched, coarseThreshold).noise, 2 * coarseThreshold);
  const matrix = refine(
    heap,
    model,
    rough,
    pairs,
    settings.isUnweighted ? Infinity : Math.max(reach, coarseThreshold),
  );

  if (searched !== pairs) yield;
  const { places, noise } = agreeing(matrix, searched, threshold);
  const isUnanimous = places.length === cells.length;
  if (places.length < size) return undefined;
  if (!isUnanimous) {
    const chance = chanceOfAgreeing(matrix, searched, threshold);
    const support = new Set(places.map((at) => cells[at / 4])).size;
    if (!isMeaningful(size, support, cellCount, chance)) return undefined;
  }
  // A homography needs two points off any line, and a line can pick up a stray or two by accident.
  const spare = size - 3 + (isUnanimous ? 0 : Math.min(2, (places.length - size) >> 2));
  if (!spansPlane(searched, places, { size, spare, noise, threshold })) return undefined;

  const inliers = (searched === pairs ? places : agreeing(matrix, pairs, threshold).places).map(
    (at) => at / 4,
  );
  return inliers.length < minInliers ? undefined : { matrix: compose(invert(to), matrix, from), inliers };
}

/**
 * Brings one list to about unit size around the origin (Hartley, "In defense of the eight-point algorithm", PAMI
 * 1997). It goes by medians, which ignore wild points.
 */
function normalisation(pairs: Pairs, list: number): Matrix {
  const [xs, ys, distances]: number[][] = [[], [], []];
  const step = 4 * Math.ceil(pairs.length / 4 / MEDIAN_POINTS);
  for (let at = list; at < pairs.length; at += step) {
    xs.push(pairs[at]);
    ys.push(pairs[at + 1]);
  }
  const [x, y] = [median(xs), median(ys)];
  for (let at = list; at < pairs.length; at += step) {
    const distance = Math.abs(pairs[at] - x) + Math.abs(pairs[at + 1] - y);
    if (distance > 0) distances.push(distance);
  }
  const size = median(distances) ?? 1;
  return scaling(1 / size, 1 / size, -x / size, -y / size);
}

function normalised(given: Pairs, from: Matrix, to: Matrix): Pairs {
  const pairs = new Float64Array(given.length);
  for (let i = 0; i < pairs.length; i++) {
    const map = i & 2 ? to : from;
    pairs[i] = given[i] * map[0] + map[i & 1 ? 5 : 2];
  }
  return pairs;
}

/** By an insertion sort in place, which for so few values is several times quicker than the built-in one. */
function median(values: number[]): number {
  for (let i = 1; i < values.length; i++) {
    const value = values[i];
    let at = i;
    for (; at > 0 && values[at - 1] > value; at--) values[at] = values[at - 1];
    values[at] = value;
  }
  return values[values.length >> 1];
}

/** Pairs that end in one cell share one vote, or a matrix that sent everything there would win. */
function shareCells(
  pairs: Pairs,
  side: number,
): { cells: number[]; weights: Float32Array; cellCount: number } {
  const cells: number[] = [];
  const sharers = new Map<number, number>();
  for (let at = 0; at < pairs.length; at += 4) {
    const cell = ((pairs[at + 2] / side) & 0x7fff) | (((pairs[at + 3] / side) & 0x7fff) << 15);
    cells.push(cell);
    sharers.set(cell, (sharers.get(cell) ?? 0) + 1);
  }
  const weights = new Float32Array(cells.length);
  cells.forEach((cell, i) => (weights[i] = 1 / (sharers.get(cell) as number)));
  return { cells, weights, cellCount: sharers.size };
}

/** Where each inlier starts, and the root of their mean squared error. */
export function agreeing(m: Matrix, pairs: Pairs, threshold: number): { places: number[]; noise: number } {
  const places: number[] = [];
  let sum = 0;
  for (let at = 0; at < pairs.length; at += 4) {
    const x = pairs[at];
    const y = pairs[at + 1];
    const w = depth(m, x, y);
    const across = (m[0] * x + m[1] * y + m[2]) / w - pairs[at + 2];
    const down = (m[3] * x + m[4] * y + m[5]) / w - pairs[at + 3];
    const error = across * across + down * down;
    if (!(w > 0 && error <= threshold * threshold)) continue;
    places.push(at);
    sum += error;
  }
  return { places, noise: Math.sqrt(sum / places.length) };
}
