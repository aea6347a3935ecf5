// Small linear least-squares problems, by the normal equations.

export interface Solution {
  coefficients: number[];
  /** Of each coefficient, for observations of variance 1. */
  variances: number[];
  /** The sum of the squared residuals. */
  error: number;
}

/** The last column is fitted by a sum of the others. Each has at least `count` rows. A singular problem gives NaN. */
export function leastSquares(columns: Float64Array[], count: number): Solution {
  const size = columns.length - 1;
  const products = columns.map(() => new Float64Array(size + 1));
  columns.forEach((a, i) => {
    for (let j = 0; j <= i; j++) products[i][j] = products[j][i] = dot(a, columns[j], count);
  });
  // The sweep operator (Goodnight, "A Tutorial on the SWEEP Operator", The American Statistician 1979) leaves the
  // inverse, the solution and the error in place.
  for (let i = 0; i < size; i++) {
    const pivotRow = products[i];
    const pivot = pivotRow[i];
    pivotRow[i] = 1;
    for (let j = 0; j <= size; j++) pivotRow[j] /= pivot;
    for (const row of products) {
      if (row === pivotRow) continue;
      const factor = row[i];
      row[i] = 0;
      for (let j = 0; j <= size; j++) row[j] -= factor * pivotRow[j];
    }
  }
  const rows = products.slice(0, size);
  return {
    coefficients: rows.map((row) => row[size]),
    variances: rows.map((row, i) => row[i]),
    error: products[size][size],
  };
}

/** Four sums run side by side, since an addition must otherwise wait for the one before. */
export function dot(a: Float64Array, b: Float64Array, count = a.length): number {
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  let i = 0;
  for (; i < count - 3; i += 4) {
    first += a[i] * b[i];
    second += a[i + 1] * b[i + 1];
    third += a[i + 2] * b[i + 2];
    fourth += a[i + 3] * b[i + 3];
  }
  for (; i < count; i++) first += a[i] * b[i];
  return first + second + third + fourth;
}
