// Lays a target over the part of a frame where a homography puts it, so that they can be compared pixel by pixel.
import type { Heap } from '../../backends/wasm/heap';
import { compose, invert, scaling, type Matrix } from '../../base/matrix';
import type { GrayImage } from '../../base/pixels';
import { areaIn, finestWithin, fromResized, partAround, type PyramidLevel } from '../image/levels';
import { sampleGrid, samplesOf, type Samples } from '../image/wasm/samples';
import { MASK_SIDE } from './mask';
import type { Target } from './target';
import { TUNING } from './tuning';
import { applyMask } from './wasm/mask';

/** A target, and the map from its source to the frame's. */
export interface Placed {
  target: Target;
  homography: Matrix;
}

export interface Overlay {
  level: PyramidLevel;
  /** The target's part of that level, in the heap, and the map from those pixels to the frame's source. */
  pixels: Samples;
  toSource: Matrix;
  /** How many pixels the whole target would cover, and about how many it does within the frame. */
  area: number;
  shownArea: number;
}

/** In the finest of the frame's levels where the target covers at most `maxPixels`. */
export function overlayOf(
  heap: Heap,
  pyramid: PyramidLevel[],
  { target, homography }: Placed,
  maxPixels: number,
): Overlay {
  for (let octave = 0; ; octave++) {
    const level = pyramid[octave];
    const part = partAround(level, target.corners, homography);
    const area = areaIn(level, target.pyramid[0], homography);
    const shownArea = Math.min(area, part.width * part.height);
    if (shownArea > maxPixels && pyramid[octave + 1]) continue;
    const toSource = compose(level.toSource, scaling(1, 1, part.x, part.y));
    return { level, pixels: samplesOf(heap, heap.region(level.image, part)), toSource, area, shownArea };
  }
}

/** What the overlay's pixels should be. They are NaN off the target or its mask, and in its outermost half pixel, which the background tints. */
export function predict(
  heap: Heap,
  { pixels, toSource, area }: Overlay,
  { target, homography }: Placed,
): Samples {
  const sample = (level: PyramidLevel<GrayImage>, margin?: number): Samples => {
    const toLevel = compose(invert(compose(homography, level.toSource)), toSource);
    return sampleGrid(heap, heap.copyInImage(level.image), toLevel, pixels, margin);
  };
  const predicted = sample(finestWithin(target.pyramid, TUNING.maxDensity * area), 0.5);
  if (!target.mask) return predicted;
  const image = { width: MASK_SIDE, height: MASK_SIDE, data: target.mask };
  heap.scope(() =>
    applyMask(heap, predicted, sample({ image, toSource: fromResized(target.region, image) })),
  );
  return predicted;
}
