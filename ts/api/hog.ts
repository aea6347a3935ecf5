import type { BorderOptions, Extent, ReadOptions, Source } from './common';

export interface HogDefinition extends BorderOptions {
  variant?: 'opencv' | 'acl';
  cellSize?: Extent;
  blockSize?: Extent;
  blockStride?: Extent;
  bins?: number;
  signed?: boolean;
  norm?: 'l2-hys' | 'l2' | 'l1';
  clip?: number;
  gamma?: boolean;
}

export interface HogOptions extends HogDefinition, ReadOptions {
  cells?: boolean;
}

export interface HogDescriptor {
  descriptor: Float32Array<ArrayBuffer>;
  blocksX: number;
  blocksY: number;
  blockLength: number;
  /** With `cells: true`: unweighted histograms as [cell row][cell column][bin], and how many cells there are. */
  cells?: Float32Array<ArrayBuffer>;
  cellsX?: number;
  cellsY?: number;
}

export interface HogModel extends HogDefinition {
  version?: 1;
  windowSize: Extent;
  weights: ArrayLike<number>;
  bias: number;
}

export interface HogOperations {
  hog(source: Source, options?: HogOptions): Promise<HogDescriptor>;
}
