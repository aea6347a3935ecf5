// The pose of a flat target, from its homography.
//
// Along the line of sight, a tilt shows in two ways. Foreshortening gives its square as a complex number, and so cannot
// tell it from its mirror image (IPPE: Collins and Bartoli, "Infinitesimal Plane-Based Pose Estimation", IJCV 2014).
// Perspective gives the tilt itself, but only faintly if the target is far. The rest of a pose is never ambiguous.
import type { Heap } from '../../backends/wasm/heap';
import { compose, invert, project, type Matrix, type Point } from '../../base/matrix';
import { dot, leastSquares, productsOf, whiteningOf } from './least-squares';

// Derivatives are differences over this change of a parameter.
const NUDGE = 1e-6;
// The camera looks down −z, so this turns a point's z into its distance in front, and back.
const FORWARD = [1, 0, 0, 0, 1, 0, 0, 0, -1];

/** An error that follows a homography, as a map of the frame onto itself. */
export interface MapError {
  /** From the frame to the coordinates in which that map is given. */
  toLocal: Matrix;
  /** Of its first eight entries. */
  covariance: number[][];
}

/** A turn about x and y, as a Rodrigues vector, whose length is the tangent of half the angle. */
export type Tilt = Point;

/** The square of a tilt by its foreshortening, and the tilt by its perspective. */
export interface TiltSigns {
  values: number[];
  /** Each row weighs them into a sum whose error has variance 1, and is independent of the others'. */
  whitening: number[][];
}

/** The turn of the line of sight from the camera's axis (two), the spin about it, and the logarithm of the distance. */
type Placement = number[];

function rodrigues(x: number, y: number): Matrix {
  const k = 2 / (1 + x * x + y * y);
  return [1 - k * y * y, k * x * y, k * y, k * x * y, 1 - k * x * x, -k * x, -k * y, k * x, k - 1];
}

/** `homography` maps the target's plane to the image plane, which lies at distance 1. */
function decompose(homography: Matrix): { signs: number[]; placement: Placement } {
  const [x, y] = project(homography, 0, 0);
  const length = 1 + Math.sqrt(x * x + y * y + 1);
  const m = compose(FORWARD, rodrigues(-y / length, x / length), FORWARD, homography);
  // The Jacobian is a scaled rotation plus a scaled reflection, which only foreshortening brings.
  const [cos, sin] = [m[0] + m[4], m[3] - m[1]];
  const norm = cos * cos + sin * sin;
  const over = (real: number, imaginary: number): Point => [
    (real * cos - imaginary * sin) / norm,
    (real * sin + imaginary * cos) / norm,
  ];
  return {
    signs: over(m[0] - m[4], m[3] + m[1]).concat(over(-m[7], m[6])),
    placement: [y / length, -x / length, Math.atan2(sin, cos), Math.log((4 * m[8] * m[8]) / norm) / 2],
  };
}

export function tiltSignsOf(heap: Heap, homography: Matrix, { toLocal, covariance }: MapError): TiltSigns {
  const values = decompose(homography).signs;
  const [before, after] = [compose(toLocal, homography), invert(toLocal)];
  const jacobian = values.map((): number[] => []);
  for (let i = 0; i < covariance.length; i++) {
    const error = [1, 0, 0, 0, 1, 0, 0, 0, 1];
    error[i] += NUDGE;
    decompose(compose(after, error, before)).signs.forEach((sign, j) =>
      jacobian[j].push((sign - values[j]) / NUDGE),
    );
  }
  return { values, whitening: whiteningOf(heap, productsOf(jacobian, covariance)) };
}

/** The rotation and the position of the centre which, at this tilt, show `points` where `homography` does. */
export function poseAt(heap: Heap, tilt: Tilt, homography: Matrix, points: Point[]): [Matrix, number[]] {
  const motionOf = ([turnX, turnY, spin, logDistance]: Placement): [Matrix, number[]] => {
    const [cos, sin, turn] = [Math.cos(spin), Math.sin(spin), rodrigues(turnX, turnY)];
    const z = -Math.exp(logDistance) / (1 + dot(tilt, tilt));
    return [
      compose(turn, rodrigues(...tilt), [cos, -sin, 0, sin, cos, 0, 0, 0, 1]),
      [turn[2] * z, turn[5] * z, turn[8] * z],
    ];
  };
  const projected = points.map((point) => project(homography, point[0], point[1]));
  const residuals = (placement: Placement): number[] => {
    const [r, t] = motionOf(placement);
    const errors: number[] = [];
    for (let i = 0; i < points.length; i++) {
      const x = points[i][0];
      const y = points[i][1];
      const z = r[6] * x + r[7] * y + t[2];
      errors.push(
        projected[i][0] + (r[0] * x + r[1] * y + t[0]) / z,
        projected[i][1] + (r[3] * x + r[4] * y + t[1]) / z,
      );
    }
    return errors;
  };
  // The start is close, so one step of Gauss–Newton is enough.
  const { placement } = decompose(homography);
  const errors = residuals(placement);
  const jacobian = placement.map((_, i) =>
    residuals(placement.map((value, j) => (j === i ? value + NUDGE : value))).map(
      (error, row) => (errors[row] - error) / NUDGE,
    ),
  );
  const step = leastSquares(heap, [...jacobian, errors]);
  return motionOf(placement.map((value, i) => value + step[i]));
}
