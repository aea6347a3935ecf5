import { Histogram, LaplacianSums } from '../../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../../backends/wasm/heap';
import type { Steps } from '../../../base/tasks';
import { inRowRanges } from './index';

/** The histogram and the Laplacian's sums of the pixels that the mask keeps. The image's others become black. */
export function* sumsOf(
  heap: Heap,
  { handle, width, height }: HeapImage,
  mask?: HeapImage,
): Steps<LaplacianSums & { histogram: Uint32Array<ArrayBuffer> }> {
  const { exports } = heap;
  const [sums, levels] = [LaplacianSums, Histogram].map(({ bytes }) => heap.copyIn(new Uint8Array(bytes)));
  yield* inRowRanges(height, width, (first, end) =>
    exports.sum_laplacian(handle, mask?.handle ?? 0, sums, first, end),
  );
  yield* inRowRanges(height, width, (first, end) => {
    if (mask) exports.blacken_masked(handle, mask.handle, first, end);
    exports.count_levels(handle, levels, first, end);
  });
  const totals = heap.copyOut(Float64Array, sums, LaplacianSums.bytes / 8);
  const { at } = LaplacianSums;
  const histogram = new Uint32Array(256);
  const counts = heap.copyOut(Uint32Array, levels, Histogram.bytes / 4);
  for (let i = 0; i < counts.length; i++) histogram[i % 256] += counts[i];
  histogram[0] -= width * height - totals[at.count];
  return { histogram, count: totals[at.count], sum: totals[at.sum], squares: totals[at.squares] };
}
