import type { Frame } from './frame';
import type { OrbLevel } from './orb-levels';

export const DESCRIPTOR_BYTES = 32;

export interface HarrisPlan {
  variant: 'opencv' | 'arrayfire';
  blockSize: number;
  k: number;
}

export interface OrbPlan {
  /** At least one. */
  levels: OrbLevel[];
  threshold: number;
  spread: boolean;
}

/** For each feature, five floats (x and y in its level, the level, score and angle), then its descriptor. */
export type FeatureRecords = Int32Array;
export const FEATURE_WORDS = 5 + DESCRIPTOR_BYTES / 4;

/**
 * For each query, three numbers: the nearest train descriptor's index (the lowest, on a tie), its distance,
 * and the second nearest's distance, which is 2³¹ − 1 if there is none.
 */
export type Neighbours = Int32Array;

export interface FeatureKernels {
  /** `pixels` are raster indices, each with room for its block and a pixel more, or negative for NaN. */
  harris(frame: Frame, pixels: Int32Array, plan: HarrisPlan): Float32Array<ArrayBuffer>;
  /** `mask` has the view of `frame`, and is 255 where features may lie and 0 elsewhere. */
  orb(frame: Frame, plan: OrbPlan, mask?: Frame): FeatureRecords;
  /** `train` holds at least one descriptor. */
  nearestTwo(queries: Uint8Array, train: Uint8Array): Neighbours;
}
