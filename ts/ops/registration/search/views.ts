// The ORB features of a view of a picture. ORB is not affine invariant, so slanted views are simulated: Morel and Yu,
// "ASIFT: A New Framework for Fully Affine Invariant Image Comparison", SIAM J. Imaging Sciences 2009.
import type { Heap } from '../../../backends/wasm/heap';
import { compose, cornersOf, invert, project, scaling, type Matrix } from '../../../base/matrix';
import type { Steps } from '../../../base/tasks';
import { warpGray } from '../../geometry/warp/gray';
import { boundsOf, fromResized, type PyramidLevel } from '../../image/levels';
import { resized } from '../../image/wasm';
import { findFeaturesInSteps, type OrbSettings } from '../../orb/orb';
import { SEARCH } from './tuning';

// ORB ignores a border of 31 pixels.
const MARGIN = 28;
const GROUND = 128;
export const KEYPOINT_LENGTH = 4;

export interface FeatureSet {
  /** For each feature: x and y, its angle in radians and its size, all in the view. */
  keypoints: Float32Array;
  descriptors: Uint8Array;
  toSource: Matrix;
}

/** The direction that is foreshortened, in radians, and how often it is then halved as well. */
export interface Tilt {
  angle: number;
  halvings: number;
}

export function tiltsOf(directions = SEARCH.directions, halvings = 0): Tilt[] {
  return Array.from({ length: directions }, (_, i) => ({ angle: (Math.PI * i) / directions, halvings }));
}

/** The level, scaled to an area of `size` squared and tilted, on a grey ground. */
export function drawView(
  heap: Heap,
  { image, toSource }: PyramidLevel,
  size: number,
  tilt?: Tilt,
): PyramidLevel {
  const { angle, halvings } = tilt ?? { angle: 0, halvings: 0 };
  // The second limit keeps the view of a long, thin picture small.
  const scale = size / Math.max(Math.sqrt(image.width * image.height), image.width / 3, image.height / 3);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const map = compose(scaling(scale * (tilt ? SEARCH.foreshortening : 1), scale), [
    cos,
    sin,
    0,
    -sin,
    cos,
    0,
    0,
    0,
    1,
  ]);
  const { x, y, width, height } = boundsOf(cornersOf(image).map((corner) => project(map, ...corner)));
  const side = MARGIN << halvings;
  const whole = { x: 0, y: 0, width: Math.ceil(width + 2 * side), height: Math.ceil(height + 2 * MARGIN) };
  const toImage = compose(invert(map), scaling(1, 1, x - side, y - MARGIN));
  const view = warpGray(heap, image, toImage, whole, GROUND);
  // Drawing it narrower at once would alias.
  const narrow = { ...whole, width: whole.width >> halvings };
  return {
    image: halvings > 0 ? resized(heap, view, narrow) : view,
    toSource: compose(toSource, toImage, fromResized(whole, narrow)),
  };
}

/** What `draw` allocates is freed. */
export function* featuresOf(
  heap: Heap,
  draw: () => PyramidLevel,
  settings: Partial<OrbSettings>,
): Steps<FeatureSet> {
  yield;
  const mark = heap.mark();
  const { image, toSource } = draw();
  yield;
  const usual = { threshold: SEARCH.contrast, spread: true };
  const found = yield* findFeaturesInSteps(heap, image, { ...usual, ...settings });
  heap.rewind(mark);
  const { x, y, angle, size, descriptors } = found;
  const keypoints = new Float32Array(KEYPOINT_LENGTH * x.length);
  for (let i = 0, at = 0; i < x.length; i++, at += KEYPOINT_LENGTH) {
    keypoints[at] = x[i];
    keypoints[at + 1] = y[i];
    keypoints[at + 2] = (angle[i] * Math.PI) / 180;
    keypoints[at + 3] = size[i];
  }
  return { keypoints, descriptors, toSource };
}
