import type { Rect } from '../../base/rectangles';
import type { Extent, ReadOptions, Source } from '../../input/types';
import type { Cascade } from '../cascade/types';
import type { HogModel } from '../hog/types';

/** Options of `detect`. */
export interface DetectOptions extends ReadOptions {
  /**
   * How much larger each window is than the one before: above 1, and large enough to give at most 1,000
   * scales. Default: 1.1 for a cascade and 1.05 for a HOG model.
   */
  scaleFactor?: number;
  /**
   * A detection needs more than this many similar windows. With 0, the windows themselves are returned.
   * Default: 3 for a cascade and 2 for a HOG model.
   */
  minNeighbors?: number;
  /**
   * The smallest window to scan, in source pixels, rounded to whole ones. If no scale falls between this and
   * `maxSize`, this size itself is scanned. The image is never enlarged, so nothing is found that is smaller,
   * after `maxSide`, than the model's own window. Default: that window.
   */
  minSize?: Extent;
  /** The largest window to scan, in source pixels: at least `minSize`. Default: no limit. */
  maxSize?: Extent;
  /** HOG models only: the least score that a window needs. Default: 0. */
  threshold?: number;
  /** HOG models only: the step between windows, in whole pixels of each scaled image. Default: 8. */
  stride?: Extent;
  /**
   * HOG models only: how far windows may overhang each scaled image, in its pixels: at most the window's side
   * or 64, whichever is more. Default: 0.
   */
  padding?: Extent;
}

/** Something that was found: a box in whole source pixels, clipped to the source or its `region`. */
export interface Detection extends Rect {
  /**
   * The best of its windows' scores: the SVM's for a HOG model, the last stage's sum for a cascade. Scores
   * of different models cannot be compared.
   */
  score: number;
  /** How many windows it stands for: more than `minNeighbors`, and 1 when that is 0. */
  neighbors: number;
}

/** Finding objects of a kind, such as faces or people. */
export interface DetectionOperations {
  /**
   * Slides a Haar or LBP cascade, or a HOG model, over the source at every scale, and merges similar windows
   * as OpenCV's `detectMultiScale` does. Results come best first, ties in raster order. The model is checked
   * and copied at its first use, so later changes to that object have no effect. More than two million
   * windows before merging are refused with the code `'too-large'`.
   */
  detect(source: Source, model: Cascade | HogModel, options?: DetectOptions): Promise<Detection[]>;
}
