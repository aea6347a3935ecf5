import type { ReadOptions, RegionOptions, Source } from '../../../input/types';

/** Options of `houghLines`. */
export interface HoughLinesOptions extends RegionOptions {
  /** The fewest edge pixels along a segment, from 2 to 16,384. Default: more than clutter could line up by chance. */
  threshold?: number;
  /** Default: the square root of the image's diagonal, which is 28 at 640×480. */
  minLength?: number;
  /**
   * The longest gap in a segment, up to 16,384, or 32 between lone dots. Default: half the default `minLength`, if
   * enough of the line follows.
   */
  maxGap?: number;
}

/** A straight segment. */
export interface Segment {
  /** Its ends, in either order. */
  x1: number;
  /** Its ends, in either order. */
  y1: number;
  /** Its ends, in either order. */
  x2: number;
  /** Its ends, in either order. */
  y2: number;
}

/** Options of `houghCircles`. */
export interface HoughCirclesOptions extends ReadOptions {
  /** Default: 5, or 1/200 of the shorter side if that is more. Circles under 4 pixels are seldom found. */
  minRadius?: number;
  /** Default: no limit. */
  maxRadius?: number;
  /** Of two circles whose centres are closer, the better is kept. Default: 0, which keeps concentric ones. */
  minDistance?: number;
}

/** The result of `houghCircles`. */
export interface FoundCircle {
  /** Its centre. */
  x: number;
  /** Its centre. */
  y: number;
  /** To the edge of a disc, or to the middle of a ring's stroke. */
  radius: number;
  /** From 0 to 1: how much of its outline is there, and how round that is. */
  score: number;
}

/** Finding lines and circles. */
export interface HoughOperations {
  /**
   * The straight segments of an edge image, such as `canny` gives, longest first. Any pixel but black is an edge. A
   * stroke up to 10 pixels thick gives one segment, along its middle.
   */
  houghLines(source: Source, options?: HoughLinesOptions): Promise<Segment[]>;
  /**
   * The discs and rings in a picture, best first. It needs no blur or edges. About half of a circle must show, and
   * more of a small one.
   */
  houghCircles(source: Source, options?: HoughCirclesOptions): Promise<FoundCircle[]>;
}
