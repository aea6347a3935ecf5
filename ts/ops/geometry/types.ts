import type { Owned } from '../../base/arrays';
import type { RgbaImage } from '../../base/pixels';
import type { Size } from '../../base/rectangles';
import type { CallOptions, IntoOptions, Points, Source } from '../../input/types';

/** Which points belong together, as `match` gives them. */
export interface PointPairs {
  /** For each pair, its index in `from` (`query`) and in `to` (`train`). */
  query: ArrayLike<number>;
  /** For each pair, its index in `from` (`query`) and in `to` (`train`). */
  train: ArrayLike<number>;
  /** Pairs with a smaller distance are tried more often. Default: those that come first are. */
  distance?: ArrayLike<number>;
}

/** Options of `findTransform`. */
export interface TransformOptions extends CallOptions {
  /** Default: points are paired by index, and the lists must be equally long. */
  matches?: PointPairs;
  /** These need 4, 3 and 2 pairs. A similarity turns, scales evenly and shifts. Default: `'homography'`. */
  model?: 'homography' | 'affine' | 'similarity';
  /** An inlier lands within this many pixels of its partner; above 0. Default: 3. */
  threshold?: number;
  /** With fewer, the result is `null`. Default: 15 with `matches`, and otherwise no limit. */
  minInliers?: number;
  /** A whole number that decides which samples are drawn. Default: 0. */
  seed?: number;
}

/** The result of `findTransform`. */
export interface Transform {
  /**
   * The map from `from` to `to`. Its last entry is 1, or −1 if the origin lies beyond the horizon, or 0 if it lies on
   * it.
   */
  matrix: number[];
  /** For each pair, 1 if it is an inlier and otherwise 0. */
  inliers: Owned<Uint8Array>;
  /** How many inliers there are. */
  inlierCount: number;
}

/** A point list, in the order given. */
export interface TransformedPoints {
  /** The length of each array. */
  count: number;
  /** The position, or 0 if the point is not found. */
  x: Owned<Float64Array>;
  /** The position, or 0 if the point is not found. */
  y: Owned<Float64Array>;
  /** 0 for a point that was skipped or lies beyond the horizon, else 1. */
  found: Owned<Uint8Array>;
}

/** `warp` needs a size or `onto`. An image or a `Page` serves as the size. */
export type WarpOptions = WarpSettings & (Size | { onto: Source });

/** Options of `warp`. */
export interface WarpSettings extends CallOptions, IntoOptions<RgbaImage> {
  /** Of the result, from 1 to 16,384 pixels. Default: that of `onto`. */
  width?: number;
  /** Of the result, from 1 to 16,384 pixels. Default: that of `onto`. */
  height?: number;
  /** An image to draw over. It is not changed, unless it is also `into`. Default: none. */
  onto?: Source;
  /** The source fades in from its edges over this many pixels of the result. Default: 0. */
  feather?: number;
}

/** Finding the map between two views, and applying it. */
export interface GeometryOperations {
  /**
   * The transform that most pairs agree on, by LO-RANSAC, or the least-squares fit of all if that keeps more or their
   * errors look like noise. For whole images, `align` does better.
   *
   * It is `null` when the inliers are no more than chance would give, lie on one line (which only a similarity
   * allows), or lie in one strip or corner of the area that the lists share. With `matches`, a strip over 12 times as
   * long as it is wide counts only if one list is that narrow too.
   */
  findTransform(from: Points, to: Points, options?: TransformOptions): Promise<Transform | null>;
  /**
   * The source in colour, moved by a `matrix` from source to output pixels. It is bilinear, and smooths any direction
   * that shrinks by more than 1.2. Alpha is kept, and what lies outside the source is transparent black. Beside the
   * result it holds about 20 MB, and a long call copies the raw pixels that it samples.
   *
   * If the horizon crosses the source, the side on which the output lies is drawn. If it crosses the output too, the
   * unmirrored side is drawn, unless the other fills over twice as much.
   */
  warp(source: Source, matrix: ArrayLike<number>, options: WarpOptions): Promise<RgbaImage>;
}
