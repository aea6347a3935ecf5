import { VisionError } from '../core/errors';
import type { Size } from '../core/geometry';
import type { Job } from '../core/job';
import { cornersOf, depth, determinant, type Matrix } from '../core/matrix';
import type { RgbaImage } from '../core/pixels';
import { real, side } from '../core/rules';
import { optionsOf } from './options';
import { numbers } from './points';

const checkOptions = optionsOf({ width: side, height: side });

export function warp(source: unknown, givenMatrix: unknown, given?: unknown): Job<RgbaImage> {
  const matrix = invertible(givenMatrix);
  const options = checkOptions(given);
  return {
    operation: 'warp',
    runsOn: 'cpu',
    readsColour: true,
    sources: [{ source, name: 'source' }],
    signal: options.signal,
    run: (backend, [frame]) => backend.warp(frame, facing(matrix, frame.view.source), options),
  };
}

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
