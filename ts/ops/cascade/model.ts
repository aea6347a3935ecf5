import { CascadeHaarFeature, CascadeLbpFeature } from '../../../cpp/built/interface';
import { atFirstUse } from '../../base/first-use';

/** The numbers of a feature: a Haar feature's tilt and three weighted rectangles, or an LBP feature's cell. */
export const FEATURE_LENGTH = { haar: CascadeHaarFeature.bytes / 4, lbp: CascadeLbpFeature.bytes / 4 };

/** The numbers of a node's test: a threshold, or a set of 256 patterns. */
export const TEST_LENGTH = { haar: 1, lbp: 8 } as const;

/**
 * A private copy of a `Cascade`, whose fields it shares. A kernel can rely on this:
 *
 * - The window is 3 to 256 pixels a side, so that a rectangle's sum is below 2²⁴ and the squared sum of the
 *   window, inset by one pixel, is below 2³².
 * - There are 1 to 1,000 stages, 1 to 100,000 nodes and 1 to 100,000 features. No stage is empty, and a tree
 *   has 1 to 255 nodes.
 * - In a tree, each leaf and each node but the first is the child of exactly one earlier node. A stump's left
 *   leaf is its first.
 * - Every corner of every rectangle, tilted or not, lies in [0, width] × [0, height], at whole coordinates.
 *   A Haar rectangle may be empty; an LBP cell is not.
 * - No weight, threshold or leaf exceeds 10⁹ in size.
 */
export interface CheckedCascade {
  version: 1;
  featureType: 'haar' | 'lbp';
  width: number;
  height: number;
  stageSizes: Int32Array;
  stageThresholds: Float32Array;
  treeSizes: Int32Array;
  children: Int32Array;
  nodeFeatures: Int32Array;
  /** Floats for Haar, integers for LBP. */
  nodeTests: Float32Array | Int32Array;
  leaves: Float32Array;
  features: Float32Array;
}

export const hasTilted = /* @__PURE__ */ atFirstUse(
  ({ featureType, features }: CheckedCascade): boolean =>
    featureType === 'haar' && features.some((value, i) => i % FEATURE_LENGTH.haar === 0 && value === 1),
);

/** A sum of leaves below this fails the stage. OpenCV lowers each threshold a little, in f32. */
export function passMark({ stageThresholds }: CheckedCascade, stage: number): number {
  return Math.fround(stageThresholds[stage] - Math.fround(1e-5));
}
