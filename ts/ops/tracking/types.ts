import type { ReadOptions, Source } from '../../input/types';

/** Options of `createTracker`. With `region`, that part of the picture is the target. */
export type TrackerOptions = ReadOptions;

/** Where a tracker's target is in one frame. */
export interface Sighting {
  /** Nine numbers, row by row, that map the target's source pixels to the frame's. */
  matrix: number[];
  /** The centres of the target's four corner pixels in the frame, clockwise from its top left. They may lie outside. */
  corners: { x: Float32Array<ArrayBuffer>; y: Float32Array<ArrayBuffer> };
  /** How many patches of the target were recognised where `matrix` puts them, from 10 to about 150. */
  inlierCount: number;
}

/** Follows one flat object through a video. */
export interface Tracker {
  /** Looks for the target in the next frame, of any size. Calls run in order; `null` means that it is not seen. */
  update(frame: Source, options?: ReadOptions): Promise<Sighting | null>;
  /** Frees the tracker. Pending and later updates fail with the code `'disposed'`. It may be repeated. */
  dispose(): Promise<void>;
}

/** Following flat objects from frame to frame. */
export interface TrackingOperations {
  /**
   * Prepares to follow a flat object, from a picture of it of any size. A picture with too little detail to
   * be followed is refused with the code `'invalid-source'`.
   */
  createTracker(target: Source, options?: TrackerOptions): Promise<Tracker>;
}
