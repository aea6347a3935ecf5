// Viola and Jones, "Rapid object detection using a boosted cascade of simple features", CVPR 2001.
import type { Size } from '../../base/rectangles';
import { CASCADE_RULES, type ScanLevel } from '../detect/levels';
import type { Scanner, ScanPart } from '../detect/plan';
import type { CheckedCascade } from './model';
import { bindCascade } from './wasm';

/** Rows of windows of one level. */
export interface CascadePart extends ScanPart {
  /** Pixels from one window to the next, on both axes: 1 or 2. */
  step: number;
  rows: number;
}

export function cascadeScanner(cascade: CheckedCascade): Scanner {
  return {
    window: cascade,
    rules: CASCADE_RULES,
    plan(levels) {
      const parts = partsOf(levels, cascade);
      return {
        parts,
        bind(heap) {
          const scan = bindCascade(heap, cascade, levels[0]);
          return (scaled, part, maxHits) => scan(scaled, parts[part], maxHits);
        },
      };
    },
  };
}

function partsOf(levels: ScanLevel[], window: Size): CascadePart[] {
  return levels.flatMap(({ width, height, scale }, level) => {
    // Rounding can leave the coarsest levels a pixel short of the window.
    if (width < window.width || height < window.height) return [];
    const step = scale < 2 ? 2 : 1;
    // OpenCV deals the rows out to its threads in equal stripes, and loses the last one if they fall short of it.
    const stripes = Math.ceil((levels[0].width - window.width + 1) / 32);
    const steps = (height - window.height + 1) / step;
    const dealt = stripes * Math.max(1, Math.ceil(Math.floor(steps) / stripes));
    const rows = Math.min(Math.ceil(steps), dealt);
    return { level, step, rows, cost: (rows * width) / step };
  });
}
