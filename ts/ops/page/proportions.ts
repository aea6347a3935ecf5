// A rectangle's true proportions from its picture: Zhang and He, "Whiteboard scanning and image enhancement" (2007).
// The paper solves for the focal length that makes the corner square, which has no answer when two sides are
// parallel in the picture. So this weighs every focal length by how usual it is and how square it makes the corner.
import type { Size } from '../../base/rectangles';
import type { Point } from '../../base/matrix';
import { squareTo } from '../geometry/four-points';
import { TUNING } from './tuning';

// ISO 216 paper, US Letter and ID-1 cards.
const USUAL_ASPECTS = [Math.SQRT2, 11 / 8.5, 85.6 / 53.98];

export interface Shape {
  /** The first side over the second. */
  aspect: number;
  /** The size of the cosine of the angle between them, which is 0 for a rectangle. */
  skew: number;
  /** The sine of the angle between the page and the sensor. */
  tilt: number;
  /** In proportion to how likely this shape is. */
  weight: number;
}

/**
 * The shapes that `corners` may have in space, seen by a camera that looks through the middle of `frame`. Their focal
 * lengths are `step` deviations apart. `fov` leaves only one.
 */
function shapesOf(corners: Point[], { width, height }: Size, step: number, fov?: number): Shape[] {
  const { focalDeviation, skewDeviations, tiltCost } = TUNING.proportions;
  const side = Math.max(width, height);
  const [a, b, , d, e, , g, h] = squareTo(
    corners.map(([x, y]) => [(x - (width - 1) / 2) / side, (y - (height - 1) / 2) / side]),
  );
  const shapes: Shape[] = [];
  const [focal, range] = fov ? [0.5 / Math.tan((fov * Math.PI) / 360), 0] : [TUNING.proportions.focal, 4];
  for (let deviations = -range; deviations <= range; deviations += step) {
    const squared = focal * focal * Math.exp(2 * deviations * focalDeviation);
    const first = a * a + d * d + squared * g * g;
    const second = b * b + e * e + squared * h * h;
    const skew = Math.abs(a * b + d * e + squared * g * h) / Math.sqrt(first * second);
    // Student's t has heavy tails, so that a bent page does not drive the focal length far away.
    const fit = skewDeviations.reduce((sum, scale) => sum + 1 / scale / (3 + (skew / scale) ** 2) ** 2, 0);
    const aspect = Math.sqrt(first / second);
    const tilt = Math.sqrt(squared * ((g * g) / first + (h * h) / second));
    shapes.push({
      aspect,
      skew,
      tilt,
      weight: fit * Math.exp(-(deviations ** 2) / 2 - tiltCost * tilt ** 4),
    });
  }
  return shapes;
}

export function likeliestShape(corners: Point[], frame: Size): Shape {
  return shapesOf(corners, frame, 1 / 3).reduce((best, shape) => (shape.weight > best.weight ? shape : best));
}

/** The share by which `aspect` differs from the nearest usual one. */
function oddnessOf(aspect: number): number {
  return Math.min(...USUAL_ASPECTS.map((usual) => Math.abs(Math.max(aspect, 1 / aspect) / usual - 1)));
}

/** The expected ratio of the first side to the second. Usual shapes settle only what the picture leaves open. */
export function aspectOf(corners: Point[], frame: Size, fov?: number): number {
  const { usualOdds, usualDeviation } = TUNING.proportions;
  let [sum, total] = [0, 0];
  for (const { aspect, weight } of shapesOf(corners, frame, 1 / 16, fov)) {
    const odds = weight * (1 + usualOdds * Math.exp(-((oddnessOf(aspect) / usualDeviation) ** 2) / 2));
    sum += odds * aspect;
    total += odds;
  }
  return sum / total;
}
