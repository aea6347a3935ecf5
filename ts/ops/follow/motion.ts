// A Kalman filter of a box's centre, at a constant velocity. Both axes have the same noise, and so share their
// covariance. That is in units of the box's side, so it holds for near and far objects alike.
import type { Size } from '../../base/rectangles';
import type { Pose } from '../detect';
import { TUNING } from './tuning';

/** In source pixels. */
export interface Shift {
  x: number;
  y: number;
}

export const STILL: Shift = { x: 0, y: 0 };

export interface Motion extends Pose {
  /** In source pixels a second, against the background. */
  vx: number;
  vy: number;
  placeVariance: number;
  covariance: number;
  speedVariance: number;
}

/** The time from one frame to the next. */
export interface Interval {
  seconds: number;
  /** How far the background has moved. */
  camera: Shift;
  /** How fast this video's objects move, in sides a second. It also makes up for a wrong guess at the frame rate. */
  pace: number;
}

/** That of a square of the same area. */
export const sideOf = ({ width, height }: Size): number => Math.sqrt(width * height);

/** Between two centres, in sides of the first box. */
export const distanceOf = (box: Pose, other: Pose): number =>
  Math.sqrt(
    ((other.centreX - box.centreX) ** 2 + (other.centreY - box.centreY) ** 2) / (box.width * box.height),
  );

export const shifted = <Box extends Pose>(box: Box, { x, y }: Shift): Box => ({
  ...box,
  centreX: box.centreX + x,
  centreY: box.centreY + y,
});

export const zoomed = <Box extends Pose>(box: Box, across: number, down = across): Box => ({
  ...box,
  width: box.width * across,
  height: box.height * down,
});

export function startMotion({ centreX, centreY, width, height, angle }: Pose, pace: number): Motion {
  const [placeVariance, speedVariance] = [TUNING.detectionError ** 2, (TUNING.firstSpeed * pace) ** 2];
  return {
    centreX,
    centreY,
    width,
    height,
    angle,
    vx: 0,
    vy: 0,
    placeVariance,
    covariance: 0,
    speedVariance,
  };
}

/** So many seconds on, in which the background has moved by `camera`. */
export function predicted(motion: Motion, { seconds, camera, pace }: Interval): Motion {
  const { vx, vy, placeVariance, covariance, speedVariance } = motion;
  const noise = TUNING.acceleration * pace ** 2 * seconds;
  return {
    ...shifted(motion, { x: camera.x + vx * seconds, y: camera.y + vy * seconds }),
    placeVariance: placeVariance + seconds * (2 * covariance + seconds * (speedVariance + noise / 3)),
    covariance: covariance + seconds * (speedVariance + noise / 2),
    speedVariance: speedVariance + noise,
  };
}

/** After a measurement of its centre, whose deviation is `error` sides. */
export function corrected(motion: Motion, measured: Pose, error: number): Motion {
  // A measurement that is far off shows that the object has swerved, and that the filter was too sure of itself.
  const unexplained = (distanceOf(motion, measured) / TUNING.swerve) ** 2 - error ** 2;
  const inflation = Math.max(1, unexplained / motion.placeVariance);
  const [placeVariance, covariance] = [inflation * motion.placeVariance, inflation * motion.covariance];
  const [placeGain, speedGain] = [placeVariance, covariance].map(
    (each) => each / (placeVariance + error ** 2),
  );
  const [x, y] = [measured.centreX - motion.centreX, measured.centreY - motion.centreY];
  return {
    ...shifted(motion, { x: placeGain * x, y: placeGain * y }),
    vx: motion.vx + speedGain * x,
    vy: motion.vy + speedGain * y,
    placeVariance: (1 - placeGain) * placeVariance,
    covariance: (1 - placeGain) * covariance,
    speedVariance: inflation * motion.speedVariance - speedGain * covariance,
  };
}
