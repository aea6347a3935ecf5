// The blurs, and the threshold against a blur.
import boxKernels from 'kernels:image/box';
import gaussianKernels from 'kernels:image/gaussian';
import medianKernels from 'kernels:image/median';
import { LocalThreshold, MEDIAN_COUNTS } from '../../../../../cpp/built/interface';
import type { Heap, HeapImage, Pointer } from '../../../../backends/wasm/heap';
import type { Size } from '../../../../base/rectangles';
import type { Steps } from '../../../../base/tasks';
import { inRowRanges } from '../../wasm';
import { gaussianInto, type Gaussian } from '../../wasm/gaussian';
import type { FilterKind } from '../kind';

/** A pixel of a median costs at most as much as its side, plus this, in pixels of a simple filter. */
const MEDIAN_COST = 8;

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
    const counts = heap.allocate(MEDIAN_COUNTS * width);
    return inRowRanges(height, (width + side) * (side + MEDIAN_COST), (first, end) =>
      heap.exports.median_filter(handle, target.handle, side, counts, first, end),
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
