import type { Owned } from '../../base/arrays';
import type { Points, ReadOptions, Source } from '../../input/types';

/** Options of `flow`. `region` and `maxSide` apply to both images, and pixels here are those left by `maxSide`. */
export interface FlowOptions extends ReadOptions {
  /** The side of the window around each point, from 3 to 63 pixels. Default: 21. */
  windowSize?: number;
  /** How many pyramid levels, from 1 to 64; each doubles the reach. Only those larger than the window are used. Default: 4. */
  levels?: number;
  /** Follows each point back again, and loses it unless it lands within 1 pixel of its start. Default: true. */
  backCheck?: boolean;
  /**
   * Where each point is expected in `next`, in source pixels, as with OpenCV's `OPTFLOW_USE_INITIAL_FLOW`. The search starts
   * there, so it reaches further or needs fewer `levels`. Default, and for a skipped entry: where the point was.
   */
  guess?: Points;
}

/** Where points went, in the order given. It is a point list, so it can be passed to the next call. */
export interface Flow {
  /** The length of each array. */
  count: number;
  /** Source pixels from the left. A lost point stays where it was, and a skipped one is at 0. */
  x: Owned<Float32Array>;
  /** Source pixels from the top. */
  y: Owned<Float32Array>;
  /** 1 if it was followed; 0 if it was skipped, lacked texture, failed the back check or left the image or region. */
  found: Owned<Uint8Array>;
  /** The mean absolute difference between its two windows, in grey levels; 0 where it was not found. */
  error: Owned<Float32Array>;
}

/** Following points from frame to frame. */
export interface FlowOperations {
  /**
   * Pyramidal Lucas–Kanade between two images of one size, as OpenCV's `calcOpticalFlowPyrLK`. In a loop over video, a
   * frame whose pixels were in the last call does not have its pyramid built again.
   */
  flow(previous: Source, next: Source, points: Points, options?: FlowOptions): Promise<Flow>;
}
