import type { Owned } from '../../base/arrays';
import type { Extent, IntoOptions, ReadOptions, Source } from '../../input/types';
import type { BorderOptions } from '../image/border';

/** How histograms of oriented gradients are computed. Colour is converted to grey first. */
export interface HogDefinition extends BorderOptions {
  /**
   * `'opencv'` is Dalal–Triggs as OpenCV computes it, with votes weighted by a Gaussian and shared between
   * cells. `'acl'` is Arm Compute Library's, where a pixel votes in its own cell alone. A model trained for
   * one is not valid for the other. Default: `'opencv'`.
   */
  variant?: 'opencv' | 'acl';
  /** The pixels that one histogram covers, 1 to 512 a side. Default: 8. */
  cellSize?: Extent;
  /**
   * The pixels that are normalised together: a multiple of `cellSize`, at most 512 and 32 cells a side.
   * Default: 16.
   */
  blockSize?: Extent;
  /**
   * Pixels from one block to the next: at most 512, and at least a sixteenth of `blockSize`. For `'acl'` it
   * is a multiple of `cellSize`. Default: 8.
   */
  blockStride?: Extent;
  /** Orientations in a histogram, 1 to 36. Default: 9. */
  bins?: number;
  /** Whether the bins span 360° rather than 180°. Default: false. */
  signed?: boolean;
  /**
   * How a block of n values is normalised. `'l2'` divides by √(Σv²) + 0.1n. `'l2-hys'` then caps at `clip`
   * and divides by √(Σv²) + 0.001. `'l1'` divides by Σv + 0.1n, or for `'acl'` by √(Σv) + 0.1n.
   * Default: `'l2-hys'`.
   */
  norm?: 'l2-hys' | 'l2' | 'l1';
  /** The cap of `'l2-hys'`, above 0. Default: 0.2. */
  clip?: number;
  /**
   * Whether grey levels are replaced by their square roots. `'acl'` works in whole numbers, so there level v
   * becomes √(255v), rounded. Default: true for `'opencv'` and false for `'acl'`.
   */
  gamma?: boolean;
  /**
   * For `'opencv'` only: the deviation of a block's Gaussian in pixels, above 0. It is OpenCV's `winSigma`.
   * Default: an eighth of the block's width plus height.
   */
  sigma?: number;
}

/** Options of `hog`. */
export interface HogOptions extends HogDefinition, ReadOptions, IntoOptions<HogDescriptor> {
  /** Whether to add each cell's own histogram to the result. Default: false. */
  cells?: boolean;
}

/** A whole image as one window. Pixels to the right of and below the last whole block are left out. */
export interface HogDescriptor {
  /**
   * `blocksX × blocksY × blockLength` values, bins innermost. For `'opencv'`, blocks and the cells within
   * them run column by column; for `'acl'`, row by row.
   */
  descriptor: Owned<Float32Array>;
  /** Blocks across. */
  blocksX: number;
  /** Blocks down. */
  blocksY: number;
  /** Values in a block: its cells times `bins`. */
  blockLength: number;
  /**
   * With `cells: true`: unweighted, unnormalised histograms as [cell row][cell column][bin]. Bin b is centred
   * on b + 0.5 bin widths for `'opencv'` and on b − 0.5 for `'acl'`, clockwise from a gradient to the right.
   */
  cells?: Owned<Float32Array>;
  /** With `cells: true`: whole cells across. */
  cellsX?: number;
  /** With `cells: true`: whole cells down. */
  cellsY?: number;
}

/** Histograms of oriented gradients. */
export interface HogOperations {
  /**
   * The HOG descriptor of a whole image. One that is smaller than a block is refused as `'invalid-source'`,
   * and a result of more than 2²⁸ values as `'too-large'`.
   */
  hog(source: Source, options?: HogOptions): Promise<HogDescriptor>;
}
