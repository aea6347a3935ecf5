import type { Rect } from '../../base/rectangles';
import type { Source } from '../../input/types';
import type { Cascade, DetectOptions, HogModel } from '../../models/types';

/** Something that was found: a box in whole source pixels, clipped to the source or its `region`. */
export interface Detection extends Rect {
  /**
   * The best of its windows' scores: the SVM's for a HOG model, the last stage's sum for a cascade, or the
   * verifier's if the model has one. Scores of different models cannot be compared.
   */
  score: number;
  /** How many windows it stands for: more than `minNeighbors`, and 1 when that is 0. */
  neighbors: number;
  /**
   * How far it leans, in whole degrees clockwise, within `tilt`. The box stays upright, about the object's
   * centre.
   */
  angle: number;
}

/** Finding objects of a kind, such as faces or people. */
export interface DetectionOperations {
  /**
   * Slides a Haar or LBP cascade, or a HOG model, over the source at every scale, and merges similar windows.
   * A bundled model needs no options: it carries its own `defaults`. A parsed model has none, and gives the answers
   * of OpenCV's `detectMultiScale`. Results come best first, ties in raster order. The model is checked
   * and copied at its first use, so later changes to that object have no effect. More than two million
   * windows before merging are refused with the code `'too-large'`.
   */
  detect(source: Source, model: Cascade | HogModel, options?: DetectOptions): Promise<Detection[]>;
}
