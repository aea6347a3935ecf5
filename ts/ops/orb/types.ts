import type { Owned } from '../../base/arrays';
import type { CallOptions, Points, ReadOptions, Source } from '../../input/types';
import type { Keypoints } from '../fast/types';

/** Options of `harris`. */
export interface HarrisOptions extends CallOptions {
  /**
   * Whose definition. `'opencv'` is that of OpenCV's ORB: Sobel derivatives, and positions rounded half to
   * even. `'arrayfire'` takes central differences, rounds halves up, and needs room for the patch at any
   * rotation. Default: `'opencv'`.
   */
  variant?: 'opencv' | 'arrayfire';
  /** The side of the square that is summed, 1 to 45 pixels. `scales` do not change it. Default: 7. */
  blockSize?: number;
  /** The weight of the squared trace, 0 to 1. Default: 0.04. */
  k?: number;
  /** The side of a feature at scale 1, in whole pixels. Default: 31. */
  patchSize?: number;
  /** One positive factor a point, which multiplies its position and its size. Default: all 1. */
  scales?: ArrayLike<number>;
}

/** The result of `harris`, parallel to its points. */
export interface HarrisResponses {
  /**
   * Positive at a corner, negative along an edge. It is NaN for a skipped point and for one too near the
   * border: where the block and one more pixel do not fit, or, for `'arrayfire'`, within ⌈size / √2⌉ pixels.
   */
  score: Owned<Float32Array>;
  /** `patchSize` × scale, in pixels. For `'arrayfire'` it is made odd: 2⌊that / 2⌋ + 1. */
  size: Owned<Float32Array>;
}

/** Options of `orb`. */
export interface OrbOptions extends ReadOptions {
  /**
   * How many features to share out among the levels, 1 to 10,000,000. As in OpenCV, what a level cannot fill
   * is lost, and features that tie with a level's weakest all stay, so a repeating pattern can give more.
   * Default: 500.
   */
  maxFeatures?: number;
  /** Pyramid levels, 1 to 32, level 0 included. Default: 8. */
  levels?: number;
  /** The ratio of each level's sides to the next's, 1.01 to 4. Default: 1.2. */
  scaleFactor?: number;
  /** FAST's threshold, 0 to 255 grey levels. Default: 20. */
  threshold?: number;
  /**
   * A source of the same size, which is not black where features may lie. Transparent pixels count as in `fast`.
   * As in OpenCV it shrinks with the levels, and what it excludes grows by about a pixel at each. Default: everywhere.
   */
  mask?: Source;
  /**
   * Evens the features out: the cells of a grid over each level give their strongest corners in turn. Ties do
   * not exceed a level's share. Default: false, which takes the strongest wherever they are, as OpenCV does.
   */
  spread?: boolean;
}

/** Oriented keypoints with their descriptors, by level and then in raster order. It is plain data. */
export interface Features extends Keypoints {
  /** Degrees clockwise from the x axis, 0 to 360. */
  angle: Owned<Float32Array>;
  /** The diameter of the described patch, in source pixels. */
  size: Owned<Float32Array>;
  /** 32 bytes a feature, interchangeable with those of OpenCV's ORB. */
  descriptors: Owned<Uint8Array>;
}

/** What `match` needs of `Features`, so that they may come from storage or from OpenCV. */
export interface Descriptors {
  /** 32 bytes a feature: in one run, or as an array with a row for each. */
  descriptors: Uint8Array | Uint8ClampedArray | readonly number[] | readonly ArrayLike<number>[];
  /** The number of features, which is checked if it is there. */
  count?: number;
}

/** Options of `match`. A match must pass all three. */
export interface MatchOptions extends CallOptions {
  /**
   * Keeps a match whose distance is at most this times the second nearest's, or that has no second. Two at
   * distance 0 are a tie, and fail. Above 0 and at most 1, which keeps all. Default: 0.8.
   */
  ratio?: number;
  /** Keeps a match only if its feature of `a` is also the nearest to its feature of `b`. Default: false. */
  crossCheck?: boolean;
  /** Keeps a match that differs in at most this many of its 256 bits. Default: no limit. */
  maxDistance?: number;
}

/** Pairs of features, as parallel arrays in the order of `query`. */
export interface Matches {
  /** The length of each array. */
  count: number;
  /** An index into `a`. */
  query: Owned<Uint32Array>;
  /** The index of its nearest in `b`; the lowest, on a tie. */
  train: Owned<Uint32Array>;
  /** How many bits differ, 0 to 256. */
  distance: Owned<Uint16Array>;
}

/** Scoring, describing and matching points of interest. */
export interface FeatureOperations {
  /** The Harris corner response at each of `points`. */
  harris(source: Source, points: Points, options?: HarrisOptions): Promise<HarrisResponses>;
  /**
   * Finds and describes OpenCV's ORB features. None lies within 31 pixels of its level's edge, so an image
   * with a side under 63 pixels has none.
   */
  orb(source: Source, options?: OrbOptions): Promise<Features>;
  /**
   * For each feature of `a`, the nearest of `b` by Hamming distance, as OpenCV's `BFMatcher` finds it. More
   * than 2.5 billion pairs (50,000 × 50,000) are refused with the code `'too-large'`.
   */
  match(a: Descriptors, b: Descriptors, options?: MatchOptions): Promise<Matches>;
}
