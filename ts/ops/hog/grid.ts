import type { Size } from '../../base/rectangles';
import { NORMS, perAxis, type Definition } from './definition';

/** The position of each name is its number in cpp/hog/hog.h and glsl/hog/measure.frag. */
export const GRID_NORMS = [...NORMS, 'none'] as const;

/** Blocks as a definition makes them or, with the norm `'none'`, plain cells: unweighted and row by row. */
export interface Grid extends Omit<Definition, 'norm'> {
  norm: (typeof GRID_NORMS)[number];
}

/** Whether votes are weighted and shared between cells, and blocks and cells run column by column. */
export function hasOpenCvBlocks({ variant, norm }: Grid): boolean {
  return variant === 'opencv' && norm !== 'none';
}

/** How many pixels beyond a cell still vote in it. */
export function reachOf(grid: Grid): Size {
  return perAxis((axis) => (hasOpenCvBlocks(grid) ? grid.cellSize[axis] >> 1 : 0));
}

/** The place of item (x, y) among blocks, or among the cells of a block. */
export function orderOf(grid: Grid, items: Size, x: number, y: number): number {
  return hasOpenCvBlocks(grid) ? x * items.height + y : y * items.width + x;
}

/** [cell][pixel of the block] along one axis, with a further cell of zeros. */
export function cellWeights(grid: Grid, axis: keyof Size): Float32Array {
  const [cell, block] = [grid.cellSize[axis], grid.blockSize[axis]];
  const weights = new Float32Array((block / cell + 1) * block);
  for (let i = 0; i < weights.length - block; i++) {
    const pixel = i % block;
    const cellsAway = Math.abs((pixel + 0.5) / cell - 0.5 - Math.floor(i / block));
    const gaussian = Math.exp(-(((pixel - block / 2) / grid.sigma) ** 2) / 2);
    weights[i] = hasOpenCvBlocks(grid) ? Math.max(0, 1 - cellsAway) * gaussian : Number(cellsAway < 0.5);
  }
  return weights;
}
