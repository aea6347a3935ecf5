import type { Frame } from './frame';
import type { Size } from './geometry';
import type { Matrix } from './matrix';
import type { RgbaImage } from './pixels';

/** Four numbers for each pair of points: x and y, then the u and v that they should map to. */
export type Pairs = Float64Array;

/** Sums, over the pairs, a gain that falls from the pair's weight to 0 as its error reaches the threshold. */
export type Scorer = (matrix: Matrix) => number;

export interface GeometryKernels {
  /** `matrix` maps the frame to the output, and is not singular. */
  warp(frame: Frame, matrix: Matrix, size: Size): RgbaImage;
  /** Lends `use` a scorer, which works in single precision. */
  withScorer(pairs: Pairs, weights: Float32Array, threshold: number, use: (score: Scorer) => void): void;
}
