// Small linear least-squares problems, by the normal equations.

/** The coefficients of the sum of the other columns that is nearest to the last. */
export function leastSquares(columns: number[][]): number[] {
  const last = columns.length - 1;
  return sweep(productsOf(columns), last).map((row) => row[last]);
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

/**
 * Inverts the first `size` rows and columns in place (Goodnight, "A Tutorial on the SWEEP Operator", The American
 * Statistician 1979). A further column becomes the solution, and ends in the sum of the squared residuals. A singular
 * problem gives NaN.
 */
export function sweep(products: number[][], size = products.length): number[][] {
  for (let i = 0; i < size; i++) {
    const pivotRow = products[i];
    const pivot = pivotRow[i];
    pivotRow[i] = 1;
    for (let j = 0; j < products.length; j++) pivotRow[j] /= pivot;
    for (const row of products) {
      if (row === pivotRow) continue;
      const factor = row[i];
      row[i] = 0;
      for (let j = 0; j < products.length; j++) row[j] -= factor * pivotRow[j];
    }
  }
  return products;
}

/** The inverse of a covariance's Cholesky factor. */
export function whiteningOf(covariance: number[][]): number[][] {
  return covariance.map((_, i) => {
    // This leaves the regression on the variables before it in column i, and the variance about that.
    const swept = sweep(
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
