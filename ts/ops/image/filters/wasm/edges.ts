// The filters that answer to edges.
import cannyKernels from 'kernels:image/canny';
import derivativeKernels from 'kernels:image/derivatives';
import { Derivative } from '../../../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../../../backends/wasm/heap';
import type { Steps } from '../../../../base/tasks';
import { inRowRanges } from '../../wasm';
import { cannyInto, type EdgeLimits } from '../../wasm/canny';
import type { FilterKind } from '../kind';

interface DerivativeSettings {
  /** 1, 3, 5 or 7. */
  size: number;
  axis: keyof typeof Derivative;
}

/** Sobel's `count` taps, and a zero: `order` differences of neighbours, and then sums of them. */
function sobelTaps(count: number, order: number): number[] {
  let taps = [1, 0];
  for (let i = 1; i < count; i++) {
    taps = [...taps.map((tap, j) => (taps[j - 1] ?? 0) + (i <= order ? -tap : tap)), 0];
  }
  return taps;
}

function derive(
  heap: Heap,
  [source]: HeapImage[],
  target: HeapImage,
  { size, axis }: DerivativeSettings,
): Steps<void> {
  // A size of 1 has three taps, and does not smooth.
  const count = Math.max(size, 3);
  const [smooth, derivative] = [
    size === 1 ? [0, 1, 0, 0] : sobelTaps(count, 0),
    sobelTaps(count, axis === 'sum' ? 2 : 1),
  ].map((taps) => heap.copyIn(new Int16Array(taps)));
  return inRowRanges(source.height, count * source.width, (first, end) =>
    heap.exports.derivative_filter(
      source.handle,
      target.handle,
      Derivative[axis],
      smooth,
      derivative,
      count,
      first,
      end,
    ),
  );
}

export const SOBEL: FilterKind<DerivativeSettings> = {
  name: 'sobel',
  kernels: [derivativeKernels],
  takes: 'gray',
  apply: derive,
};

export const LAPLACIAN: FilterKind<DerivativeSettings> = {
  name: 'laplacian',
  kernels: [derivativeKernels],
  takes: 'gray',
  apply: derive,
};

export const CANNY: FilterKind<EdgeLimits> = {
  name: 'canny',
  kernels: [cannyKernels],
  takes: 'gray',
  apply: (heap, [source], target, limits) => cannyInto(heap, source, target, limits),
};
