// Small linear least-squares problems, by the normal equations.

export interface Solution {
  coefficients: number[];
  /** Of each coefficient, for observations of variance 1. */
  variances: number[];
  /** The sum of the squared residuals. */
  error: number;
}

/** The last column is fitted by a sum of the others. A singular problem gives NaN. */
export function leastSquares(columns: number[][]): Solution {
  const products = columns.map((): number[] => []);
  for (let i = 0; i < columns.length; i++) {
    for (let j = 0; j <= i; j++) products[i][j] = products[j][i] = dot(columns[i], columns[j]);
  }
  return solveProducts(products);
}

/** The same, from the dot product of every two columns. It overwrites them. */
export function solveProducts(products: number[][]): Solution {
  const size = products.length - 1;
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

export function dot(a: number[], b: number[]): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}
