import type { Owned } from '../../base/arrays';
import type { ReadOptions, Source } from '../../input/types';

/**
 * A picture of a flat object, seen from the front, or the bytes that `prepareTarget` made of one. What is transparent in
 * it is no part of the object, and nor are plain bars that pad it on two opposite sides. A light logo with nothing
 * behind it is looked for on a darker ground, and any other logo on a lighter one.
 */
export type TargetSource = Source | Uint8Array | ArrayBuffer;

/**
 * Options of `createTracker` and `prepareTarget`. With `region`, that part of the picture is the target. A prepared
 * target has had both applied: it takes no `region`, and `maxSide` does nothing to it.
 */
export type TrackerOptions = ReadOptions;

/** Options of `createMultiTracker`. `region` and `maxSide` apply to each picture. */
export interface MultiTrackerOptions extends TrackerOptions {
  /** The most targets that are followed at once. While that many are, no others are looked for. Default: 3. */
  maxSightings?: number;
}

/** Options of an image tracker's `update`. */
export interface TrackerUpdateOptions extends ReadOptions {
  /**
   * The camera's degrees across the longer side of the whole frame, from 1 to 179. Only `pose` depends on it. Default: 65.
   * A frame that is squarer than 6:5 is taken for the middle of such a camera's 16:9, which makes a square one 39.
   */
  fov?: number;
}

/**
 * Where a target stands before the camera. Both matrices are 16 numbers, column by column, as WebGL and three.js take
 * them. The target's origin is its centre, with x to its right, y to its top, z out of its face, and its width as the
 * unit. The camera looks down −z, with y up and its axis through the middle of the frame.
 */
export interface Pose {
  /** From the target's space to the camera's: a rotation and a shift. */
  modelView: number[];
  /** From the camera's space to clip space, for a canvas that covers the whole frame. It clips at 0.01 and 1000. */
  projection: number[];
}

/** Where a tracker's target is in one frame. */
export interface Sighting {
  /** Nine numbers, row by row, that map the target's source pixels to the frame's. */
  matrix: number[];
  /** The centres of the target's four corner pixels in the frame, clockwise from its top left. They may lie outside. */
  corners: { x: Owned<Float32Array>; y: Owned<Float32Array> };
  /** How many patches of the target were recognised where `matrix` puts them, from 10 to about 150. */
  inlierCount: number;
  /**
   * From 0 to 1: about the share of the target's area in the frame that looks as it should. Glare and covers lower
   * it. A first sighting needs a fifth of the target in the frame. One that is followed may be more than half covered.
   */
  confidence: number;
  /** Its place in space. */
  pose: Pose;
}

/** Where one of a catalogue's targets is in one frame. */
export interface MultiSighting extends Sighting {
  /** Its index in the list of targets. */
  target: number;
}

/** Follows one flat object through a video. */
export interface Tracker {
  /**
   * Looks for the target in the next frame, of any size. Calls run in order; `null` means that it is not seen. While a
   * video goes on without it, the search is spread over two or three frames.
   */
  update(frame: Source, options?: TrackerUpdateOptions): Promise<Sighting | null>;
  /** Frees the tracker. Pending and later updates fail with the code `'disposed'`. It may be repeated. */
  dispose(): Promise<void>;
}

/** Follows whichever flat objects of a catalogue are in view. */
export interface MultiTracker {
  /**
   * Looks for the targets in the next frame, and gives at most one sighting of each, in their order. Calls run in
   * order. The search is spread over frames, so a target that is hard to see may take a few to be found.
   */
  update(frame: Source, options?: TrackerUpdateOptions): Promise<MultiSighting[]>;
  /** Frees the tracker. Pending and later updates fail with the code `'disposed'`. It may be repeated. */
  dispose(): Promise<void>;
}

/** Following flat objects from frame to frame. */
export interface TrackingOperations {
  /**
   * Learns a target once, and gives at most 150,000 bytes to store. They serve wherever a target's picture does, in
   * this release and later ones, and sightings speak in the pixels of that picture. Bytes that are cut off, foreign
   * or altered are refused there with the code `'invalid-model'`.
   */
  prepareTarget(source: TargetSource, options?: TrackerOptions): Promise<Owned<Uint8Array>>;
  /**
   * Prepares to follow a flat object, from a picture of it of any size. A picture with too little detail to
   * be followed is refused with the code `'invalid-source'`.
   */
  createTracker(target: TargetSource, options?: TrackerOptions): Promise<Tracker>;
  /** Prepares to follow any of up to 1,000 flat objects. Where several fit one place, the best is reported. */
  createMultiTracker(targets: readonly TargetSource[], options?: MultiTrackerOptions): Promise<MultiTracker>;
}
