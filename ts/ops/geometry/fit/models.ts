// The three kinds of transform, and the pairs of points that they are fitted to.
import { oneOf, optional, type Rule } from '../../../base/rules';

export interface TransformKind {
  /** The size of a minimal sample: how many pairs fix it. It has twice as many parameters. */
  size: number;
}

export const MODELS = {
  homography: { size: 4 },
  affine: { size: 3 },
  similarity: { size: 2 },
} satisfies Record<string, TransformKind>;

/** The option `model`. */
export const modelRule: Rule<TransformKind> = (value, name) =>
  MODELS[optional(oneOf(['homography', 'affine', 'similarity']), 'homography')(value, name)];

/** Four numbers for each pair of points: x and y, then the u and v that they should map to. */
export type Pairs = Float64Array;
