import type { Rect } from '../../base/rectangles';
import type { ReadOptions, Source } from '../../input/types';
import type { Cascade, DetectOptions, HogModel, NetworkModel } from '../../models/types';
import type { Landmarks } from '../detect';

/** A box, as in `Detection`. */
export interface TrackedObject extends Rect {
  /** It lasts while the object is followed. Ids count up from 1, and none is used twice. */
  id: number;
  /** As in `Detection`, when it was last seen. Only a new object must reach `minScore`. */
  score: number;
  /** The smoothed velocity, in source pixels an update, the camera's motion included. */
  vx: number;
  /** The smoothed velocity, in source pixels an update, the camera's motion included. */
  vy: number;
  /** False while the box is only predicted, as for someone who passes behind another. */
  seen: boolean;
  /** As in `Detection`, smoothed. */
  angle: number;
  /** As in `Detection`. They move with the box between scans. */
  landmarks?: Landmarks;
}

/** Options of `createObjectTracker`. */
export interface ObjectTrackerOptions extends DetectOptions {
  /**
   * Scans one update in so many, and after a cut or a change of `region`. More saves time, and misses more. Default:
   * from 1 to 5, as the motion needs.
   */
  scanEvery?: number;
}

/** `region` and `maxSide` default to the tracker's. */
export interface ObjectUpdateOptions extends ReadOptions {
  /**
   * When the frame was shot, in milliseconds. Default: the time of a video or a `VideoFrame`, through filters too.
   * Without one that advances, updates count as evenly spaced, at first 15 a second.
   */
  time?: number;
}

/** Follows the objects of one video. */
export interface ObjectTracker {
  /** Gives the objects in the next frame, by rising `id`. Frames may be skipped. Calls run in order. */
  update(frame: Source, options?: ObjectUpdateOptions): Promise<TrackedObject[]>;
  /** Frees the tracker. Pending and later updates fail with the code `'disposed'`. It may be repeated. */
  dispose(): Promise<void>;
}

/** Following objects of a kind, such as faces or people, through video. */
export interface ObjectTrackingOperations {
  /**
   * Follows what `detect` finds, with stable ids and steady boxes. It scans every frame while much moves, and
   * otherwise follows each object by its looks. A hidden object keeps its id for one to three seconds, but not one
   * that leaves the frame or meets a cut. On WebGL2 alone it scans every frame, and does not see pans and cuts.
   */
  createObjectTracker(
    model: NetworkModel | Cascade | HogModel,
    options?: ObjectTrackerOptions,
  ): Promise<ObjectTracker>;
}
