import { LaplacianSums } from '../../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../../backends/wasm/heap';
import type { Steps } from '../../../base/tasks';
import { inRowRanges } from './index';
import { histogramOf } from './tones';

/** The histogram and the Laplacian's sums of the pixels that the mask keeps. The image's others become black. */
export function* sumsOf(
  heap: Heap,
  image: HeapImage,
  mask?: HeapImage,
): Steps<LaplacianSums & { histogram: Uint32Array<ArrayBuffer> }> {
  const { exports } = heap;
  const { handle, width, height } = image;
  const sums = heap.copyIn(new Uint8Array(LaplacianSums.bytes));
  yield* inRowRanges(height, width, (first, end) =>
    exports.sum_laplacian(handle, mask?.handle ?? 0, sums, first, end),
  );
  if (mask)
    yield* inRowRanges(height, width, (first, end) =>
      exports.blacken_masked(handle, mask.handle, first, end),
    );
  const histogram = new Uint32Array(yield* histogramOf(heap, image));
  const totals = heap.copyOut(Float64Array, sums, LaplacianSums.bytes / 8);
  const { at } = LaplacianSums;
  histogram[0] -= width * height - totals[at.count];
  return { histogram, count: totals[at.count], sum: totals[at.sum], squares: totals[at.squares] };
}
