// A rectangle's true proportions from its picture: Zhang and He, "Whiteboard scanning and image enhancement" (2007).
import type { Size } from '../../base/rectangles';
import type { Matrix, Point } from '../../base/matrix';

// The focal length of a usual camera, in units of the frame's longer side, and the deviation of its logarithm.
const USUAL_FOCAL = 0.85;
const FOCAL_DEVIATION = 0.3;
// The deviation of the cosine of a page's corner, from its curl and from errors of measurement.
const SKEW_DEVIATION = 0.006;

/** The map from the unit square to four corners. */
export function squareTo([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]: Point[]): Matrix {
  const [sumX, sumY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const whole = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (sumX * (y3 - y2) - sumY * (x3 - x2)) / whole;
  const h = (sumY * (x1 - x2) - sumX * (y1 - y2)) / whole;
  return [x1 - x0 + g * x1, x3 - x0 + h * x3, x0, y1 - y0 + g * y1, y3 - y0 + h * y3, y0, g, h, 1];
}

export interface Shape {
  /** The first side over the second. */
  aspect: number;
  /** The size of the cosine of the angle between them, which is 0 for a rectangle. */
  skew: number;
  /** The sine of the angle between the page and the sensor. */
  tilt: number;
}

/**
 * The shape that `corners` have in space, seen by a camera that looks through the middle of `frame`.
 * The paper solves for the focal length that makes the corner square, which has no answer when two sides are
 * parallel in the picture. So this takes the likeliest one, which is then the usual one. `fov` fixes it.
 */
export function shapeOf(corners: Point[], { width, height }: Size, fov?: number): Shape {
  const side = Math.max(width, height);
  const [a, b, , d, e, , g, h] = squareTo(
    corners.map(([x, y]) => [(x - width / 2) / side, (y - height / 2) / side]),
  );
  let best = { aspect: 1, skew: 1, tilt: 1 };
  let least = Infinity;
  const [focal, range] = fov ? [0.5 / Math.tan((fov * Math.PI) / 360), 0] : [USUAL_FOCAL, 3.5];
  for (let deviations = -range; deviations <= range; deviations += 0.125) {
    const squared = focal * focal * Math.exp(2 * deviations * FOCAL_DEVIATION);
    const first = a * a + d * d + squared * g * g;
    const second = b * b + e * e + squared * h * h;
    const skew = Math.abs(a * b + d * e + squared * g * h) / Math.sqrt(first * second);
    // Heavy tails, so that a bent page does not drive the focal length far away.
    const cost = deviations ** 2 + 4 * Math.log(1 + (skew / SKEW_DEVIATION) ** 2 / 3);
    if (cost >= least) continue;
    least = cost;
    best = {
      aspect: Math.sqrt(first / second),
      skew,
      tilt: Math.sqrt(squared * ((g * g) / first + (h * h) / second)),
    };
  }
  return best;
}
