// From a track's homographies to the matrices that WebGL takes, for a pinhole camera with square pixels.
import type { Heap } from '../../backends/wasm/heap';
import type { Matrix } from '../../base/matrix';
import type { Size } from '../../base/rectangles';
import { boundsOf } from '../image/levels';
import type { Recognition } from './recognise';
import { planeOf } from './target';
import type { Pose } from './types';
import { followPose } from './wasm/pose';

// In degrees across the longer side of a phone's or a webcam's whole frame, which is at least this much the longer.
const USUAL_FOV = 65;
const MIN_ELONGATION = 1.2;
// The clipping planes, in widths of the target.
const NEAR = 0.01;
const FAR = 1000;

/** The size of its frames, and the degrees that it sees across their longer side. */
export interface Camera extends Size {
  fov?: number;
}

/** What is reported of a target, and what the filters remember for its next frame. */
export interface Report {
  steady: Matrix;
  pose: Pose;
  state: Float64Array;
}

/** In pixels. No camera's own frame is nearly square, so such a one is taken for the middle of a stream of 16:9. */
function focalLengthOf({ width, height, fov }: Camera): number {
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  const isCropped = fov === undefined && long < MIN_ELONGATION * short;
  return (isCropped ? (16 / 9) * short : long) / 2 / Math.tan(((fov ?? USUAL_FOV) * Math.PI) / 360);
}

export function reportOf(heap: Heap, camera: Camera, recognition: Recognition, last?: Report): Report {
  const { target, homography, points, noise, fit } = recognition;
  const focal = focalLengthOf(camera);
  const [toPlane, toImage] = [planeOf(target.region), planeOf({ ...camera, x: 0, y: 0 }, focal)];
  const input = { homography, toPlane, toImage, patches: points.length, noise, ...boundsOf(points) };
  const { steady, modelView, state } = followPose(heap, input, fit, last?.state);
  const [x, y] = [(2 * focal) / camera.width, (2 * focal) / camera.height];
  const [z, shift] = [(NEAR + FAR) / (NEAR - FAR), (2 * NEAR * FAR) / (NEAR - FAR)];
  const projection = [x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, -1, 0, 0, shift, 0];
  return { steady, pose: { modelView, projection }, state };
}
