// The pose of a flat target, from its homography.
//
// A small or far plane looks almost the same when its tilt is mirrored about the line of sight. Both poses follow
// from the homography's Jacobian (IPPE: Collins and Bartoli, "Infinitesimal Plane-Based Pose Estimation", IJCV 2014),
// and are refined by Gauss–Newton on the reprojection error.
import { compose, project, type Matrix, type Point } from '../../base/matrix';
import { dot, leastSquares } from './least-squares';

const MAX_STEPS = 6;
// No refinement divides χ² by as much as this.
const HOPELESS = 50;
// Derivatives are differences over this change of a parameter.
const NUDGE = 1e-6;
// The camera looks down −z, so this turns a point's z into its distance in front, and back.
const FORWARD = [1, 0, 0, 0, 1, 0, 0, 0, -1];

/**
 * Six numbers: the tilt away from the line of sight (two), the turn of that line from the camera's axis (two), the
 * spin about it in radians, and the logarithm of the distance. Tilt and turn are Rodrigues vectors about x and y,
 * whose length is the tangent of half the angle.
 */
export type PoseParameters = number[];

export interface Observations {
  /** Points of the target's plane. */
  points: Point[];
  /** Where each is seen on the image plane, which lies at distance 1. */
  seen: Point[];
  /** Of each coordinate that is seen. */
  variance: number;
}

export interface PoseFit {
  parameters: PoseParameters;
  chiSquared: number;
  /** Of each of the tilt's two numbers. */
  tiltVariance: number;
}

function rodrigues(x: number, y: number): Matrix {
  const k = 2 / (1 + x * x + y * y);
  return [1 - k * y * y, k * x * y, k * y, k * x * y, 1 - k * x * x, -k * x, -k * y, k * x, k - 1];
}

/** The rotation, and the position of the target's centre. */
export function rigidMotion([tiltX, tiltY, turnX, turnY, spin, logDistance]: PoseParameters): [
  Matrix,
  number[],
] {
  const cos = Math.cos(spin);
  const sin = Math.sin(spin);
  const turn = rodrigues(turnX, turnY);
  const z = -Math.exp(logDistance);
  return [
    compose(turn, rodrigues(tiltX, tiltY), [cos, -sin, 0, sin, cos, 0, 0, 0, 1]),
    [turn[2] * z, turn[5] * z, turn[8] * z],
  ];
}

/** The two poses that agree to first order with `homography`, which maps the target's plane to the image plane. */
function mirroredPoses(homography: Matrix): PoseParameters[] {
  const [x, y] = project(homography, 0, 0);
  const length = 1 + Math.hypot(x, y, 1);
  const [turnX, turnY] = [y / length, -x / length];
  const centred = compose(FORWARD, rodrigues(-turnX, -turnY), FORWARD, homography);
  const [a, b, , c, d] = centred.map((entry) => entry / centred[8]);
  // The Jacobian is a scaled rotation plus a scaled reflection, which only foreshortening brings.
  const [rotation, reflection] = [Math.hypot(a + d, c - b), Math.hypot(a - d, c + b)];
  const spin = Math.atan2(c - b, a + d);
  const axis = (Math.atan2(c + b, a - d) + spin) / 2;
  return [1, -1].map((sign) => {
    const tilt = sign * Math.sqrt(reflection / rotation);
    return [
      tilt * Math.cos(axis),
      tilt * Math.sin(axis),
      turnX,
      turnY,
      spin,
      Math.log(2 / (rotation + reflection)),
    ];
  });
}

/** Both poses, the likelier first. The other is left rough if it cannot win, as is usual for a near target. */
export function fitPoses(homography: Matrix, observations: Observations): PoseFit[] {
  const [first, second] = mirroredPoses(homography)
    .map((parameters) => {
      const errors = residuals(parameters, observations);
      return { parameters, chiSquared: dot(errors, errors), tiltVariance: Infinity };
    })
    .sort((a, b) => a.chiSquared - b.chiSquared);
  const best = refinePose(first.parameters, observations);
  const isHopeless = second.chiSquared > HOPELESS * (best.chiSquared + 2 * observations.points.length);
  return [best, isHopeless ? second : refinePose(second.parameters, observations)];
}

/** In standard deviations. */
function residuals(parameters: PoseParameters, { points, seen, variance }: Observations): number[] {
  const [r, t] = rigidMotion(parameters);
  const scale = 1 / Math.sqrt(variance);
  const errors: number[] = [];
  for (let i = 0; i < points.length; i++) {
    const x = points[i][0];
    const y = points[i][1];
    const z = r[6] * x + r[7] * y + t[2];
    errors.push(
      scale * (seen[i][0] + (r[0] * x + r[1] * y + t[0]) / z),
      scale * (seen[i][1] + (r[3] * x + r[4] * y + t[1]) / z),
    );
  }
  return errors;
}

/** Refines the parameters from number `first` on, until that gains little. */
export function refinePose(parameters: PoseParameters, observations: Observations, first = 0): PoseFit {
  let errors = residuals(parameters, observations);
  let [chiSquared, tiltVariance] = [dot(errors, errors), 0];
  for (let step = 0, gain = Infinity; step < MAX_STEPS && gain > 1 + chiSquared / 2; step++) {
    const start = parameters;
    const jacobian = start.slice(first).map((_, i) => {
      const nudged = residuals(
        start.map((value, j) => (j === first + i ? value + NUDGE : value)),
        observations,
      );
      return nudged.map((error, row) => (errors[row] - error) / NUDGE);
    });
    const { coefficients, variances } = leastSquares([...jacobian, errors]);
    tiltVariance = (variances[0] + variances[1]) / 2;
    gain = 0;
    // Seen from the front, foreshortening is far from linear in the tilt, and a whole step can overshoot.
    for (let share = 1; share > 0.1 && !(gain > 0); share /= 2) {
      const moved = start.map((value, j) => (j < first ? value : value + share * coefficients[j - first]));
      const left = residuals(moved, observations);
      gain = chiSquared - dot(left, left);
      if (gain > 0) [parameters, errors, chiSquared] = [moved, left, chiSquared - gain];
    }
  }
  return { parameters, chiSquared, tiltVariance };
}
