// Reads grey levels from a layer.
import type { Heap } from '../../backends/wasm/heap';
import type { Point } from '../../base/matrix';
import { clamp } from '../../base/numbers';
import type { Layer } from '../image/levels';

/**
 * Samples of the layer, or of one cell of a grid with `cells` a side, the darkest first. Steps of the golden ratio
 * keep in step with no pattern.
 */
export function sortedGreys(
  heap: Heap,
  layer: Layer,
  count: number,
  [x, y]: Point = [0, 0],
  cells = 1,
): Uint8Array {
  const [width, height] = [(layer.image.width - 1) / cells, (layer.image.height - 1) / cells];
  return new Uint8Array(count)
    .map((_, i) => greyAt(heap, layer, (x + ((i * 0.618034) % 1)) * width, (y + i / count) * height))
    .sort();
}

/** Bilinear, with the edge repeated. The position is in the layer's own pixels. */
export function greyAt({ bytes }: Heap, { image }: Layer, atX: number, atY: number): number {
  const x = clamp(atX, 0, image.width - 1);
  const y = clamp(atY, 0, image.height - 1);
  const above = image.data + (y | 0) * image.width + (x | 0);
  const below = above + (y > (y | 0) ? image.width : 0);
  const upper = bytes[above] + (bytes[above + 1] - bytes[above]) * (x - (x | 0));
  const lower = bytes[below] + (bytes[below + 1] - bytes[below]) * (x - (x | 0));
  return upper + (lower - upper) * (y - (y | 0));
}
