// The blurs, and the threshold against a blur.
import boxKernels from 'kernels:image/box';
import gaussianKernels from 'kernels:image/gaussian';
import medianKernels from 'kernels:image/median';
import { LocalThreshold } from '../../../../../cpp/built/interface';
import type { Heap, HeapImage, Pointer } from '../../../../backends/wasm/heap';
import type { Size } from '../../../../base/rectangles';
import type { Steps } from '../../../../base/tasks';
import { inRowRanges } from '../../wasm';
import { gaussianInto, type Gaussian } from '../../wasm/gaussian';
import type { FilterKind } from '../kind';

/** A median costs up to this many times as much as a simple filter. */
const MEDIAN_COST = 32;

export const GAUSSIAN_BLUR: FilterKind<Gaussian> = {
  name: 'gaussianBlur',
  kernels: [gaussianKernels],
  takes: 'planes',
  apply: (heap, [source], target, gaussian) => gaussianInto(heap, source, target, gaussian),
};

function boxInto(
  heap: Heap,
  source: HeapImage,
  target: HeapImage,
  size: Size,
  threshold: Pointer = 0,
): Steps<void> {
  const sums = heap.exports.new_box_sums(source.width, size.width);
  return inRowRanges(source.height, source.width + size.width, (first, end) =>
    heap.exports.box_filter(
      source.handle,
      target.handle,
      size.width,
      size.height,
      threshold,
      sums,
      first,
      end,
    ),
  );
}

export const BOX_BLUR: FilterKind<Size> = {
  name: 'boxBlur',
  kernels: [boxKernels],
  takes: 'planes',
  apply: (heap, [source], target, size) => boxInto(heap, source, target, size),
};

export const MEDIAN_BLUR: FilterKind<number> = {
  name: 'medianBlur',
  kernels: [medianKernels],
  takes: 'planes',
  apply(heap, [{ handle, width, height }], target, side) {
    if (side === 3 || side === 5) {
      return inRowRanges(height, side * width, (first, end) =>
        heap.exports.small_median(handle, target.handle, side, first, end),
      );
    }
    const counts = heap.exports.new_median_counts(width);
    return inRowRanges(height, MEDIAN_COST * (width + side), (first, end) =>
      heap.exports.large_median(handle, target.handle, side, counts, first, end),
    );
  },
};

export const ADAPTIVE_THRESHOLD: FilterKind<LocalThreshold & { size: Size; method: 'gaussian' | 'mean' }> = {
  name: 'adaptiveThreshold',
  kernels: [gaussianKernels, boxKernels],
  takes: 'gray',
  apply(heap, [source], target, settings) {
    const { size, method } = settings;
    const threshold = heap.copyInStruct(LocalThreshold, settings);
    return method === 'mean'
      ? boxInto(heap, source, target, size, threshold)
      : gaussianInto(heap, source, target, { size, sigma: 0 }, threshold);
  },
};
