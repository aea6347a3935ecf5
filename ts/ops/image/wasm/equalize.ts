import { Histogram } from '../../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../../backends/wasm/heap';
import type { Steps } from '../../../base/tasks';
import { inRowRanges } from './index';

export function* equalizeInPlace(heap: Heap, image: HeapImage): Steps<HeapImage> {
  const histogram = heap.copyIn(new Uint8Array(Histogram.bytes));
  for (const kernel of [heap.exports.count_levels, heap.exports.equalize_histogram]) {
    yield* inRowRanges(image.height, image.width, (first, end) =>
      kernel(image.handle, histogram, first, end),
    );
  }
  return image;
}
