// From a track's homographies to the matrices that WebGL takes, for a pinhole camera with square pixels.
import type { Heap } from '../../backends/wasm/heap';
import { compose, invert, project, scaling, type Matrix, type Point } from '../../base/matrix';
import type { Rect, Size } from '../../base/rectangles';
import { boundsOf } from '../image/levels';
import { productsOf } from '../geometry/least-squares';
import { sweep } from '../geometry/wasm';
import type { Registration } from '../registration/patch-alignment';
import { poseAt, tiltSignsOf, type MapError } from '../geometry/planar-pose';
import { planeOf } from './target';
import { followTilt, type TiltHistory } from './tilt-filter';
import type { Pose } from './types';

// In degrees across the longer side of a phone's or a webcam's whole frame, which is at least this much the longer.
const USUAL_FOV = 65;
const MIN_ELONGATION = 1.2;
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
  fov?: number;
}

/** In pixels. No camera's own frame is nearly square, so such a one is taken for the middle of a stream of 16:9. */
function focalLengthOf({ width, height, fov }: Camera): number {
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  const isCropped = fov === undefined && long < MIN_ELONGATION * short;
  return (isCropped ? (16 / 9) * short : long) / 2 / Math.tan(((fov ?? USUAL_FOV) * Math.PI) / 360);
}

/**
 * `region` is the target's part of its source. The tilt is measured from `alignment` and filtered. The rest is then
 * fitted to `shown`, the homography that is reported, so that the two lie on each other.
 */
export function poseOf(
  heap: Heap,
  region: Rect,
  camera: Camera,
  alignment: Registration,
  shown: Matrix,
  last?: TiltHistory,
): { pose: Pose; tilt: TiltHistory } {
  const { width, height } = camera;
  const focal = focalLengthOf(camera);
  const [toPlane, toImage] = [planeOf(region), planeOf({ x: 0, y: 0, width, height }, focal)];
  const [measured, steady] = [alignment.homography, shown].map((map) =>
    compose(toImage, map, invert(toPlane)),
  );

  // A grid over the patches stands in for them.
  const box = boundsOf(alignment.points);
  const points = GRID.flatMap((u) =>
    GRID.map((v): Point => project(toPlane, box.x + u * box.width, box.y + v * box.height)),
  );
  const share = (PATCHES_PER_OBSERVATION * points.length) / alignment.points.length;
  const deviation = (Math.sqrt(share) * Math.max(alignment.noise, MIN_NOISE)) / focal;
  const error = alignment.error
    ? { ...alignment.error, toLocal: compose(alignment.error.toLocal, invert(toImage)) }
    : errorOf(heap, measured, points, deviation);

  const tilt = followTilt(heap, tiltSignsOf(heap, measured, error), last);
  const [r, t] = poseAt(heap, tilt.tilt, steady, points);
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

/** Of a homography that is fitted to these points, each of which is seen with this error. */
function errorOf(heap: Heap, homography: Matrix, points: Point[], deviation: number): MapError {
  const columns = homography.slice(1).map((): number[] => []);
  for (const point of points) {
    const projected = [...project(homography, ...point), 1];
    columns.forEach((column, i) => {
      for (const axis of [0, 1])
        column.push(
          (projected[i % 3] * (i < 6 ? Number(axis === ((i / 3) | 0)) : -projected[axis])) / deviation,
        );
    });
  }
  return { toLocal: scaling(1), covariance: sweep(heap, productsOf(columns)) };
}
