import type { CheckedCascade } from './cascade';
import type { Frame } from './frame';
import type { Size } from './geometry';
import type { Hits } from './scan-levels';

/** A resized image that holds at least one window. */
export interface CascadeLevel extends Size {
  /** Pixels from one window to the next, on both axes: 1 or 2. */
  step: number;
  /** How many rows of windows are scanned. */
  rows: number;
}

export interface CascadeKernels {
  /** The hits of each level. The first level is the largest. */
  scanCascade(frame: Frame, cascade: CheckedCascade, levels: CascadeLevel[]): Hits[];
}
