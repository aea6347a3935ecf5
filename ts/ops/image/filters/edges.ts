// The filters that answer to edges.
import { oneOf, optional, real, type Rule } from '../../../base/rules';
import type { Filter, Source } from '../../../input/types';
import { MAX_GRADIENT } from '../wasm/canny';
import { filterOptions, makeFilter } from './filter';
import { CANNY, LAPLACIAN, SOBEL } from './wasm/edges';

/** Options of `laplacian`. */
export interface LaplacianOptions {
  /** The side of the kernel, where 1 means no smoothing. Default: 3. */
  size?: 1 | 3 | 5 | 7;
}

/** Options of `sobel`. */
export interface SobelOptions extends LaplacianOptions {
  /** Default: `'both'`, the mean of the two results. */
  axis?: 'x' | 'y' | 'both';
}

/** Limits on |dx| + |dy| of Sobel's 3×3 gradient, where a step of one grey level gives 4. They may come in either order. */
export interface CannyOptions {
  /** An edge goes on while its gradient is above this. Default: 50. */
  low?: number;
  /** An edge must be above this somewhere. Default: 150. */
  high?: number;
}

const sizeRule = (): Rule<number> => optional(oneOf([1, 3, 5, 7]), 3);

/** The absolute first derivative, up to 255. */
export function sobel(source: Source, options?: SobelOptions): Filter {
  return makeFilter(SOBEL, { source }, () =>
    filterOptions(options, { size: sizeRule(), axis: optional(oneOf(['x', 'y', 'both']), 'both') }),
  );
}

/** The absolute sum of the second derivatives, up to 255. */
export function laplacian(source: Source, options?: LaplacianOptions): Filter {
  return makeFilter(LAPLACIAN, { source }, () => ({
    ...filterOptions(options, { size: sizeRule() }),
    axis: 'sum' as const,
  }));
}

/** 255 on thin edges, and 0 elsewhere. It does not blur first. */
export function canny(source: Source, options?: CannyOptions): Filter {
  return makeFilter(CANNY, { source }, () => {
    const { low, high } = filterOptions(options, {
      low: optional(real(0), 50),
      high: optional(real(0), 150),
    });
    const limits = [low, high].map((limit) => Math.min(Math.floor(limit), MAX_GRADIENT));
    return { low: Math.min(...limits), high: Math.max(...limits) };
  });
}
