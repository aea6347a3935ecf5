import type { ModelDefaults } from '../detect/types';

/**
 * A boosted cascade, as `parseCascade` returns it: flat lists of numbers that survive `structuredClone` and
 * JSON. Stages, trees, nodes and leaves each follow one another in order.
 */
export interface Cascade {
  /** The version of this layout. */
  version: 1;
  /** Haar rectangles, or local binary patterns. */
  featureType: 'haar' | 'lbp';
  /** The width of the window that it was trained on, in pixels. */
  width: number;
  /** The height of that window, in pixels. */
  height: number;
  /** For each stage, how many trees it has. */
  stageSizes: ArrayLike<number>;
  /** For each stage, the sum of leaves that passes it, as in the file. */
  stageThresholds: ArrayLike<number>;
  /** For each tree, how many nodes it has. It has one leaf more. */
  treeSizes: ArrayLike<number>;
  /** For each node, its left and its right child: a later node of its tree if positive, else leaf `-child`. */
  children: ArrayLike<number>;
  /** For each node, the index of its feature. */
  nodeFeatures: ArrayLike<number>;
  /** For each node, its threshold (Haar) or the eight signed 32-bit words of its set of patterns (LBP). */
  nodeTests: ArrayLike<number>;
  /** For each leaf, its value. */
  leaves: ArrayLike<number>;
  /**
   * Haar: 16 numbers a feature, which are 1 if it is tilted, then x, y, width, height and weight of three
   * rectangles, the last all zero if unused. LBP: x, y, width and height of the top left of its nine cells.
   */
  features: ArrayLike<number>;
  /** How it is best used. Default: none, so that `detect` gives OpenCV's answers. */
  defaults?: ModelDefaults;
}
