import type { Rect } from '../../base/rectangles';
import type { ReadOptions, Source } from '../../input/types';
import type { Cascade, DetectOptions, HogModel } from '../../models/types';

/** An object in one frame: a box in whole source pixels, clipped to the frame or its `region`. */
export interface TrackedObject extends Rect {
  /** The same for as long as the object is followed. Ids count up from 1, and none is used twice. */
  id: number;
  /** The model's score when it last saw the object, on the scale of `Detection.score`. */
  score: number;
  /** The smoothed velocity to the right, in source pixels an update. */
  vx: number;
  /** The same, downwards. */
  vy: number;
}

/** Follows the objects of one video. It holds a few kilobytes for each, and no frame. */
export interface ObjectTracker {
  /**
   * Takes the next frame, and gives the objects in it by rising `id`. Updates run in the order of their calls.
   * `region` and `maxSide` default to those that the tracker was made with.
   */
  update(frame: Source, options?: ReadOptions): Promise<TrackedObject[]>;
  /** Frees the tracker. Pending and later updates fail with the code `'disposed'`. It may be repeated. */
  dispose(): Promise<void>;
}

/** Following objects of a kind, such as faces or people, through video. */
export interface ObjectTrackingOperations {
  /**
   * Follows what `detect` finds with this model and these options, with stable ids and steady boxes. The first
   * frame and every eighth after it are scanned whole, so a new object may wait seven frames for its id.
   * Between scans, each object is followed by its looks, and by the model's verifier if it has one. An object that
   * is hidden is still reported for a few frames, where it is expected, and keeps its id for up to 30.
   */
  createObjectTracker(model: Cascade | HogModel, options?: DetectOptions): Promise<ObjectTracker>;
}
