// Chooses the threshold by cross-validation. A fit scores its own samples near ±1 whatever it is worth, so each
// photo is judged by a fit that has not seen it.
import { clamp } from '../../base/numbers';
import type { Rect } from '../../base/rectangles';
import type { Steps } from '../../base/tasks';
import { frameOfGray } from '../../input/frame';
import type { HogModel } from '../../models/types';
import { centred, checkModel, checkSearch, locateObjects, overlapOf, planOf, scanInHeap } from '../detect';
import type { Photo } from './photos';
import type { Training } from './training';
import { TUNING } from './tuning';

/** A detection of a photo that was kept aside. */
export interface Outcome {
  score: number;
  isRight: boolean;
}

/** A detection is right if it overlaps a box by this share of their union. */
const RIGHT_OVERLAP = 0.5;
/** The step between the thresholds that are tried. */
const STEP = 0.01;

/** Deals the examples, by index, into folds that each have some boxes. There are none if only one has any. */
export function foldsOf(boxes: Rect[][]): number[][] {
  const withBoxes = [...boxes.keys()].filter((example) => boxes[example].length > 0);
  const deck = [...withBoxes, ...[...boxes.keys()].filter((example) => boxes[example].length === 0)];
  const count = withBoxes.length < 2 ? 0 : Math.min(TUNING.folds, withBoxes.length);
  return Array.from({ length: count }, (_, fold) => deck.filter((_, i) => i % count === fold));
}

/** What `detect` finds in a photo. A box that is neither on an object nor on background is left out. */
export function* judge({ heap }: Training, photo: Photo, given: HogModel): Steps<Outcome[]> {
  const model = checkModel(given);
  const { search } = checkSearch(model, { enlarge: photo.enlarge });
  const frame = frameOfGray(photo.image);
  const plan = planOf({ model, search }, frame.view);
  const mark = heap.mark();
  const found = yield* locateObjects(plan, yield* scanInHeap(heap, frame, plan), heap);
  heap.rewind(mark);
  return found.flatMap((box) => {
    const overlap = Math.max(0, ...photo.objects.map((object) => overlapOf(centred(box), object)));
    const isRight = overlap >= RIGHT_OVERLAP;
    return isRight || overlap < TUNING.backgroundOverlap ? [{ score: box.score, isRight }] : [];
  });
}

/**
 * The threshold with the fewest misses and false boxes. Each score is blurred, so that the threshold keeps clear of
 * both kinds. A few photos show little of what can fool a model, so a lower one is charged for false boxes not seen.
 */
export function chooseThreshold(outcomes: Outcome[]): number {
  const { leastThreshold, mostThreshold, scoreSpread, unseenScore, unseenFalseBoxes, untestedThreshold } =
    TUNING;
  const objects = outcomes.filter(({ isRight }) => isRight).length;
  if (objects === 0) return untestedThreshold;
  const chanceOver = (gap: number): number => {
    const along = clamp((1 + gap / scoreSpread) / 2, 0, 1);
    return along * along * (3 - 2 * along);
  };
  let best = { threshold: leastThreshold, cost: Infinity };
  for (let threshold = leastThreshold; threshold <= mostThreshold; threshold += STEP) {
    const depth = Math.max(0, unseenScore - threshold);
    let cost = unseenFalseBoxes * objects * depth * depth;
    for (const { score, isRight } of outcomes)
      cost += chanceOver(isRight ? threshold - score : score - threshold);
    if (cost < best.cost) best = { threshold, cost };
  }
  return best.threshold;
}
