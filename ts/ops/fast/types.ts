import type { Owned } from '../../base/arrays';
import type { ReadOptions, Source } from '../../input/types';

/** Options of `fast`. */
export interface FastOptions extends ReadOptions {
  /** Nine ring pixels in a row must differ from the centre by more grey levels than this, 0 to 255. Default: 10. */
  threshold?: number;
  /** Keep only corners that score above all eight neighbours. Default: true. */
  suppress?: boolean;
  /**
   * A source of the same size. Corners on its black pixels are dropped, after suppression. Its transparent pixels
   * do the opposite of most of its paint: on a cleared canvas, paint what you want in white, or what you do not
   * want in black. Default: none.
   */
  mask?: Source;
  /** Keep this many of the strongest; among equals, the earliest. Default: no limit. */
  maxCorners?: number;
  /**
   * Evens out the corners that `maxCorners` keeps: the cells of a grid give their strongest in turn. Default: false,
   * which takes the strongest wherever they are.
   */
  spread?: boolean;
  /** How many levels of the `'opencv'` pyramid to search, from 1 to 64. Default: 1. */
  levels?: number;
}

/** Options of `goodFeatures`. */
export interface GoodFeatureOptions extends ReadOptions {
  /** Keep this many of the strongest, or with `Infinity`, all. Default: 500. */
  maxCorners?: number;
  /** A corner must score more than this share of the best pixel's score: above 0, and at most 1. Default: 0.01. */
  quality?: number;
  /** A corner is dropped if it lies closer than this to a stronger one, in source pixels. Default: 10. */
  minDistance?: number;
  /** The side of the square over which gradients are summed, from 2 to 31. Default: 3. */
  blockSize?: number;
  /**
   * The score: the smaller eigenvalue of the gradients' moments, as OpenCV's `cornerMinEigenVal`, or Harris's response,
   * as `cornerHarris`. Default: `'shi-tomasi'`.
   */
  method?: 'shi-tomasi' | 'harris';
  /** The weight of the squared trace in Harris's response, from 0 to 0.25. Default: 0.04. */
  k?: number;
  /** A source of the same size, read as the mask of `fast` is. The best pixel is the best that it keeps. Default: none. */
  mask?: Source;
  /**
   * Then moves each corner, by at most 5 pixels on each axis, to where the edges round it meet. This is OpenCV's
   * `cornerSubPix` with a `winSize` of 5, to within 0.05 pixels wherever that settles. Default: false.
   */
  subpixel?: boolean;
}

/** Points of interest, as parallel arrays. It is a point list, and plain data that still serves after JSON. */
export interface Keypoints {
  /** The length of each array. */
  count: number;
  /** Source pixels from the left. */
  x: Owned<Float32Array>;
  /** Source pixels from the top. */
  y: Owned<Float32Array>;
  /**
   * From `fast`, the highest threshold at which the point is still a corner. From `orb`, its Harris response. From
   * `goodFeatures`, the score of its `method`.
   */
  score: Owned<Float32Array>;
  /** The pyramid level at which it was found. */
  level: Owned<Uint8Array>;
}

/** Finding corners. */
export interface CornerOperations {
  /** Every FAST-9/16 corner, by level and then in raster order. */
  fast(source: Source, options?: FastOptions): Promise<Keypoints>;
  /**
   * Corners that are good to follow with `flow`, strongest first, as by OpenCV's `goodFeaturesToTrack`. Scores are within a
   * millionth of the best one of OpenCV's, so only corners whose scores all but tie can differ.
   */
  goodFeatures(source: Source, options?: GoodFeatureOptions): Promise<Keypoints>;
}
