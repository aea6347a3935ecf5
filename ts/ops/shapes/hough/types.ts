import type { ReadOptions, RegionOptions, Source } from '../../../input/types';

/** Options of `houghLines`. */
export interface HoughLinesOptions extends RegionOptions {
  /**
   * The fewest edge pixels along a segment, from 2 to 16,384. A thick stroke counts as a thin one. Default: more than
   * the clutter beside it could line up by chance.
   */
  threshold?: number;
  /** The shortest segment, in pixels. Default: the root of the image's diagonal, which is 28 at 640×480. */
  minLength?: number;
  /**
   * The most pixels in a row that a segment may lack, up to 16,384. Lone dots must lie within 32 pixels of each other.
   * Default: half of the default `minLength`, and a gap is crossed only if enough of the line follows.
   */
  maxGap?: number;
}

/** A straight segment, in source pixels. Either end may come first. */
export interface Segment {
  /** Its start, from the left. */
  x1: number;
  /** Its start, from the top. */
  y1: number;
  /** Its end, from the left. */
  x2: number;
  /** Its end, from the top. */
  y2: number;
}

/** Options of `houghCircles`. Lengths are in source pixels. */
export interface HoughCirclesOptions extends ReadOptions {
  /** Default: 5, or 1/200 of the shorter side if that is more. Circles under 4 pixels are seldom found. */
  minRadius?: number;
  /** Default: no limit. */
  maxRadius?: number;
  /** Of two circles whose centres are closer than this, the better is kept. Default: 0, which keeps concentric ones. */
  minDistance?: number;
}

/** A circle that was found, in source pixels. */
export interface FoundCircle {
  /** Its centre, from the left. */
  x: number;
  /** Its centre, from the top. */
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
   * stroke up to 10 pixels thick gives one segment, along its middle, and curves give none. It does the job of OpenCV's
   * `HoughLinesP`, with nothing random.
   */
  houghLines(source: Source, options?: HoughLinesOptions): Promise<Segment[]>;
  /**
   * The discs and rings in a picture, best first. About half of a circle must show, and more of a small one. It does
   * the job of OpenCV's `HoughCircles`, and blurs the picture and chooses its thresholds by itself.
   */
  houghCircles(source: Source, options?: HoughCirclesOptions): Promise<FoundCircle[]>;
}
