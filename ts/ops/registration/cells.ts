// Where an image looks as a template predicts, by normalised cross-correlation in the cells of a grid (Lewis, "Fast
// Normalized Cross-Correlation", Vision Interface 1995).
import type { Heap } from '../../backends/wasm/heap';
import { clamp } from '../../base/numbers';
import {
  correlationOf,
  momentsByCell,
  type Grid,
  type PairMoments,
  type Samples,
} from '../image/wasm/samples';

// A cell has full weight from this standard deviation on, in the template's grey levels.
const FULL_CONTRAST = 14;
// A cell is wrong below the first correlation, and right above the second.
const WRONG = 0.55;
const RIGHT = 0.85;
// This is added to the product of a cell's variances, so that a plain cell has a correlation of 0.
const DAMPING = 1;

/** In its moments, a is the prediction and b is the image. */
export interface Cell {
  moments: PairMoments;
  correlation: number;
  isRight: boolean;
  /** From 0 to 1: how much detail the image has here, and how much either has. */
  imageContrast: number;
  contrast: number;
  /** From 0 to `contrast`: how much of that detail differs. */
  wrongness: number;
}

export interface CellComparison {
  cells: Cell[];
  /** In the right cells, the image's grey level is about gain × prediction + bias. Without any, they are 1 and 0. */
  gain: number;
  bias: number;
}

export function compareCells(heap: Heap, predicted: Samples, image: Samples, grid: Grid): CellComparison {
  const all = momentsByCell(heap, predicted, image, grid);
  const correlations = all.map((moments) => correlationOf(moments, DAMPING));
  const right = all.filter((_, i) => correlations[i] > RIGHT);
  const mean = (field: keyof PairMoments): number =>
    right.reduce((sum, moments) => sum + moments[field], 0) / right.length;
  const gain = Math.sqrt(mean('varianceB') / mean('varianceA')) || 1;
  const cells = all.map((moments, i): Cell => {
    // Detail where the template has none is a difference too, but the image's noise must not pass for it.
    const imageContrast = Math.min(1, moments.varianceB / (gain * FULL_CONTRAST) ** 2 / 2);
    const contrast = Math.max(imageContrast, Math.min(1, moments.varianceA / FULL_CONTRAST ** 2));
    const correlation = correlations[i];
    const wrongness = contrast * clamp((RIGHT - correlation) / (RIGHT - WRONG), 0, 1);
    return { moments, correlation, isRight: correlation > RIGHT, imageContrast, contrast, wrongness };
  });
  return { cells, gain, bias: mean('meanB') - gain * mean('meanA') || 0 };
}
