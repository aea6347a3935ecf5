import type { Rect } from '../../base/rectangles';
import type { Source } from '../../input/types';
import type { Cascade, DetectOptions, HogModel, NetworkModel } from '../../models/types';

/** A point list. Points of a part that the frame cuts off lie outside it. */
export interface Landmarks {
  /** The length of each array. */
  count: number;
  /** The position, in source pixels. */
  x: Float32Array;
  /** The position, in source pixels. */
  y: Float32Array;
}

/** An upright box in whole source pixels, clipped to the source or its `region`. */
export interface Detection extends Rect {
  /**
   * The best score of its windows: a network's, an SVM's or a cascade's last sum, or the verifier's if there is one.
   * Scores of different models cannot be compared.
   */
  score: number;
  /** How many windows, or cells of a network, it stands for. */
  neighbors: number;
  /** How far it leans, in whole degrees clockwise. With `landmarks`, it is that of the line through a face's eyes. */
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
   * Runs a network, a Haar or LBP cascade or a HOG model at every scale, and merges similar boxes. They come best
   * first, ties in raster order. A bundled model needs no options, and a parsed one gives OpenCV's answers. The model
   * is copied at its first use, so later changes have no effect. More than two million windows before merging, or
   * 200,000 cells of a network, are refused as `'too-large'`.
   */
  detect(
    source: Source,
    model: NetworkModel | Cascade | HogModel,
    options?: DetectOptions,
  ): Promise<Detection[]>;
}
