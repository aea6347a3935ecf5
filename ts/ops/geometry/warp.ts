import { VisionError } from '../../base/errors';
import { numbers } from '../../base/lists';
import { cornersOf, depth, determinant, type Matrix } from '../../base/matrix';
import type { Size } from '../../base/rectangles';
import { real, side } from '../../base/rules';
import { colourSource } from '../../runtime/arguments';
import { operation } from '../../runtime/operation';
import { optionsOf } from '../../runtime/options';
import { intoColour } from '../image/options';
import type { GeometryOperations } from './types';
import { warpColour } from './wasm';

const checkOptions = optionsOf({ width: side, height: side, into: intoColour });

export const warp = operation<GeometryOperations, 'warp'>()({
  name: 'warp',
  check(source, givenMatrix, given) {
    const matrix = invertible(givenMatrix);
    return { ...checkOptions(given), source: colourSource(source, 'source'), matrix };
  },
  wasm: (heap, { source, matrix, width, height, into }) =>
    warpColour(heap, source, facing(matrix, source.view.source), { width, height }, into),
});

function invertible(value: unknown): Matrix {
  const entries = [...numbers(real(), 9)(value, 'matrix')];
  const largest = Math.max(...entries.map(Math.abs));
  const matrix = entries.map((entry) => entry / largest);
  // A determinant is zero when it is no larger than the rounding error of its six products.
  const [a, b, c, d, e, f, g, h, i] = matrix.map(Math.abs);
  const products = a * (e * i + f * h) + b * (f * g + d * i) + c * (d * h + e * g);
  if (Math.abs(determinant(matrix)) > 1e-14 * products) return matrix;
  throw new VisionError(
    'invalid-argument',
    'matrix is singular, so it flattens the source to a line: pass one that has an inverse.',
  );
}

/**
 * A matrix and its negative are the same map, so its sign cannot say which side of the horizon is seen.
 * Where the horizon crosses the source, that is the side which is not mirrored.
 */
function facing(matrix: Matrix, source: Size): Matrix {
  const signs = cornersOf(source).map((corner) => Math.sign(depth(matrix, ...corner)));
  const isWhole = signs.every((sign) => sign * signs[0] > 0);
  const sign = isWhole ? signs[0] : Math.sign(determinant(matrix));
  return matrix.map((entry) => sign * entry);
}
