import type { Owned } from '../../base/arrays';
import type { CallOptions, Points, ReadOptions, Source } from '../../input/types';
import type { Keypoints } from '../fast/types';

/** Options of `harris`. */
export interface HarrisOptions extends CallOptions {
  /**
   * `'opencv'` takes Sobel derivatives and rounds positions half to even. `'arrayfire'` takes central differences and
   * rounds halves up. Default: `'opencv'`.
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

/** The result of `harris`. */
export interface HarrisResponses {
  /**
   * For each point: positive at a corner, and negative along an edge. It is NaN for a skipped point, where the block
   * and one more pixel do not fit, and for `'arrayfire'` within ⌈size / √2⌉ pixels of the border.
   */
  score: Owned<Float32Array>;
  /** `patchSize` × scale, in pixels. For `'arrayfire'` it is made odd: 2⌊that / 2⌋ + 1. */
  size: Owned<Float32Array>;
}

/** Options of `orb`. */
export interface OrbOptions extends ReadOptions {
  /**
   * From 1 to 10,000,000, shared among the levels. What a level cannot fill is lost, and ties with its weakest all
   * stay, so there may be fewer or more. Default: 500.
   */
  maxFeatures?: number;
  /** Pyramid levels, 1 to 32. Default: 8. */
  levels?: number;
  /** The ratio of each level's sides to the next's, 1.01 to 4. Default: 1.2. */
  scaleFactor?: number;
  /** FAST's threshold, 0 to 255 grey levels. Default: 20. */
  threshold?: number;
  /** As for `fast`. What it excludes grows by about a pixel at each level. Default: none. */
  mask?: Source;
  /** As for `fast`, on each level. Ties then do not exceed a level's share. Default: false. */
  spread?: boolean;
}

/** Oriented keypoints with their descriptors, by level and then in raster order. */
export interface Features extends Keypoints {
  /** Degrees clockwise from the x axis, 0 to 360. */
  angle: Owned<Float32Array>;
  /** The diameter of the described patch. */
  size: Owned<Float32Array>;
  /** 32 bytes a feature, interchangeable with those of OpenCV's ORB. */
  descriptors: Owned<Uint8Array>;
}

/** What `match` needs of `Features`. They may come from storage or from OpenCV. */
export interface Descriptors {
  /** 32 bytes a feature: in one run, or as an array with a row for each. */
  descriptors: Uint8Array | Uint8ClampedArray | readonly number[] | readonly ArrayLike<number>[];
  /** The number of features, which is checked if given. */
  count?: number;
}

/** Options of `match`. A match must pass all three. */
export interface MatchOptions extends CallOptions {
  /**
   * A match's distance may be at most this times the second nearest's, if there is one. Two at distance 0 fail. Above
   * 0 and at most 1, which keeps all. Default: 0.8.
   */
  ratio?: number;
  /** Keeps a match only if each feature is the other's nearest. Default: false. */
  crossCheck?: boolean;
  /** The most bits, of 256, that may differ. Default: no limit. */
  maxDistance?: number;
}

/** Pairs of features, in the order of `query`. */
export interface Matches {
  /** The length of each array. */
  count: number;
  /** An index into `a`. */
  query: Owned<Uint32Array>;
  /** The index of its nearest in `b`; the lowest, on a tie. */
  train: Owned<Uint32Array>;
  /** How many bits differ. */
  distance: Owned<Uint16Array>;
}

/** Scoring, describing and matching points of interest. */
export interface FeatureOperations {
  /** The Harris corner response at each of `points`. */
  harris(source: Source, points: Points, options?: HarrisOptions): Promise<HarrisResponses>;
  /** Finds and describes ORB features. None lies within 31 pixels of its level's edge. */
  orb(source: Source, options?: OrbOptions): Promise<Features>;
  /**
   * For each feature of `a`, the nearest of `b` by Hamming distance. More than 50,000 × 50,000 pairs are refused as
   * `'too-large'`.
   */
  match(a: Descriptors, b: Descriptors, options?: MatchOptions): Promise<Matches>;
}
