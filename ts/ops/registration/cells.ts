// Where an image looks as a template predicts, by normalised cross-correlation in the cells of a grid (Lewis, "Fast
// Normalized Cross-Correlation", Vision Interface 1995).
import type { Heap } from '../../backends/wasm/heap';
import { clamp } from '../../base/numbers';
import {
  correlationOf,
  correlationSums,
  readMoments,
  type Grid,
  type PairMoments,
  type Samples,
} from '../image/wasm/samples';
import { cellDetails, type CellDetail, type CloseLook } from './wasm';

// A cell has full weight from this standard deviation on, in the template's grey levels.
export const FULL_CONTRAST = 14;
// A cell is wrong below the first correlation, and right above the second.
export const WRONG = 0.55;
const RIGHT = 0.85;
// This is added to the product of a cell's variances, so that a plain cell has a correlation of 0.
const DAMPING = 1;

/** In its moments, a is the prediction and b is the image. */
export interface Cell {
  moments: PairMoments;
  correlation: number;
  isRight: boolean;
  /** From 0 to 1: how much detail the template has here, how much the image has, and the more of the two. */
  templateContrast: number;
  imageContrast: number;
  contrast: number;
  /** From 0 to `contrast`: how much of that detail differs. */
  wrongness: number;
  /** How much lighter the image is than it should be, in the template's grey levels. */
  lightness: number;
  /** From 0 to 1: the image's variance here, as a share of what it should be. */
  strength: number;
  /** Only of a close look. */
  detail?: CellDetail;
}

/** A `close` look allows for a bend, and gives each cell its `detail`. It takes several times as long. */
export function compareCells(
  heap: Heap,
  predicted: Samples,
  image: Samples,
  grid: Grid,
  close?: CloseLook,
): Cell[] {
  const sums = correlationSums(heap, predicted, image, grid);
  const all = readMoments(heap, sums, grid.columns * grid.rows);
  // The right cells show the light: the image's grey level is about gain × prediction + bias.
  const right = all.filter((moments) => correlationOf(moments, DAMPING) > RIGHT);
  const mean = (field: keyof PairMoments): number =>
    right.reduce((sum, moments) => sum + moments[field], 0) / right.length;
  const gain = Math.sqrt(mean('varianceB') / mean('varianceA')) || 1;
  const bias = mean('meanB') - gain * mean('meanA') || 0;
  const details = close ? cellDetails(heap, predicted, image, grid, { sums, gain, bias, ...close }) : [];
  return all.map((moments, i): Cell => {
    const templateContrast = Math.min(1, moments.varianceA / FULL_CONTRAST ** 2);
    // Detail where the template has none is a difference too, but the image's noise must not pass for it.
    const imageContrast = Math.min(1, moments.varianceB / (gain * FULL_CONTRAST) ** 2 / 2);
    const contrast = Math.max(imageContrast, templateContrast);
    const inPlace = correlationOf(moments, DAMPING);
    const correlation = Math.max(inPlace, details[i]?.shiftedCorrelation ?? -1);
    return {
      moments,
      correlation,
      isRight: inPlace > RIGHT,
      templateContrast,
      imageContrast,
      contrast,
      wrongness: contrast * clamp((RIGHT - correlation) / (RIGHT - WRONG), 0, 1),
      lightness: (moments.meanB - bias) / gain - moments.meanA,
      strength: clamp(moments.varianceB / gain ** 2 / Math.max(1, moments.varianceA), 0, 1),
      detail: details[i],
    };
  });
}
