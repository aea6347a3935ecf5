import type { Heap, HeapImage } from '../../../backends/wasm/heap';
import { compose, scaling, type Matrix } from '../../../base/matrix';
import type { Size } from '../../../base/rectangles';
import { pyramidSteps } from '../../image/pyramid-steps';
import { buildPyramid } from '../../image/wasm';
import { drawImage } from '../../image/wasm/samples';
import { chooseFilter } from './plan';

/**
 * A new image, filtered as `warp` would filter it. `toSource` maps its pixels to those of `source`, and must be affine,
 * since one filter serves all. What lies beyond the source gets the grey `ground`.
 */
export function warpGray(
  heap: Heap,
  source: HeapImage,
  toSource: Matrix,
  size: Size,
  ground: number,
): HeapImage {
  const { level, angle, along, across } = chooseFilter(
    toSource,
    [0, 0],
    Math.max(source.width, source.height),
  );
  const target = heap.newImage(size);
  heap.scope(() => {
    const steps = pyramidSteps(source, level + 1);
    const m = compose(scaling(2 ** -steps.length), toSource);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const taps = along.flatMap(([p, first]) =>
      across.map(([q, second]) => {
        const [right, down] = [p * cos - q * sin, p * sin + q * cos];
        return { x: m[0] * right + m[1] * down, y: m[3] * right + m[4] * down, weight: first * second };
      }),
    );
    drawImage(heap, buildPyramid(heap, source, steps)[steps.length], target, m, taps, ground);
  });
  return target;
}
