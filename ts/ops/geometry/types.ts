import type { RgbaImage } from '../../base/pixels';
import type { Size } from '../../base/rectangles';
import type { CallOptions, IntoOptions, PointList, Source } from '../../input/types';

/** Which points belong together. The result of `match` is one. */
export interface PointPairs {
  /** For each pair, the index of its point in `from`. */
  query: ArrayLike<number>;
  /** For each pair, the index of its point in `to`. */
  train: ArrayLike<number>;
  /** Pairs with a smaller distance are tried more often. Default: those that come first are. */
  distance?: ArrayLike<number>;
}

/** Options of `findTransform`. */
export interface TransformOptions extends CallOptions {
  /** Default: points are paired by index, and the lists must be equally long. */
  matches?: PointPairs;
  /** A similarity turns, scales evenly and shifts. They take 4, 3 and 2 pairs to fix. Default: `'homography'`. */
  model?: 'homography' | 'affine' | 'similarity';
  /** An inlier lands within this many pixels of its partner in `to`; above 0. Default: 3. */
  threshold?: number;
  /** With fewer inliers the result is `null`. Default: 15 with `matches`, else as many as fix the model. */
  minInliers?: number;
  /** A whole number that decides which samples are drawn. The same call gives the same result. Default: 0. */
  seed?: number;
}

/** A map from one list of points to another. */
export interface Transform {
  /** Nine numbers, row by row, that map `from` to `to`. The last is 1, unless the origin maps to infinity. */
  matrix: number[];
  /** For each match, or each point without `matches`: 1 if `matrix` fits it within the threshold, else 0. */
  inliers: Uint8Array<ArrayBuffer>;
  /** How many inliers there are. */
  inlierCount: number;
}

/** The size of the result of `warp`, from 1 to 16,384 pixels a side. */
export interface WarpOptions extends Size, CallOptions, IntoOptions<RgbaImage> {}

/** Finding the map between two views, and applying it. */
export interface GeometryOperations {
  /**
   * The transform that most pairs agree on, refined on those. It is `null` when they are too few, no more
   * than chance would give, or on one line (which only a similarity allows).
   */
  findTransform(from: PointList, to: PointList, options?: TransformOptions): Promise<Transform | null>;
  /**
   * The source in colour, moved by `matrix`: nine numbers, row by row, from source to output pixels. It is
   * bilinear, and smooths first in any direction that shrinks by more than 1.2. Pixels whose centres miss the
   * source are transparent black. If the horizon crosses the source, the side that would be mirrored is left out.
   */
  warp(source: Source, matrix: ArrayLike<number>, options: WarpOptions): Promise<RgbaImage>;
}
