import { oneOf, optional, side } from '../../../base/rules';
import type { Filter, Source } from '../../../input/types';
import { filterOptions, makeFilter } from './filter';
import { RESIZE } from './wasm/resize';

/** Options of the filter `resize`. */
export interface ResizeFilterOptions {
  /** Of the result, from 1 to 16,384 pixels. */
  width: number;
  /** Of the result, from 1 to 16,384 pixels. */
  height: number;
  /**
   * `'linear'` and `'nearest'` equal OpenCV's `INTER_LINEAR_EXACT` and `INTER_NEAREST`. `'area'`, which is the best for
   * shrinking, and `'cubic'` are within one level of `INTER_AREA` and `INTER_CUBIC`. Default: `'linear'`.
   */
  interpolation?: 'linear' | 'area' | 'nearest' | 'cubic';
}

/** The source stretched to another size, as OpenCV's `resize` gives it. It keeps colour. */
export function resize(source: Source, options: ResizeFilterOptions): Filter {
  return makeFilter(RESIZE, { source }, () =>
    filterOptions(options, {
      width: side,
      height: side,
      interpolation: optional(oneOf(['linear', 'area', 'nearest', 'cubic']), 'linear'),
    }),
  );
}
