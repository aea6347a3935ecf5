import type { CpuKernels } from '../core/backend';
import type { CascadeLevel } from '../core/cascade-kernels';
import { atFirstUse } from '../core/first-use';
import type { Frame } from '../core/frame';
import type { Size } from '../core/geometry';
import type { Hits, ScanLevel } from '../core/scan-levels';
import { checkCascade } from '../models/check-cascade';

export interface CascadeDetector {
  window: Size;
  /** The hits of each level. There is at least one level. */
  scan(backend: CpuKernels, frame: Frame, levels: ScanLevel[]): Hits[];
}

const checked = /* @__PURE__ */ atFirstUse(checkCascade);

export function detectCascade(model: object): CascadeDetector {
  const cascade = checked(model);
  return {
    window: cascade,
    scan(backend, frame, levels) {
      // Rounding can leave the coarsest levels a pixel short of the window.
      const usable = levels.filter(({ width, height }) => width >= cascade.width && height >= cascade.height);
      return usable.length > 0 ? backend.scanCascade(frame, cascade, withRows(usable, cascade)) : [];
    },
  };
}

/** OpenCV deals the rows out to its threads in equal stripes, and loses the last one if they fall short of it. */
function withRows(levels: ScanLevel[], window: Size): CascadeLevel[] {
  const stripes = Math.ceil((levels[0].width - window.width + 1) / 32);
  return levels.map(({ width, height, scale }) => {
    const step = scale < 2 ? 2 : 1;
    const steps = (height - window.height + 1) / step;
    const dealt = stripes * Math.max(1, Math.ceil(Math.floor(steps) / stripes));
    return { width, height, step, rows: Math.min(Math.ceil(steps), dealt) };
  });
}
