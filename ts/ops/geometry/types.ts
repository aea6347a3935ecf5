import type { Owned } from '../../base/arrays';
import type { RgbaImage } from '../../base/pixels';
import type { Size } from '../../base/rectangles';
import type { CallOptions, IntoOptions, Points, Source } from '../../input/types';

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
  /** With fewer inliers the result is `null`. Default: 15 with `matches`, else none: noise can put each of a few right pairs past the threshold. */
  minInliers?: number;
  /** A whole number that decides which samples are drawn. The same call gives the same result. Default: 0. */
  seed?: number;
}

/** A map from one list of points to another. */
export interface Transform {
  /**
   * Nine numbers, row by row, that map `from` to `to`. The last is 1. It is -1 if the horizon parts the origin from
   * the inliers, which so keep a positive third coordinate, and 0 if the origin is on the horizon.
   */
  matrix: number[];
  /** For each match, or each point without `matches`: 1 if `matrix` fits it within the threshold, else 0. */
  inliers: Owned<Uint8Array>;
  /** How many inliers there are. */
  inlierCount: number;
}

/** Where `transformPoints` sends points, in the order given. It is a point list. */
export interface TransformedPoints {
  /** The length of each array. */
  count: number;
  /** Pixels from the left; 0 where the point is not found. */
  x: Owned<Float64Array>;
  /** Pixels from the top; 0 where the point is not found. */
  y: Owned<Float64Array>;
  /** 0 for a point that was skipped or lies beyond the horizon, else 1. */
  found: Owned<Uint8Array>;
}

/** Options of `warp`, which need a size or `onto`. An image, or the result of `findPage`, serves as these: its size is taken. */
export type WarpOptions = WarpSettings & (Size | { onto: Source });

/** The fields of `WarpOptions`. */
export interface WarpSettings extends CallOptions, IntoOptions<RgbaImage> {
  /** The width of the result, from 1 to 16,384 pixels. Default: that of `onto`, without which it is needed. */
  width?: number;
  /** Its height, with the same limits and default. */
  height?: number;
  /** An image to draw over, which sets the size. It is not changed, unless it is also `into`. Default: none. */
  onto?: Source;
  /** The source fades in from its edges over this many pixels of the result. Default: 0. */
  feather?: number;
}

/** Finding the map between two views, and applying it. */
export interface GeometryOperations {
  /**
   * The transform that most pairs agree on (by LO-RANSAC), refined on those. Where least squares over all pairs
   * keeps more of them, or its errors look like noise and not like outliers, it is that fit. It is `null` when the
   * inliers are too few, no more than chance would give, or on one line (which only a similarity allows). It is also
   * `null` when they lie in one strip or corner of the area that the two lists share, as on a letterhead or a stamp.
   * With `matches`, a strip over 12 times as long as it is wide is found only if one list is of a picture that
   * narrow, as of a ruler. For whole images, `align` does better.
   */
  findTransform(from: Points, to: Points, options?: TransformOptions): Promise<Transform | null>;
  /**
   * The source in colour, moved by `matrix`: nine numbers, row by row, from source to output pixels. It is
   * bilinear, and smooths first in any direction that shrinks by more than 1.2. Alpha is kept, and
   * pixels whose centres miss the source are transparent black. If the horizon crosses the source, the side on which
   * the output lies is drawn. If it crosses the output too, the side that is not mirrored is drawn, unless the other
   * fills over twice as much. Beside the result, it holds about 20 MB, whatever the source's size. A
   * long call on raw pixels, which may change meanwhile, also holds the part that it samples.
   */
  warp(source: Source, matrix: ArrayLike<number>, options: WarpOptions): Promise<RgbaImage>;
}
