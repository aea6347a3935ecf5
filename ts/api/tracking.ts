import type { PointList, ReadOptions, Source } from './common';

/** Options of `flow`. `region` and `maxSide` apply to both images, and pixels here are those left by `maxSide`. */
export interface FlowOptions extends ReadOptions {
  /** The side of the window around each point, from 3 to 63 pixels. Default: 21. */
  windowSize?: number;
  /** How many pyramid levels, from 1 to 64; each doubles the reach. Only those larger than the window are used. Default: 4. */
  levels?: number;
  /** Follows each point back again, and loses it unless it lands within 1 pixel of its start. Default: true. */
  backCheck?: boolean;
}

/** Where points went, in the order given. It is a point list, so it can be passed to the next call. */
export interface Flow {
  /** The length of each array. */
  count: number;
  /** Source pixels from the left. A lost point stays where it was, and a skipped one is at 0. */
  x: Float32Array<ArrayBuffer>;
  /** Source pixels from the top. */
  y: Float32Array<ArrayBuffer>;
  /** 1 if it was followed; 0 if it was skipped, lacked texture, failed the back check or its window left the image. */
  found: Uint8Array<ArrayBuffer>;
  /** The mean absolute difference between its two windows, in grey levels; 0 where it was not found. */
  error: Float32Array<ArrayBuffer>;
}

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

/** Following points and flat objects from frame to frame. */
export interface TrackingOperations {
  /** Pyramidal Lucas–Kanade between two images of one size, as OpenCV's `calcOpticalFlowPyrLK`. */
  flow(previous: Source, next: Source, points: PointList, options?: FlowOptions): Promise<Flow>;
  /**
   * Prepares to follow a flat object, from a picture of it of any size. A picture with too little detail to
   * be followed is refused with the code `'invalid-source'`.
   */
  createTracker(target: Source, options?: TrackerOptions): Promise<Tracker>;
}
