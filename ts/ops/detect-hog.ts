import type { Backend, Stage } from '../core/backend';
import { VisionError } from '../core/errors';
import type { Frame } from '../core/frame';
import type { Size } from '../core/geometry';
import type { Hits, ScanLevel } from '../core/scan-levels';

/** Checked, with defaults filled in: a finite threshold, a stride of 1 to 16,384 and a padding of 0 to 16,384. */
export interface HogSearch {
  threshold: number;
  stride: Size;
  padding: Size;
}

export interface HogDetector {
  window: Size;
  /** As in `PortableJob`. `detect` adds its scales to the workload. */
  stages: Stage[];
  workload: string;
  /**
   * The hits of each level, whose x and y are negative in the padding. There is at least one level, and that
   * of scale 1 may be smaller than the window. It must be done with `frame` before its first `await`.
   */
  scan(backend: Backend, frame: Frame, levels: ScanLevel[]): Hits[] | Promise<Hits[]>;
}

/** Checks `model`, an object with `weights`, and copies it at its first use. */
export function detectHog(model: object, search: HogSearch): HogDetector {
  throw new VisionError(
    'unsupported',
    `HOG detection is not built yet: ${typeof model}, ${search.threshold}.`,
  );
}
