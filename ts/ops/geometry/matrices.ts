// The public functions on matrices. A matrix's sign says which side of the horizon is in view, so they all keep it.
import { forCaller, VisionError } from '../../base/errors';
import { numbers, pointList } from '../../base/lists';
import { compose, depth, determinant, invert, project, type Matrix } from '../../base/matrix';
import { real } from '../../base/rules';
import type { Points } from '../../input/types';
import type { TransformedPoints } from './types';

/** The map that undoes `matrix`. It throws a `VisionError` if there is none. */
export function invertMatrix(matrix: ArrayLike<number>): number[] {
  return forCaller(() => {
    const largest = Math.max(...entriesOf(matrix, 'matrix').map(Math.abs));
    return invert(invertible(matrix)).map((entry) => entry / largest);
  });
}

/** The map that applies `b` first, and then `a`. */
export function multiplyMatrices(a: ArrayLike<number>, b: ArrayLike<number>): number[] {
  return forCaller(() => compose(entriesOf(a, 'a'), entriesOf(b, 'b')));
}

/**
 * Each point, moved by `matrix`. A point lies beyond the horizon unless `matrix[6] * x + matrix[7] * y + matrix[8]`
 * is positive.
 */
export function transformPoints(matrix: ArrayLike<number>, points: Points): TransformedPoints {
  return forCaller(() => {
    const map = entriesOf(matrix, 'matrix');
    const { count, x, y, found } = pointList(points, 'points');
    const sign = map[6] === 0 && map[7] === 0 ? map[8] : 1;
    for (let i = 0; i < count; i++) {
      found[i] &= Number(sign * depth(map, x[i], y[i]) > 0);
      [x[i], y[i]] = found[i] ? project(map, x[i], y[i]) : [0, 0];
    }
    return { count, x, y, found };
  });
}

function entriesOf(value: unknown, name: string): Matrix {
  return [...numbers(real(), 9)(value, name)];
}

/** Checks the argument `matrix`, and scales it so that its products cannot overflow. */
export function invertible(value: unknown): Matrix {
  const entries = entriesOf(value, 'matrix');
  const largest = Math.max(...entries.map(Math.abs));
  const matrix = entries.map((entry) => entry / largest);
  // A determinant is zero when it is no larger than the rounding error of its six products.
  const [a, b, c, d, e, f, g, h, i] = matrix.map(Math.abs);
  const products = a * (e * i + f * h) + b * (f * g + d * i) + c * (d * h + e * g);
  if (Math.abs(determinant(matrix)) > 1e-14 * products) return matrix;
  throw new VisionError(
    'invalid-argument',
    'matrix is singular, so it flattens the plane to a line: pass one that has an inverse.',
  );
}
