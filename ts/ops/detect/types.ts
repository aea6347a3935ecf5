import type { Rect } from '../../base/rectangles';
import type { Source } from '../../input/types';
import type { Cascade, DetectOptions, HogModel, NetworkModel } from '../../models/types';

/** Points of an object, in source pixels. Those of a part that the frame cuts off lie outside it. */
export interface Landmarks {
  /** How many there are. */
  count: number;
  /** Each point's distance from the left. */
  x: Float32Array;
  /** Each point's distance from the top. */
  y: Float32Array;
}

/** Something that was found: a box in whole source pixels, clipped to the source or its `region`. */
export interface Detection extends Rect {
  /**
   * The best of its windows' scores: a network's own, the SVM's for a HOG model, the last stage's sum for a cascade,
   * or the verifier's if the model has one. Scores of different models cannot be compared.
   */
  score: number;
  /** How many cells of a network it stands for, or how many windows: more than `minNeighbors`, and 1 when that is 0. */
  neighbors: number;
  /**
   * How far it leans, in whole degrees clockwise, within `tilt`. The box stays upright, about the object's
   * centre. With `landmarks`, it is the angle of the line through the first two: a face's eyes.
   */
  angle: number;
  /**
   * Only from a network. Those of `face` are the eye on the picture's left, the other eye, the nose's tip, and the
   * mouth's left and right corners.
   */
  landmarks?: Landmarks;
}

/** Finding objects of a kind, such as faces or people. */
export interface DetectionOperations {
  /**
   * Runs a network, a Haar or LBP cascade or a HOG model over the source at every scale, and merges similar boxes.
   * A bundled model needs no options: it carries its own `defaults`. A parsed model has none, and gives the answers
   * of OpenCV's `detectMultiScale`. Results come best first, ties in raster order. The model is checked
   * and copied at its first use, so later changes to that object have no effect. More than two million
   * windows before merging, or 200,000 cells of a network, are refused with the code `'too-large'`.
   */
  detect(
    source: Source,
    model: NetworkModel | Cascade | HogModel,
    options?: DetectOptions,
  ): Promise<Detection[]>;
}
