import type { Owned } from '../../base/arrays';
import type { ReadOptions, Source } from '../../input/types';

/** Options of `fast`. */
export interface FastOptions extends ReadOptions {
  /** Nine ring pixels in a row must differ from the centre by more grey levels than this, 0 to 255. Default: 10. */
  threshold?: number;
  /** Keeps only corners that score above all eight neighbours. Default: true. */
  suppress?: boolean;
  /**
   * A source of the same size. Corners on its black pixels are dropped, after suppression. Its transparent pixels
   * do the opposite of most of its paint: on a cleared canvas, paint what you want in white, or what you do not
   * want in black. Default: none.
   */
  mask?: Source;
  /** Keeps this many of the strongest; among equals, the earliest. Default: no limit. */
  maxCorners?: number;
  /** Spreads the corners that `maxCorners` keeps: the cells of a grid give their strongest in turn. Default: false. */
  spread?: boolean;
  /** How many levels of `pyramid` to search, from 1 to 64. Default: 1. */
  levels?: number;
}

/** Options of `goodFeatures`. */
export interface GoodFeatureOptions extends ReadOptions {
  /** `Infinity` keeps all. Default: 500. */
  maxCorners?: number;
  /** A corner must score more than this share of the best score: above 0, and at most 1. Default: 0.01. */
  quality?: number;
  /** The least distance from a stronger corner. Default: 10. */
  minDistance?: number;
  /** The side of the square over which gradients are summed, from 2 to 31. Default: 3. */
  blockSize?: number;
  /** The score: the smaller eigenvalue of the gradients' moments, or Harris's response. Default: `'shi-tomasi'`. */
  method?: 'shi-tomasi' | 'harris';
  /** The weight of the squared trace in Harris's response, from 0 to 0.25. Default: 0.04. */
  k?: number;
  /** As for `fast`. The best score is sought within it. Default: none. */
  mask?: Source;
  /** Moves each corner, by at most 5 pixels on each axis, to where its edges meet. Default: false. */
  subpixel?: boolean;
}

/** Points of interest. It is a point list, and still serves after JSON. */
export interface Keypoints {
  /** The length of each array. */
  count: number;
  /** The position, in source pixels. */
  x: Owned<Float32Array>;
  /** The position, in source pixels. */
  y: Owned<Float32Array>;
  /**
   * From `fast`, the highest threshold at which it is a corner. From `orb`, its Harris response. From `goodFeatures`,
   * the score of its `method`.
   */
  score: Owned<Float32Array>;
  /** Its pyramid level. */
  level: Owned<Uint8Array>;
}

/** Finding corners. */
export interface CornerOperations {
  /** Every FAST-9/16 corner, by level and then in raster order. */
  fast(source: Source, options?: FastOptions): Promise<Keypoints>;
  /** Corners that are good to follow with `flow`, strongest first. */
  goodFeatures(source: Source, options?: GoodFeatureOptions): Promise<Keypoints>;
}
