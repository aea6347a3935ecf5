// Gradients, and Canny's edges. Both need the kernels of image/canny.
import { IMAGE_SLACK } from '../../../../cpp/built/interface';
import type { Heap, HeapImage, Pointer } from '../../../backends/wasm/heap';
import type { Steps } from '../../../base/tasks';
import { inRowRanges } from '.';

/** Limits on |dx| + |dy|: whole numbers, with 0 ≤ `low` ≤ `high` ≤ `MAX_GRADIENT`. */
export interface EdgeLimits {
  low: number;
  high: number;
}

/** No |dx| + |dy| is above this. */
export const MAX_GRADIENT = 2040;

/** Finding ridges or seeds costs up to this many times as much as a simple filter. */
const COST = 4;
/** The weak pixels that are followed between two pauses. */
const FLOOD_STEP = 2 ** 18;

/** Sobel's 3×3 gradient with a replicated border, as Canny sees it: two planes of 16-bit numbers, with no gaps. */
export function* gradientsOf(heap: Heap, source: HeapImage): Steps<{ dx: Pointer; dy: Pointer }> {
  const bytes = 2 * source.width * source.height + IMAGE_SLACK;
  const [dx, dy] = [heap.allocate(bytes), heap.allocate(bytes)];
  yield* inRowRanges(source.height, source.width, (first, end) =>
    heap.exports.sobel_gradients(source.handle, dx, dy, first, end),
  );
  return { dx, dy };
}

/** Fills `target` with 255 on the edges, and 0 elsewhere. */
export function* cannyInto(
  heap: Heap,
  source: HeapImage,
  target: HeapImage,
  { low, high }: EdgeLimits,
): Steps<void> {
  const { width, height } = source;
  const mark = heap.mark();
  // cpp/image/canny/marks.h has its layout.
  const map = heap.newImage({ width: width + 1, height: height + 3 }).handle;
  yield* inRowRanges(height, COST * width, (first, end) =>
    heap.exports.canny_ridges(source.handle, map, low, high, first, end),
  );
  const flood = heap.exports.canny_new_flood();
  yield* inRowRanges(height, COST * width, (first, end) => heap.exports.canny_seed(map, flood, first, end));
  while (heap.exports.canny_spread(map, flood, FLOOD_STEP)) yield;
  yield* inRowRanges(height, width, (first, end) => heap.exports.canny_edges(map, target.handle, first, end));
  heap.rewind(mark);
}
