// Lays a target over the part of a frame where a homography puts it, so that they can be compared pixel by pixel.
import type { Heap } from '../../backends/wasm/heap';
import { compose, invert, scaling, type Matrix } from '../../base/matrix';
import type { Rect } from '../../base/rectangles';
import { areaIn, finestWithin, partAround, type Layer } from '../image/levels';
import type { Target } from './target';

// A target is drawn from its finest layer that has at most this many pixels for each of the frame's.
const MAX_DENSITY = 1.8;
// The width of the outline, in pixels of that layer.
const RIM = 0.5;

export interface Overlay {
  /** The layer that it lies in, and its part of that. */
  layer: Layer;
  part: Rect;
  /** The pixels of that part, and the map from them to the frame's source. */
  seen: Uint8Array;
  toSource: Matrix;
  /** How many pixels the whole target would cover, were none of it outside the frame. */
  area: number;
}

/** In the finest of the frame's layers where the target covers at most `maxPixels`. */
export function overlayOf(
  heap: Heap,
  target: Target,
  layers: Layer[],
  homography: Matrix,
  maxPixels: number,
): Overlay {
  for (let level = 0; ; level++) {
    const layer = layers[level];
    const [part, area] = [
      partAround(layer, target.corners, homography),
      areaIn(layer, target.layers[0], homography),
    ];
    if (Math.min(area, part.width * part.height) > maxPixels && layers[level + 1]) continue;
    const seen = heap.copyOutImage(heap.region(layer.image, part)).data;
    return { layer, part, seen, toSource: compose(layer.toSource, scaling(1, 1, part.x, part.y)), area };
  }
}

/** What the overlay's pixels should be. They are NaN off the target, and on its outline, which the background tints. */
export function predict(
  { part, toSource, area }: Overlay,
  { layers }: Target,
  homography: Matrix,
): Float32Array {
  const drawn = finestWithin(layers, MAX_DENSITY * area);
  const { data, width, height } = drawn.image;
  const m = compose(invert(compose(homography, drawn.toSource)), toSource);
  const predicted = new Float32Array(part.width * part.height).fill(NaN);
  for (let row = 0, next = 0; row < part.height; row++) {
    for (let column = 0; column < part.width; column++, next++) {
      const scale = 1 / (m[6] * column + m[7] * row + m[8]);
      const x = (m[0] * column + m[1] * row + m[2]) * scale;
      const y = (m[3] * column + m[4] * row + m[5]) * scale;
      if (!(x >= RIM && y >= RIM && x < width - 1 - RIM && y < height - 1 - RIM)) continue;
      const at = (y | 0) * width + (x | 0);
      const above = data[at] + (data[at + 1] - data[at]) * (x - (x | 0));
      const below = data[at + width] + (data[at + width + 1] - data[at + width]) * (x - (x | 0));
      predicted[next] = above + (below - above) * (y - (y | 0));
    }
  }
  return predicted;
}
