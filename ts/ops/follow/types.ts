import type { Rect } from '../../base/rectangles';
import type { ReadOptions, Source } from '../../input/types';
import type { Cascade, DetectOptions, HogModel, NetworkModel } from '../../models/types';
import type { Landmarks } from '../detect';

/** An object in one frame: a box in whole source pixels, clipped to the frame or its `region`. */
export interface TrackedObject extends Rect {
  /** The same for as long as the object is followed. Ids count up from 1, and none is used twice. */
  id: number;
  /**
   * The model's score when it last saw the object, on the scale of `Detection.score`. It may be under `minScore`,
   * which only a new object must reach.
   */
  score: number;
  /** The smoothed velocity to the right, in source pixels an update. It includes the camera's motion. */
  vx: number;
  /** The same, downwards. */
  vy: number;
  /** False while the box is only predicted, as for someone who passes behind another. */
  seen: boolean;
  /** How far it leans, as `Detection.angle`, smoothed. */
  angle: number;
  /** If the model gives them: those of `Detection.landmarks`, which move with the box between scans. */
  landmarks?: Landmarks;
}

/** Those of `detect`, and how often it runs. */
export interface ObjectTrackerOptions extends DetectOptions {
  /**
   * Scans one update in so many, whatever moves: 1 misses nothing, and more saves time. A cut or another `region` is
   * scanned too. Default: as often as the motion needs, from every update to every fifth.
   */
  scanEvery?: number;
}

/** `region` and `maxSide` default to those that the tracker was made with. */
export interface ObjectUpdateOptions extends ReadOptions {
  /**
   * When the frame was shot, in milliseconds on any clock. Default: a video's `currentTime` or a `VideoFrame`'s
   * `timestamp`, through filters too. Without one, or if it has not advanced, updates are taken as evenly spaced, at
   * first 15 a second.
   */
  time?: number;
}

/** Follows the objects of one video. It holds a few kilobytes for each, and a thumbnail of the last frame. */
export interface ObjectTracker {
  /**
   * Takes the next frame, and gives the objects in it by rising `id`. Frames may be skipped, and updates run in the
   * order of their calls.
   */
  update(frame: Source, options?: ObjectUpdateOptions): Promise<TrackedObject[]>;
  /** Frees the tracker. Pending and later updates fail with the code `'disposed'`. It may be repeated. */
  dispose(): Promise<void>;
}

/** Following objects of a kind, such as faces or people, through video. */
export interface ObjectTrackingOperations {
  /**
   * Follows what `detect` finds with this model and these options, with stable ids and steady boxes. It scans every
   * frame while much moves, and otherwise follows each object by its looks. An object that is hidden keeps its id for
   * one to three seconds, by how long it has been followed. One that leaves the frame, or meets a cut to another scene, does not.
   *
   * An instance that runs on WebGL2 alone scans every frame, and goes by place only: it does not see pans and cuts.
   */
  createObjectTracker(
    model: NetworkModel | Cascade | HogModel,
    options?: ObjectTrackerOptions,
  ): Promise<ObjectTracker>;
}
