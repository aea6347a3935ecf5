// Bilinear sampling and correlation, as slowly and plainly as they can be written.
import { pixelAt } from './basics.mjs';

/** A grey image between its pixels. */
export function bilinear(image, x, y, border = 'replicate') {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const at = (right, down) => pixelAt(image, left + right, top + down, border);
  const row = (down) => at(0, down) + (x - left) * (at(1, down) - at(0, down));
  return row(0) + (y - top) * (row(1) - row(0));
}

/** Of a list of `[a, b, weight]`, in two passes. Pairs with a NaN are left out. */
export function referenceMoments(all) {
  const pairs = all.filter((pair) => !pair.some(Number.isNaN));
  const weight = pairs.reduce((sum, [, , each = 1]) => sum + each, 0);
  const mean = (valueOf) => pairs.reduce((sum, [a, b, each = 1]) => sum + (each * valueOf(a, b)) / weight, 0);
  const [meanA, meanB] = [mean((a) => a), mean((_, b) => b)];
  return {
    weight,
    meanA,
    meanB,
    varianceA: mean((a) => (a - meanA) ** 2),
    varianceB: mean((_, b) => (b - meanB) ** 2),
    covariance: mean((a, b) => (a - meanA) * (b - meanB)),
  };
}
