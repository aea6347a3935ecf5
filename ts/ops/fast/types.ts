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

/** Points of interest, as parallel arrays. It is a point list, and plain data that still serves after JSON. */
export interface Keypoints {
  /** The length of each array. */
  count: number;
  /** Source pixels from the left. */
  x: Owned<Float32Array>;
  /** Source pixels from the top. */
  y: Owned<Float32Array>;
  /** From `fast`, the highest threshold at which the point is still a corner. From `orb`, its Harris response. */
  score: Owned<Float32Array>;
  /** The pyramid level at which it was found. */
  level: Owned<Uint8Array>;
}

/** Finding corners. */
export interface CornerOperations {
  /** Every FAST-9/16 corner, by level and then in raster order. */
  fast(source: Source, options?: FastOptions): Promise<Keypoints>;
}
