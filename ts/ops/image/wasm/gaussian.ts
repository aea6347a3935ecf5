// Gaussian smoothing. It needs the kernels of image/gaussian.
import { GAUSSIAN_TAP_BITS, GaussianTaps } from '../../../../cpp/built/interface';
import type { Heap, HeapImage, Pointer } from '../../../backends/wasm/heap';
import type { Size } from '../../../base/rectangles';
import type { Steps } from '../../../base/tasks';
import { gaussianTaps } from '../gaussian-taps';
import { inRowRanges } from '.';

export interface Gaussian {
  /** Odd sides. */
  size: Size;
  /** In pixels. 0 lets it follow from each side. */
  sigma: number;
}

/** A pixel costs as much as one of a simple filter for every so many taps. */
const TAPS_A_PIXEL = 8;

/** Fills `target` with the blur, or with the source's threshold against it, if given a `LocalThreshold`. */
export function gaussianInto(
  heap: Heap,
  source: HeapImage,
  target: HeapImage,
  { size: { width, height }, sigma }: Gaussian,
  threshold: Pointer = 0,
): Steps<void> {
  if (!threshold && sigma === 0 && width === height && (width === 3 || width === 5)) {
    return inRowRanges(source.height, source.width, (first, end) =>
      heap.exports.binomial_blur(source.handle, target.handle, width >> 1, first, end),
    );
  }
  // OpenCV blurs with whole 256ths, and takes a threshold's mean in floats.
  const total = threshold ? 2 ** GAUSSIAN_TAP_BITS : 256;
  const copyIn = (taps: number[]): Pointer =>
    heap.copyIn(Int16Array.from([...taps, 0], (tap) => (tap * 2 ** GAUSSIAN_TAP_BITS) / total));
  const down = gaussianTaps(height, sigma, total).slice(0, (height + 1) / 2);
  down[height >> 1] /= 2;
  const taps = heap.copyInStruct(GaussianTaps, {
    down: copyIn(down),
    along: copyIn(gaussianTaps(width, sigma, total)),
    reachX: width >> 1,
    reachY: height >> 1,
  });
  return inRowRanges(source.height, source.width * Math.ceil((width + height) / TAPS_A_PIXEL), (first, end) =>
    heap.exports.gaussian_filter(source.handle, target.handle, taps, threshold, first, end),
  );
}
