import arithmeticKernels from 'kernels:image/arithmetic';
import { PixelOperation } from '../../../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../../../backends/wasm/heap';
import type { Steps } from '../../../../base/tasks';
import { inRowRanges } from '../../wasm';
import type { FilterKind } from '../kind';

export interface Combining {
  operation: keyof typeof PixelOperation;
  /** It stands for a second image that has this level everywhere. */
  level?: number;
  scale?: number;
}

/** `target` is none of the inputs. */
export function combineInto(
  heap: Heap,
  [a, b]: HeapImage[],
  target: HeapImage,
  { operation, level, scale = 1 }: Combining,
): Steps<void> {
  const other = level === undefined ? b : flatImage(heap, a, level);
  return inRowRanges(target.height, target.width, (first, end) =>
    heap.exports.combine_pixels(
      a.handle,
      other.handle,
      target.handle,
      PixelOperation[operation],
      scale,
      first,
      end,
    ),
  );
}

/** An image of one level. Its stride is 0, so it takes the memory of one row. */
function flatImage(heap: Heap, { width, height }: HeapImage, level: number): HeapImage {
  const row = heap.newImage({ width, height: 1 });
  heap.bytes.fill(level, row.data, row.data + width);
  return heap.region({ ...row, stride: 0 }, { x: 0, y: 0, width, height });
}

export const COMBINE: FilterKind<Combining> = {
  name: 'combine',
  kernels: [arithmeticKernels],
  takes: 'planes',
  apply: combineInto,
};

export const INVERT: FilterKind = {
  name: 'invert',
  kernels: [arithmeticKernels],
  takes: 'planes',
  apply: (heap, inputs, target) => combineInto(heap, inputs, target, { operation: 'xor', level: 255 }),
};

/** With no weight, a third input has one for each pixel. */
export const BLEND: FilterKind<number | undefined> = {
  name: 'blend',
  kernels: [arithmeticKernels],
  takes: 'planes',
  apply(heap, [a, b, weights], target, weight) {
    if (!weights) return combineInto(heap, [a, b], target, { operation: 'mix', scale: weight });
    return inRowRanges(target.height, target.width, (first, end) =>
      heap.exports.blend_pixels(a.handle, b.handle, weights.handle, target.handle, first, end),
    );
  },
};
