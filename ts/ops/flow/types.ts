import type { Owned } from '../../base/arrays';
import type { Points, ReadOptions, Source } from '../../input/types';

/** `region` and `maxSide` apply to both images. */
export interface FlowOptions extends ReadOptions {
  /** From 3 to 63 pixels, after `maxSide`. Default: 21. */
  windowSize?: number;
  /** Pyramid levels, from 1 to 64; each doubles the reach. Only those larger than the window are used. Default: 4. */
  levels?: number;
  /**
   * Follows each point back, and loses it unless it lands within 1 pixel of its start, after `maxSide`. Default:
   * true.
   */
  backCheck?: boolean;
  /** Where the search for each point starts in `next`. Default, and for a skipped entry: where the point was. */
  guess?: Points;
}

/** A point list of where the points went, in their order. */
export interface Flow {
  /** The length of each array. */
  count: number;
  /** The position, in source pixels. A lost point stays where it was, and a skipped one is at 0. */
  x: Owned<Float32Array>;
  /** The position, in source pixels. A lost point stays where it was, and a skipped one is at 0. */
  y: Owned<Float32Array>;
  /** 0 if it was skipped, lacked texture, failed the back check or left the image or region. Otherwise 1. */
  found: Owned<Uint8Array>;
  /** The mean absolute difference between its two windows, in grey levels, or 0 if it was not found. */
  error: Owned<Float32Array>;
}

/** Following points from frame to frame. */
export interface FlowOperations {
  /**
   * Follows points between two images of one size, by pyramidal Lucas–Kanade. In a loop over video up to 4K, each
   * frame's pyramid is built once.
   */
  flow(previous: Source, next: Source, points: Points, options?: FlowOptions): Promise<Flow>;
}
