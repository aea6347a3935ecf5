// ORB features as the tracker keeps them, for targets and for frames.
import type { Heap } from '../../backends/wasm/heap';
import { determinant } from '../../base/matrix';
import { findFeatures } from '../orb/orb';
import type { PyramidLevel } from '../image/levels';

const FAST_THRESHOLD = 12;
export const KEYPOINT_LENGTH = 4;

export interface FeatureSet {
  /** For each feature: x and y, its angle in radians and its size, all in the source. */
  keypoints: Float32Array;
  descriptors: Uint8Array;
}

/** `toSource` must be affine. Of a tilted view it gives the mean scale, and the turn that is left beside the tilt. */
export function featuresOf(
  heap: Heap,
  { image, toSource: m }: PyramidLevel,
  maxFeatures: number,
  orbLevels: number,
): FeatureSet {
  const { count, x, y, angle, size, descriptors } = findFeatures(heap, image, {
    maxFeatures,
    levels: orbLevels,
    threshold: FAST_THRESHOLD,
    spread: true,
  });
  const [turn, scale] = [Math.atan2(m[3] - m[1], m[0] + m[4]), Math.sqrt(determinant(m))];
  const keypoints = new Float32Array(KEYPOINT_LENGTH * count);
  for (let i = 0, at = 0; i < count; i++, at += KEYPOINT_LENGTH) {
    keypoints[at] = m[0] * x[i] + m[1] * y[i] + m[2];
    keypoints[at + 1] = m[3] * x[i] + m[4] * y[i] + m[5];
    keypoints[at + 2] = (angle[i] * Math.PI) / 180 + turn;
    keypoints[at + 3] = size[i] * scale;
  }
  return { keypoints, descriptors };
}
