import type { Rect } from '../../base/rectangles';
import type { CallOptions, Source } from '../../input/types';
import type { HogModel } from '../../models/types';

/** A photo, and where the object is in it. */
export interface TrainingExample {
  /** The photo. Pass a large one as a Blob, which is decoded only when its turn comes. */
  source: Source;
  /**
   * A box round every such object in the photo, in its pixels, since all else is learnt as background. There may be
   * none. A box is at least 16 pixels one way and 8 the other, and may overhang the photo by a fifth of its size.
   */
  boxes: readonly Rect[];
}

/** Options of `trainDetector`. */
export interface TrainOptions extends CallOptions {
  /**
   * Whether the object's mirror image is the object too. Turn it off for writing, or to find what faces one
   * way only. Default: true.
   */
  mirror?: boolean;
  /**
   * Is told what share of the work is done, which rises from 0 to 1. If it throws, the call fails.
   * Default: none.
   */
  onProgress?: (share: number) => void;
}

/** Making a detector of your own. */
export interface TrainingOperations {
  /**
   * Learns to find a rigid object, seen from about one side, from a few photos with boxes. It gives a model for
   * `detect` and `createObjectTracker`, as plain data that survives JSON. The window, the threshold and the merging
   * are chosen from the examples, and are in the model's `defaults`. The same examples, in the same order, give the
   * same model.
   *
   * It takes up to 1,000 examples with 1 to 2,000 boxes in all. A box's width over its height must be within a factor
   * of 2 of the median, and from 1/16 to 16. An error names the example and the box. It needs WebAssembly.
   */
  trainDetector(examples: readonly TrainingExample[], options?: TrainOptions): Promise<HogModel>;
}
