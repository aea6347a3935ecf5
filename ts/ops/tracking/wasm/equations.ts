import { TRACKING_CHANNELS as CHANNELS, TRACKING_COLUMNS as COLUMNS } from '../../../../cpp/built/interface';
import type { Heap, HeapImage, Pointer } from '../../../backends/wasm/heap';
import type { Matrix } from '../../../base/matrix';
import type { Size } from '../../../base/rectangles';
import { copyInFloats } from '../../image/wasm/samples';

export {
  TRACKING_COLUMNS as COLUMNS,
  TRACKING_GAIN as GAIN,
  TRACKING_MOTIONS as MOTIONS,
} from '../../../../cpp/built/interface';

/** The last step's coefficients, and how far from them a pixel may be. */
export interface LastStep {
  fit: number[];
  limit: number;
}

/** The samples of cpp/tracking/blurred_template.cpp. */
export function blurTemplate(
  heap: Heap,
  image: HeapImage,
  { width, height }: Size,
  sigmas: number[],
): Float32Array {
  const length = CHANNELS * width * height;
  const samples = heap.allocate(4 * length);
  heap.exports.tracking_blur_template(
    image.handle,
    width,
    height,
    heap.copyIn(new Float64Array(sigmas)),
    samples,
  );
  return heap.copyOut(Float32Array, samples, length);
}

/** The normal equations of cpp/tracking/equations.cpp, and how many pixels had a part in them. It overwrites `mask`. */
export function pixelEquations(
  heap: Heap,
  image: HeapImage,
  mask: Pointer,
  toSamples: Matrix,
  { samples, width, height }: Size & { samples: Pointer },
  optics: number[],
  { fit, limit }: LastStep,
): { products: number[][]; count: number } {
  return heap.scope(() => {
    const sums = heap.copyIn(new Float32Array(COLUMNS ** 2));
    const count = heap.exports.tracking_equations(
      image.handle,
      mask,
      copyInFloats(heap, toSamples),
      samples,
      width,
      height,
      copyInFloats(heap, optics),
      copyInFloats(heap, fit),
      limit,
      sums,
    );
    const products: number[][] = [];
    heap
      .copyOut(Float32Array, sums, COLUMNS ** 2)
      .forEach((sum, at) => (products[(at / COLUMNS) | 0] ??= []).push(sum));
    return { products, count };
  });
}
