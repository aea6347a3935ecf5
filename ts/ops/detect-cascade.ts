import type { CpuKernels } from '../core/backend';
import { VisionError } from '../core/errors';
import type { Frame } from '../core/frame';
import type { Size } from '../core/geometry';
import type { Hits, ScanLevel } from '../core/scan-levels';

export interface CascadeDetector {
  window: Size;
  scan(backend: CpuKernels, frame: Frame, levels: ScanLevel[]): Hits[];
}

export function detectCascade(model: object): CascadeDetector {
  throw new VisionError('unsupported', `Cascade detection is not built yet: ${typeof model}.`);
}
