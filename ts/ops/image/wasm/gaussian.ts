// Gaussian smoothing. It needs the kernels of image/gaussian.
import { GaussianTaps } from '../../../../cpp/built/interface';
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
  // cpp/image/gaussian/gaussian.cpp gives the reasons for these units.
  const [total, scaleAlong] = threshold ? [2 ** 15, 1] : [256, 64];
  const copyIn = (size: number, scale: number): Pointer =>
    heap.copyIn(Int16Array.from([...gaussianTaps(size, sigma, total), 0], (tap) => tap * scale));
  const taps = heap.copyInStruct(GaussianTaps, {
    down: copyIn(height, 1),
    along: copyIn(width, scaleAlong),
    reachX: width >> 1,
    reachY: height >> 1,
  });
  return inRowRanges(source.height, source.width * Math.ceil((width + height) / TAPS_A_PIXEL), (first, end) =>
    heap.exports.gaussian_filter(source.handle, target.handle, taps, threshold, first, end),
  );
}
