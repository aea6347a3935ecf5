import type { Matrix, Point } from '../../base/matrix';

/** The map from the unit square to four corners. */
export function squareTo([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]: Point[]): Matrix {
  const [sumX, sumY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const whole = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (sumX * (y3 - y2) - sumY * (x3 - x2)) / whole;
  const h = (sumY * (x1 - x2) - sumX * (y1 - y2)) / whole;
  return [x1 - x0 + g * x1, x3 - x0 + h * x3, x0, y1 - y0 + g * y1, y3 - y0 + h * y3, y0, g, h, 1];
}
