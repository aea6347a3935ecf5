// From a track's homographies to the matrices that WebGL takes, for a pinhole camera with square pixels.
import { compose, invert, project, scaling, type Matrix, type Point } from '../../base/matrix';
import type { Rect, Size } from '../../base/rectangles';
import { boundsOf } from './layers';
import type { Alignment } from './patch-alignment';
import { fitPoses, refinePose, rigidMotion, type Observations } from './pose';
import { followTilt, type TiltTrack } from './tilt-filter';
import type { Pose } from './types';

// The clipping planes, in widths of the target.
const NEAR = 0.01;
const FAR = 1000;
// Three points at these shares of a length have the variance of an even spread over it.
const GRID = [0.15, 0.5, 0.85];
// Patches overlap, so this many count as one independent observation.
const PATCHES_PER_OBSERVATION = 2;
// In pixels. No alignment is better than this, not even in a frame without noise.
const MIN_NOISE = 0.01;

/** The size of its frames, and the degrees that it sees across their longer side. */
export interface Camera extends Size {
  fov: number;
}

/** From pixels to coordinates about the middle of `area`, with y up and `unit` pixels as 1. */
function centring({ x, y, width, height }: Rect, unit: number): Matrix {
  return scaling(1 / unit, -1 / unit, -(x + (width - 1) / 2) / unit, (y + (height - 1) / 2) / unit);
}

/**
 * `region` is the target's part of its source. The tilt is measured from `alignment` and filtered. The rest is then
 * fitted to `shown`, the homography that is reported, so that the two lie on each other.
 */
export function poseOf(
  region: Rect,
  { width, height, fov }: Camera,
  alignment: Alignment,
  shown: Matrix,
  last?: TiltTrack,
): { pose: Pose; tilt: TiltTrack } {
  const focal = Math.max(width, height) / 2 / Math.tan((fov * Math.PI) / 360);
  const [toPlane, toImage] = [centring(region, region.width), centring({ x: 0, y: 0, width, height }, focal)];
  const [measured, steady] = [alignment.homography, shown].map((map) =>
    compose(toImage, map, invert(toPlane)),
  );

  // A grid over the patches stands in for them.
  const box = boundsOf(alignment.points);
  const points = GRID.flatMap((u) =>
    GRID.map((v): Point => project(toPlane, box.x + u * box.width, box.y + v * box.height)),
  );
  const share = (PATCHES_PER_OBSERVATION * points.length) / alignment.points.length;
  const observe = (homography: Matrix): Observations => ({
    points,
    seen: points.map((point) => project(homography, ...point)),
    variance: share * (Math.max(alignment.noise, MIN_NOISE) / focal) ** 2,
  });

  const tilt = followTilt(fitPoses(measured, observe(measured)), last);
  const start = tilt.history[0].parameters.map((value, i) => tilt.trends[i]?.[0] ?? value);
  const [r, t] = rigidMotion(refinePose(start, observe(steady), 2).parameters);
  const [zScale, zShift] = [(NEAR + FAR) / (NEAR - FAR), (2 * NEAR * FAR) / (NEAR - FAR)];
  return {
    tilt,
    pose: {
      modelView: [r[0], r[3], r[6], 0, r[1], r[4], r[7], 0, r[2], r[5], r[8], 0, ...t, 1],
      projection: [
        (2 * focal) / width,
        0,
        0,
        0,
        0,
        (2 * focal) / height,
        0,
        0,
        0,
        0,
        zScale,
        -1,
        0,
        0,
        zShift,
        0,
      ],
    },
  };
}
