import type { Owned } from '../../base/arrays';
import type { Extent, IntoOptions, ReadOptions, Source } from '../../input/types';
import type { BorderOptions } from '../image/border';

/** How histograms of oriented gradients are computed. */
export interface HogDefinition extends BorderOptions {
  /**
   * `'opencv'` is Dalal–Triggs, with Gaussian votes shared between cells. In Arm Compute Library's `'acl'`, a pixel
   * votes in its own cell alone. A model is valid for only one. Default: `'opencv'`.
   */
  variant?: 'opencv' | 'acl';
  /** 1 to 512 pixels a side. Default: 8. */
  cellSize?: Extent;
  /** A multiple of `cellSize`, at most 512 pixels and 32 cells a side. Default: 16. */
  blockSize?: Extent;
  /** From a sixteenth of `blockSize` to 512 pixels, and for `'acl'` a multiple of `cellSize`. Default: 8. */
  blockStride?: Extent;
  /** Orientations, 1 to 36. Default: 9. */
  bins?: number;
  /** Makes the bins span 360°, not 180°. Default: false. */
  signed?: boolean;
  /**
   * How a block of n values is normalised. `'l2'` divides by √(Σv²) + 0.1n. `'l2-hys'` then caps at `clip`
   * and divides by √(Σv²) + 0.001. `'l1'` divides by Σv + 0.1n, or for `'acl'` by √(Σv) + 0.1n.
   * Default: `'l2-hys'`.
   */
  norm?: 'l2-hys' | 'l2' | 'l1';
  /** The cap of `'l2-hys'`, above 0. Default: 0.2. */
  clip?: number;
  /** Takes the square root of each level v; for `'acl'`, √(255v), rounded. Default: true for `'opencv'` only. */
  gamma?: boolean;
  /**
   * For `'opencv'` only: the deviation of a block's Gaussian, above 0. Default: an eighth of the block's width plus
   * height.
   */
  sigma?: number;
}

/** Options of `hog`. */
export interface HogOptions extends HogDefinition, ReadOptions, IntoOptions<HogDescriptor> {
  /** Adds each cell's own histogram to the result. Default: false. */
  cells?: boolean;
}

/** An image as one window. Pixels beyond the last whole block are left out. */
export interface HogDescriptor {
  /**
   * `blocksX × blocksY × blockLength` values, bins innermost. For `'opencv'`, blocks and the cells within
   * them run column by column; for `'acl'`, row by row.
   */
  descriptor: Owned<Float32Array>;
  /** Blocks across and down. */
  blocksX: number;
  /** Blocks across and down. */
  blocksY: number;
  /** Values in a block: its cells times `bins`. */
  blockLength: number;
  /**
   * With `cells: true`: unweighted, unnormalised histograms as [cell row][cell column][bin]. Bin b is centred
   * on b + 0.5 bin widths for `'opencv'` and on b − 0.5 for `'acl'`, clockwise from a gradient to the right.
   */
  cells?: Owned<Float32Array>;
  /** With `cells: true`: whole cells across and down. */
  cellsX?: number;
  /** With `cells: true`: whole cells across and down. */
  cellsY?: number;
}

/** Histograms of oriented gradients. */
export interface HogOperations {
  /**
   * The HOG descriptor of the whole image, in grey. An image smaller than a block is refused as `'invalid-source'`,
   * and more than 2²⁸ values as `'too-large'`.
   */
  hog(source: Source, options?: HogOptions): Promise<HogDescriptor>;
}
