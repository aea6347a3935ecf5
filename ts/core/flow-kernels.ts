import type { Frame } from './frame';
import type { Matrix } from './matrix';
import type { GrayImage } from './pixels';

/** TRACK_LENGTH numbers for each point: x and y, where it went (at first a guess), and an error or NaN. */
export type Tracks = Float32Array<ArrayBuffer>;
export const TRACK_LENGTH = 5;

/** The side of the patches of `align`. */
export const PATCH_SIDE = 16;

export interface FlowPlan {
  windowSize: number;
  levels: number;
  backCheck: boolean;
}

export interface FlowKernels {
  /** A frame is made into a pyramid; a list of images is one already. The error is in grey levels. */
  flow(previous: Frame | GrayImage[], next: Frame | GrayImage[], tracks: Tracks, plan: FlowPlan): Tracks;
  /**
   * Each track is the top left pixel of a patch of the frame, where `matrix` (frame to target) predicts
   * some of the target. The error is one minus their correlation, and NaN for a patch of no use.
   */
  align(target: GrayImage, frame: GrayImage, matrix: Matrix, tracks: Tracks): Tracks;
}
