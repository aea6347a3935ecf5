// From pairs of points, some of them wrong, to a matrix or to nothing.
import type { Heap } from '../../../backends/wasm/heap';
import { compose, invert, scaling, type Matrix } from '../../../base/matrix';
import { withScorer, type Pairs } from '../wasm';
import type { Model } from './models';
import { chanceOfAgreeing, isBeyondChance, spansPlane } from './plausible';
import { refine, squaredError } from './refine';
import { randomNumbers, search } from './search';

// The search sees no more pairs than this, so that its time is bounded. The last refinement sees all.
const MAX_SEARCHED = 4096;
const FINAL_STEPS = 6;

export interface Estimation {
  model: Model;
  threshold: number;
  minInliers: number;
  maxSamples: number;
  seed?: number;
}

export interface Estimate {
  matrix: Matrix;
  /** The numbers of the pairs that agree with it. */
  inliers: number[];
}

export function estimate(heap: Heap, given: Pairs, settings: Estimation): Estimate | undefined {
  const { model, minInliers, maxSamples } = settings;
  const { size } = model;
  if (given.length < 4 * Math.max(size, minInliers)) return undefined;
  const [from, to] = [centring(given, 0), centring(given, 2)];
  const pairs = new Float64Array(given.length);
  for (let i = 0; i < pairs.length; i++) {
    const map = i & 2 ? to : from;
    pairs[i] = given[i] * map[0] + map[i & 1 ? 5 : 2];
  }
  const threshold = settings.threshold * to[0];

  const random = randomNumbers(settings.seed ?? 0);
  const searched = thinned(pairs, random);
  // Single precision cannot judge a finer threshold than this.
  const coarseThreshold = Math.max(threshold, 1e-5);
  const { cells, weights, cellCount } = shareCells(searched, Math.min(coarseThreshold, 1 / 32));
  let matrix: Matrix | undefined;
  withScorer(heap, searched, weights, coarseThreshold, (score) => {
    matrix = search(
      { model, pairs: searched, weights, threshold: coarseThreshold, maxSamples, random },
      score,
    );
  });
  if (!matrix) return undefined;
  // Noisy inliers spill over the threshold, and cutting them off there would bias the fit.
  const reach = Math.min(5 * agreeing(matrix, searched, coarseThreshold).noise, 2 * coarseThreshold);
  for (let step = 0; step < FINAL_STEPS; step++) {
    matrix = refine(model, matrix, pairs, Math.max(reach, coarseThreshold));
  }

  const { places, noise } = agreeing(matrix, searched, threshold);
  const isUnanimous = places.length === cells.length;
  if (places.length < size) return undefined;
  if (!isUnanimous) {
    const chance = chanceOfAgreeing(matrix, searched, threshold);
    const support = new Set(places.map((at) => cells[at / 4])).size;
    if (!isBeyondChance(size, support, cellCount, chance)) return undefined;
  }
  // A homography needs two points off any line, and a line can pick up a stray or two by accident.
  const spare = size - 3 + (isUnanimous ? 0 : Math.min(2, (places.length - size) >> 2));
  if (!spansPlane(searched, places, { size, spare, noise, threshold })) return undefined;

  const inliers = (searched === pairs ? places : agreeing(matrix, pairs, threshold).places).map(
    (at) => at / 4,
  );
  return inliers.length < minInliers ? undefined : { matrix: compose(invert(to), matrix, from), inliers };
}

/** Brings one list to about unit size around the origin. It goes by medians, which ignore wild points. */
function centring(pairs: Pairs, list: number): Matrix {
  const places: number[] = [];
  for (let at = list; at < pairs.length; at += 4 * Math.ceil(pairs.length / 128)) places.push(at);
  const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1];
  const [x, y] = [0, 1].map((axis) => median(places.map((at) => pairs[at + axis])));
  const distances = places.map((at) => Math.abs(pairs[at] - x) + Math.abs(pairs[at + 1] - y));
  const size = median(distances.filter((distance) => distance > 0)) ?? 1;
  return scaling(1 / size, 1 / size, -x / size, -y / size);
}

/** One pair at random from each of MAX_SEARCHED runs, in order. */
function thinned(pairs: Pairs, random: () => number): Pairs {
  const run = pairs.length / 4 / MAX_SEARCHED;
  if (run <= 1) return pairs;
  const kept = new Float64Array(4 * MAX_SEARCHED);
  for (let i = 0; i < MAX_SEARCHED; i++) {
    const at = 4 * Math.floor((i + random()) * run);
    kept.set(pairs.subarray(at, at + 4), 4 * i);
  }
  return kept;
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
  const weights = new Float32Array(cells.map((cell) => 1 / (sharers.get(cell) as number)));
  return { cells, weights, cellCount: sharers.size };
}

/** Where each inlier starts, and the root of their mean squared error. */
function agreeing(matrix: Matrix, pairs: Pairs, threshold: number): { places: number[]; noise: number } {
  const places: number[] = [];
  let sum = 0;
  for (let at = 0; at < pairs.length; at += 4) {
    const error = squaredError(matrix, pairs, at);
    if (!(error <= threshold * threshold)) continue;
    places.push(at);
    sum += error;
  }
  return { places, noise: Math.sqrt(sum / places.length) };
}
