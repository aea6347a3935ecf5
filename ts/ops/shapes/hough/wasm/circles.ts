import { CircleSearch, type EdgeCircle } from '../../../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../../../backends/wasm/heap';
import { square } from '../../../../base/rectangles';
import type { Steps } from '../../../../base/tasks';
import { cannyInto, gradientsOf } from '../../../image/wasm/canny';
import { gaussianInto } from '../../../image/wasm/gaussian';
import { gatherRecords } from './records';

// Canny's low threshold is this many times the gradient of the quiet parts, but no less than a step of 5 grey levels gives.
const OVER_NOISE = 3;
const LEAST_GRADIENT = 12;

/** The round edges of one pyramid level, whose radii are about in this range. */
export function* findEdgeCircles(
  heap: Heap,
  level: HeapImage,
  limits: Pick<CircleSearch, 'minRadius' | 'maxRadius' | 'caution'>,
): Steps<EdgeCircle[]> {
  const mark = heap.mark();
  const [smooth, edges] = [heap.newImage(level), heap.newImage(level)];
  yield* gaussianInto(heap, level, smooth, { size: square(5), sigma: 0 });
  const longestChain = 8 * (level.width + level.height);
  const search = heap.copyInStruct(CircleSearch, {
    edges,
    ...(yield* gradientsOf(heap, smooth)),
    chain: heap.allocate(4 * longestChain),
    longestChain,
    ...limits,
  });
  const low = Math.max(LEAST_GRADIENT, OVER_NOISE * heap.exports.quiet_gradient(search));
  yield* cannyInto(heap, smooth, edges, { low, high: (3 * low) >> 1 });
  const records = yield* gatherRecords(heap, edges, 5, (first, end) =>
    heap.exports.find_circles(search, first, end),
  );
  heap.rewind(mark);
  return records.map(([x, y, radius, score, polarity]) => ({ x, y, radius, score, polarity }));
}
