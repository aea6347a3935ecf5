// Tells the targets of a catalogue apart where more than one would fit a place in the frame.
import type { Heap } from '../../backends/wasm/heap';
import { compose, invert, scaling } from '../../base/matrix';
import type { Steps } from '../../base/tasks';
import type { PyramidLevel } from '../image/levels';
import { correlationOf, momentsOf, type Samples } from '../image/wasm/samples';
import { overlayOf, predict, type Placed } from './overlay';
import type { Target } from './target';
import { TUNING } from './tuning';
import { weighDifferences } from './wasm/comparison';

/** Puts `other` exactly where a target is. */
export function inPlaceOf({ target, homography }: Placed, other: Target): Placed {
  const [from, to] = [other, target].map(({ region: { x, y, width, height } }) =>
    scaling(width, height, x - 0.5, y - 0.5),
  );
  return { target: other, homography: compose(homography, to, invert(from)) };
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
    (other) => Math.abs(shapeOf(other) - shapeOf(placed.target)) < Math.log(TUNING.maxStretch),
  );
  if (alike.length < 2) return alike;
  const mark = heap.mark();
  const overlay = overlayOf(heap, pyramid, placed, TUNING.pixels.glance);
  const scores: { other: Target; score: number }[] = [];
  for (const other of alike) {
    const moments = heap.scope(() =>
      momentsOf(heap, predict(heap, overlay, inPlaceOf(placed, other)), overlay.pixels),
    );
    scores.push({ other, score: correlationOf(moments) || 0 });
    yield;
  }
  heap.rewind(mark);
  return scores
    .sort((a, b) => b.score - a.score)
    .filter(({ score }, _, [best]) => score > best.score - TUNING.lookAlikeGap)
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
  const overlay = overlayOf(heap, pyramid, placed, TUNING.pixels.close);
  let best = predict(heap, overlay, placed);
  for (const alternative of alternatives) {
    if (alternative === winner) continue;
    const mark = heap.mark();
    const other = predict(heap, overlay, inPlaceOf(placed, alternative));
    const weights = weighDifferences(heap, other, best, TUNING.commonWeight);
    const scoreOf = (predicted: Samples): number =>
      correlationOf(momentsOf(heap, predicted, overlay.pixels, weights));
    if (scoreOf(other) > scoreOf(best) + TUNING.minMargin) [winner, best] = [alternative, other];
    else heap.rewind(mark);
    yield;
  }
  heap.rewind(start);
  return winner;
}
