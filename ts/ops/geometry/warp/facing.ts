// Which side of the horizon a warp shows.
import { cornersOf, depth, determinant, invert, project, type Matrix } from '../../../base/matrix';
import type { Size } from '../../../base/rectangles';

// The output is sampled on a grid of this side, to see what each side of the horizon would show.
const GRID = 32;

/**
 * A matrix and its negative are the same map, so its sign cannot say which side of the horizon is seen. This gives
 * it the sign that makes the depth positive on the side where the source or the output lies.
 */
export function facing(matrix: Matrix, source: Size, output: Size): Matrix {
  const inverse = invert(matrix);
  const sign = sideOfAll(matrix, source) || sideOfAll(inverse, output) || fullerSide(inverse, source, output);
  return matrix.map((entry) => sign * entry);
}

/** The sign of the depth all over an image, or 0 if the horizon crosses it. */
function sideOfAll(matrix: Matrix, size: Size): number {
  const signs = cornersOf(size).map((corner) => Math.sign(depth(matrix, ...corner)));
  return signs.every((sign) => sign === signs[0]) ? signs[0] : 0;
}

/** The side that is not mirrored, unless the other fills over twice as much of the output. */
function fullerSide(inverse: Matrix, source: Size, { width, height }: Size): number {
  const unmirrored = Math.sign(determinant(inverse));
  let votes = 0;
  for (let i = 0; i < GRID * GRID; i++) {
    const [x, y] = [((i % GRID) * width) / GRID, (Math.floor(i / GRID) * height) / GRID];
    const [u, v] = project(inverse, x, y);
    if (!(u >= 0 && v >= 0 && u < source.width && v < source.height)) continue;
    votes += unmirrored * depth(inverse, x, y) > 0 ? 2 : -1;
  }
  return votes < 0 ? -unmirrored : unmirrored;
}
