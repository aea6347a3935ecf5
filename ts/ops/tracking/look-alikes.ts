// Tells the targets of a catalogue apart where more than one would fit a place in the frame.
import type { Heap } from '../../backends/wasm/heap';
import { compose, invert, scaling, type Matrix } from '../../base/matrix';
import type { Steps } from '../../base/tasks';
import type { PyramidLevel } from '../image/levels';
import { correlationOf, momentsOf, type Samples } from '../image/wasm/samples';
import { overlayOf, predict } from './overlay';
import type { Target } from './target';
import { weighDifferences } from './wasm/overlay';

// All targets are compared in about this many pixels at most, and those that come close in the second number.
const COARSE_PIXELS = 2000;
const FINE_PIXELS = 30_000;
// A target comes close when its correlation is no further than this below the best.
const CLOSE = 0.12;
// A target must correlate this much better to take another's place, or noise would swap two that look the same.
const MIN_MARGIN = 0.02;
// Only targets whose proportions differ by less than this factor can be mistaken for each other.
const MAX_STRETCH = 1.3;
// In a comparison, the pixels on which both agree weigh this much beside those on which they differ.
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
export function* closestTo(
  heap: Heap,
  pyramid: PyramidLevel[],
  placed: Placed,
  targets: Target[],
): Steps<Target[]> {
  const shapeOf = ({ region }: Target): number => Math.log(region.width / region.height);
  const alike = targets.filter(
    (other) => Math.abs(shapeOf(other) - shapeOf(placed.target)) < Math.log(MAX_STRETCH),
  );
  if (alike.length < 2) return alike;
  const mark = heap.mark();
  const overlay = overlayOf(heap, placed.target, pyramid, placed.homography, COARSE_PIXELS);
  const scores: { other: Target; score: number }[] = [];
  for (const other of alike) {
    const moments = heap.scope(() =>
      momentsOf(heap, predict(heap, overlay, other, inPlaceOf(placed, other)), overlay.pixels),
    );
    scores.push({ other, score: correlationOf(moments) || 0 });
    yield;
  }
  heap.rewind(mark);
  return scores
    .sort((a, b) => b.score - a.score)
    .filter(({ score }, _, [best]) => score > best.score - CLOSE)
    .map(({ other }) => other);
}

/** Compares each alternative with the best so far, mostly where the two differ, however small that part is. */
export function* winnerAmong(
  heap: Heap,
  pyramid: PyramidLevel[],
  placed: Placed,
  alternatives: Target[],
): Steps<Target> {
  let winner = placed.target;
  if (alternatives.every((alternative) => alternative === winner)) return winner;
  const start = heap.mark();
  const overlay = overlayOf(heap, winner, pyramid, placed.homography, FINE_PIXELS);
  let best = predict(heap, overlay, winner, placed.homography);
  for (const alternative of alternatives) {
    if (alternative === winner) continue;
    const mark = heap.mark();
    const other = predict(heap, overlay, alternative, inPlaceOf(placed, alternative));
    const weights = weighDifferences(heap, other, best, COMMON_WEIGHT);
    const scoreOf = (predicted: Samples): number =>
      correlationOf(momentsOf(heap, predicted, overlay.pixels, weights));
    if (scoreOf(other) > scoreOf(best) + MIN_MARGIN) [winner, best] = [alternative, other];
    else heap.rewind(mark);
    yield;
  }
  heap.rewind(start);
  return winner;
}
