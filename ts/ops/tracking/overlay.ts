// Lays a target over the part of a frame where a homography puts it, so that they can be compared pixel by pixel.
import type { Heap } from '../../backends/wasm/heap';
import { compose, invert, scaling, type Matrix } from '../../base/matrix';
import type { Rect } from '../../base/rectangles';
import { areaIn, finestWithin, fromResized, partAround, type PyramidLevel } from '../image/levels';
import { sampleGrid, samplesOf, type Samples } from '../image/wasm/samples';
import { MASK_SIDE } from './mask';
import type { Target } from './target';
import { applyMask } from './wasm/mask';

// A target is sampled from its finest level that has at most this many pixels for each of the frame's.
const MAX_DENSITY = 1.8;
// The width of the outline, in pixels of that level.
const RIM = 0.5;

export interface Overlay {
  /** The level that it lies in, and its part of that. */
  level: PyramidLevel;
  part: Rect;
  /** The pixels of that part, and the map from them to the frame's source. */
  pixels: Samples;
  toSource: Matrix;
  /** How many pixels the whole target would cover, were none of it outside the frame. */
  area: number;
}

/** In the finest of the frame's levels where the target covers at most `maxPixels`. Its pixels are in the heap. */
export function overlayOf(
  heap: Heap,
  target: Target,
  pyramid: PyramidLevel[],
  homography: Matrix,
  maxPixels: number,
): Overlay {
  for (let octave = 0; ; octave++) {
    const level = pyramid[octave];
    const [part, area] = [
      partAround(level, target.corners, homography),
      areaIn(level, target.pyramid[0], homography),
    ];
    if (Math.min(area, part.width * part.height) > maxPixels && pyramid[octave + 1]) continue;
    const pixels = samplesOf(heap, heap.region(level.image, part));
    return { level, part, pixels, toSource: compose(level.toSource, scaling(1, 1, part.x, part.y)), area };
  }
}

/** What the overlay's pixels should be. They are NaN off the target or its mask, and on its outline, which the background tints. */
export function predict(
  heap: Heap,
  { part, toSource, area }: Overlay,
  { pyramid, region, mask }: Target,
  homography: Matrix,
): Samples {
  const level = finestWithin(pyramid, MAX_DENSITY * area);
  const toLevel = compose(invert(compose(homography, level.toSource)), toSource);
  const predicted = sampleGrid(heap, heap.copyInImage(level.image), toLevel, part, RIM);
  if (!mask) return predicted;
  const size = { width: MASK_SIDE, height: MASK_SIDE };
  const toMask = compose(invert(compose(homography, fromResized(region, size))), toSource);
  heap.scope(() => {
    const kept = sampleGrid(heap, heap.copyInImage({ ...size, data: mask }), toMask, part);
    applyMask(heap, predicted, kept);
  });
  return predicted;
}
