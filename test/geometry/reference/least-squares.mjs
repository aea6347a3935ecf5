// Least squares on the transfer error, by Gauss-Newton steps with numerical derivatives.
import { apply } from './projective.mjs';

const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const entry = (at) => Array.from({ length: 9 }, (_, i) => Number(i === at));

/** The ways in which each model's matrix may change. */
const DIRECTIONS = {
  homography: [0, 1, 2, 3, 4, 5, 6, 7].map(entry),
  affine: [0, 1, 2, 3, 4, 5].map(entry),
  similarity: [[1, 0, 0, 0, 1, 0, 0, 0, 0], [0, -1, 0, 1, 0, 0, 0, 0, 0], entry(2), entry(5)],
};

/** `pairs` are `[x, y, u, v]`. `start` is a matrix of that model, near the answer. */
export function leastSquares(pairs, model, start) {
  const moved = (matrix, direction, step) => matrix.map((value, i) => value + step * direction[i]);
  const errors = (matrix) => pairs.flatMap(([x, y, ...to]) => apply(matrix, x, y).map((at, i) => to[i] - at));
  const directions = DIRECTIONS[model];
  let matrix = start;
  for (let step = 0; step < 5; step++) {
    const now = errors(matrix);
    const slopes = directions.map((way) =>
      errors(moved(matrix, way, 1e-9)).map((e, i) => (now[i] - e) / 1e-9),
    );
    const rows = slopes.map((slope) => [...slopes, now].map((other) => dot(slope, other)));
    for (const i of rows.keys()) {
      for (const j of rows.keys()) if (j !== i) rows[j] = moved(rows[j], rows[i], -rows[j][i] / rows[i][i]);
    }
    matrix = rows.reduce((sum, row, i) => moved(sum, directions[i], row.at(-1) / row[i]), matrix);
  }
  return matrix;
}
