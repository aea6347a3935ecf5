// Tells the targets of a catalogue apart where more than one would fit a place in the frame.
import type { Heap } from '../../backends/wasm/heap';
import { compose, invert, scaling, type Matrix } from '../../base/matrix';
import type { Steps } from '../../base/tasks';
import type { Layer } from '../image/levels';
import { overlayOf, predict } from './overlay';
import type { Target } from './target';

// All targets are compared in about this many pixels at most, and those that come close in the second number.
const COARSE_PIXELS = 2000;
const FINE_PIXELS = 30_000;
// A target comes close when its correlation is no further than this below the best.
const CLOSE = 0.12;
// A target must lead by this to take another's place, or noise would swap two that cannot be told apart.
const MIN_LEAD = 0.02;
// Only targets whose proportions differ by less than this factor can be mistaken for each other.
const MAX_STRETCH = 1.3;
// In a duel, the pixels on which both agree weigh this much beside those on which they differ.
const COMMON_WEIGHT = 0.25;

/** A target, and the map from its source to the frame's. */
export interface Placed {
  target: Target;
  homography: Matrix;
}

/** The map that puts `other` exactly where `placed` is. */
export function inPlaceOf({ target, homography }: Placed, other: Target): Matrix {
  const [from, to] = [other, target].map(({ region: { x, y, width, height } }) =>
    scaling(width, height, x - 0.5, y - 0.5),
  );
  return compose(homography, to, invert(from));
}

/** The targets that fit this place best at a glance, the best first. */
export function* closestTo(heap: Heap, layers: Layer[], placed: Placed, targets: Target[]): Steps<Target[]> {
  const shapeOf = ({ region }: Target): number => Math.log(region.width / region.height);
  const alike = targets.filter(
    (other) => Math.abs(shapeOf(other) - shapeOf(placed.target)) < Math.log(MAX_STRETCH),
  );
  if (alike.length < 2) return alike;
  const overlay = overlayOf(heap, placed.target, layers, placed.homography, COARSE_PIXELS);
  const scores: { other: Target; score: number }[] = [];
  for (const other of alike) {
    scores.push({
      other,
      score: correlation(predict(overlay, other, inPlaceOf(placed, other)), overlay.seen) || 0,
    });
    yield;
  }
  return scores
    .sort((a, b) => b.score - a.score)
    .filter(({ score }, _, [best]) => score > best.score - CLOSE)
    .map(({ other }) => other);
}

/** Each rival in turn meets the best so far. They are judged mostly where the two differ, however small that part. */
export function* winnerAmong(heap: Heap, layers: Layer[], placed: Placed, rivals: Target[]): Steps<Target> {
  let winner = placed.target;
  if (rivals.every((rival) => rival === winner)) return winner;
  const overlay = overlayOf(heap, winner, layers, placed.homography, FINE_PIXELS);
  let best = predict(overlay, winner, placed.homography);
  for (const rival of rivals) {
    if (rival === winner) continue;
    const other = predict(overlay, rival, inPlaceOf(placed, rival));
    const weights = new Float32Array(other.length);
    let sum = 0;
    for (let i = 0; i < other.length; i++) sum += (weights[i] = (other[i] - best[i]) ** 2) || 0;
    for (let i = 0; i < other.length; i++) weights[i] += (COMMON_WEIGHT * sum) / other.length;
    if (correlation(other, overlay.seen, weights) > correlation(best, overlay.seen, weights) + MIN_LEAD)
      [winner, best] = [rival, other];
    yield;
  }
  return winner;
}

/** Pixels whose prediction or weight is NaN are left out. */
export function correlation(predicted: Float32Array, seen: Uint8Array, weights?: Float32Array): number {
  let n = 0,
    p = 0,
    s = 0,
    pp = 0,
    ss = 0,
    ps = 0;
  for (let i = 0; i < seen.length; i++) {
    const weight = weights ? weights[i] : 1;
    const value = weight * predicted[i];
    if (!(value >= 0)) continue;
    n += weight;
    p += value;
    s += weight * seen[i];
    pp += value * predicted[i];
    ss += weight * seen[i] * seen[i];
    ps += value * seen[i];
  }
  return (n * ps - p * s) / Math.sqrt((n * pp - p * p) * (n * ss - s * s));
}
