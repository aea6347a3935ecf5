// Cuts a cascade's windows into parts that can be scanned apart.
import type { ScanLevel, ScanPart } from '../image/windows';
import type { CheckedCascade } from './model';

/** Rows of windows of one level. */
export interface CascadePart extends ScanPart {
  /** Pixels from one window to the next, on both axes: 1 or 2. */
  step: number;
  /** Rows of windows are counted in steps. `endRow` is the first that is left out. */
  firstRow: number;
  endRow: number;
}

// The nodes that a part is expected to evaluate: about 5 ms with SIMD, and 25 ms without.
const PART_NODES = 2 ** 22;

export function partsOf(levels: ScanLevel[], cascade: CheckedCascade): CascadePart[] {
  // Training lets about half of the windows through each stage.
  const treesEach = cascade.stageSizes.reduceRight((later, size) => size + later / 2, 0);
  const windowsEach = (PART_NODES * cascade.treeSizes.length) / (treesEach * cascade.nodeFeatures.length);
  return levels.flatMap(({ width, height, scale }, level) => {
    // Rounding can leave the coarsest levels a pixel short of the window.
    if (width < cascade.width || height < cascade.height) return [];
    const step = scale < 2 ? 2 : 1;
    // OpenCV deals the rows out to its threads in equal stripes, and loses the last one if they fall short of it.
    const stripes = Math.ceil((levels[0].width - cascade.width + 1) / 32);
    const steps = (height - cascade.height + 1) / step;
    const dealt = stripes * Math.max(1, Math.ceil(Math.floor(steps) / stripes));
    const rows = Math.min(Math.ceil(steps), dealt);
    const count = Math.min(rows, Math.ceil((rows * width) / step / windowsEach));
    return Array.from({ length: count }, (_, i) => {
      const [firstRow, endRow] = [Math.floor((rows * i) / count), Math.floor((rows * (i + 1)) / count)];
      return { level, step, firstRow, endRow, cost: ((endRow - firstRow) * width) / step };
    });
  });
}
