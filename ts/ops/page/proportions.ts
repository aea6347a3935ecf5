// A rectangle's true proportions from its picture: Zhang and He, "Whiteboard scanning and image enhancement" (2007).
// The paper solves for the focal length that makes the corner square, which has no answer when two sides are
// parallel in the picture. So this weighs every focal length by how usual it is and how square it makes the corner.
import type { Size } from '../../base/rectangles';
import type { Matrix, Point } from '../../base/matrix';
import { squareTo } from '../geometry/four-points';
import { TUNING } from './tuning';

// ISO 216 paper, US Letter and ID-1 cards.
const USUAL_ASPECTS = [Math.SQRT2, 11 / 8.5, 85.6 / 53.98];
// In pixels: a move of a corner that is small enough to give a derivative.
const NUDGE = 0.01;

export interface Shape {
  /** The first side over the second. */
  aspect: number;
  /** The cosine of the angle between them, which is 0 for a rectangle. */
  skew: number;
  /** The sine of the angle between the page and the sensor. */
  tilt: number;
}

const bell = (deviations: number): number => Math.exp(-(deviations ** 2) / 2);

/** From the unit square to the corners, measured from the frame's middle in its longer sides. */
function perspectiveOf(corners: Point[], { width, height }: Size): Matrix {
  const side = Math.max(width, height);
  return squareTo(corners.map(([x, y]) => [(x - (width - 1) / 2) / side, (y - (height - 1) / 2) / side]));
}

/** The parallelogram in space that a camera of this focal length sees so. */
function shapeAt([a, b, , d, e, , g, h]: Matrix, focal: number): Shape {
  const squared = focal * focal;
  const first = a * a + d * d + squared * g * g;
  const second = b * b + e * e + squared * h * h;
  return {
    aspect: Math.sqrt(first / second),
    skew: (a * b + d * e + squared * g * h) / Math.sqrt(first * second),
    tilt: Math.sqrt(squared * ((g * g) / first + (h * h) / second)),
  };
}

/** In proportion to the chance that a page is seen so, if its skew has one of these deviations. */
function likelihoodOf({ skew, tilt }: Shape, skewDeviations: number[], tiltCost: number): number {
  // Student's t has heavy tails, so that a bent page does not drive the focal length far away.
  const fit = skewDeviations.reduce((sum, scale) => sum + 1 / scale / (3 + (skew / scale) ** 2) ** 2, 0);
  return fit * Math.exp(-tiltCost * tilt ** 4);
}

/** For ranking. It allows only usual lenses, since a rare one makes a rectangle of almost any four sides. */
export function likeliestShape(corners: Point[], frame: Size): Shape {
  const { focal, deviation } = TUNING.lens;
  const { skewDeviations, tiltCost } = TUNING.ranking;
  const perspective = perspectiveOf(corners, frame);
  const shapes: [Shape, number][] = [];
  for (let deviations = -4; deviations <= 4; deviations += 1 / 3) {
    const shape = shapeAt(perspective, focal * Math.exp(deviations * deviation));
    shapes.push([shape, bell(deviations) * likelihoodOf(shape, skewDeviations, tiltCost)]);
  }
  return shapes.reduce((best, each) => (each[1] > best[1] ? each : best))[0];
}

/** How much likelier these proportions are than most. */
function usualnessOf(aspect: number): number {
  const { usualOdds, usualDeviation } = TUNING.proportions;
  const oddness = Math.min(
    ...USUAL_ASPECTS.map((usual) => Math.abs(Math.max(aspect, 1 / aspect) / usual - 1)),
  );
  return 1 + usualOdds * bell(oddness / usualDeviation);
}

/** The logarithm of the aspect at each focal length, and a weight in proportion to its chance. */
function posteriorOf(corners: Point[], frame: Size): [logAspect: number, weight: number][] {
  const { lenses, shortestFocal, longestFocal, focalStep, cornerDeviations, tiltCost } = TUNING.proportions;
  const perspective = perspectiveOf(corners, frame);
  const nudged = corners.flatMap(([x, y], moved) =>
    (
      [
        [x + NUDGE, y],
        [x, y + NUDGE],
      ] as Point[]
    ).map((to) =>
      perspectiveOf(
        corners.map((corner, i) => (i === moved ? to : corner)),
        frame,
      ),
    ),
  );
  const posterior: [number, number][] = [];
  for (let focal = shortestFocal; focal < longestFocal; focal *= focalStep) {
    const shape = shapeAt(perspective, focal);
    // The same error of the corners skews a small page more than a large one, and more through a long lens.
    const change = Math.hypot(...nudged.map((each) => shapeAt(each, focal).skew - shape.skew));
    const skewDeviations = cornerDeviations.map(
      (share) => (share * Math.max(frame.width, frame.height) * change) / NUDGE,
    );
    const prior = lenses.reduce(
      (sum, lens) =>
        sum + (lens.share / lens.deviation) * bell(Math.log(focal / lens.focal) / lens.deviation),
      0,
    );
    const weight = prior * usualnessOf(shape.aspect) * likelihoodOf(shape, skewDeviations, tiltCost);
    posterior.push([Math.log(shape.aspect), weight]);
  }
  return posterior;
}

/**
 * The ratio of the first side to the second. Only focal lengths are weighed, so a usual shape settles no more than the
 * picture leaves open. It starts at the mean and moves towards the weight near it, since a mean of two answers is neither.
 */
export function aspectOf(corners: Point[], frame: Size, fov?: number): number {
  if (fov) return shapeAt(perspectiveOf(corners, frame), 0.5 / Math.tan((fov * Math.PI) / 360)).aspect;
  const posterior = posteriorOf(corners, frame);
  const meanNear = (centre: number, reach: number): number => {
    let [sum, total] = [0, 0];
    for (const [logAspect, weight] of posterior) {
      const near = weight / (1 + ((logAspect - centre) / reach) ** 2) ** 2;
      sum += near * logAspect;
      total += near;
    }
    return sum / total;
  };
  return Math.exp(meanNear(meanNear(0, Infinity), TUNING.proportions.reach));
}
