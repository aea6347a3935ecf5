// Small linear least-squares problems, by the normal equations.
import type { Heap } from '../../backends/wasm/heap';
import { sweep } from './wasm';

/** The coefficients of the sum of the other columns that is nearest to the last. */
export function leastSquares(heap: Heap, columns: number[][]): number[] {
  const last = columns.length - 1;
  return sweep(heap, productsOf(columns), last).map((row) => row[last]);
}

/** The dot product of every two columns, or their product through the symmetric `weights`. */
export function productsOf(columns: number[][], weights?: number[][]): number[][] {
  const products = columns.map((): number[] => []);
  for (let i = 0; i < columns.length; i++) {
    const weighted = weights ? weights.map((row) => dot(row, columns[i])) : columns[i];
    for (let j = 0; j <= i; j++) products[i][j] = products[j][i] = dot(weighted, columns[j]);
  }
  return products;
}

/** The inverse of a covariance's Cholesky factor. */
export function whiteningOf(heap: Heap, covariance: number[][]): number[][] {
  return covariance.map((_, i) => {
    // This leaves the regression on the variables before it in column i, and the variance about that.
    const swept = sweep(
      heap,
      covariance.map((row) => row.slice()),
      i,
    );
    return swept.map((row, j) => (j < i ? -row[i] : Number(j === i)) / Math.sqrt(swept[i][i]));
  });
}

export function dot(a: number[], b: number[]): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}
