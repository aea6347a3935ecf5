import { oneOf, optional, side } from '../../../base/rules';
import type { Filter, Source } from '../../../input/types';
import { filterOptions, makeFilter } from './filter';
import { RESIZE } from './wasm/resize';

/** Options of `resize`. */
export interface ResizeFilterOptions {
  /** From 1 to 16,384 pixels. */
  width: number;
  /** From 1 to 16,384 pixels. */
  height: number;
  /** `'area'` is the best for shrinking. Default: `'linear'`. */
  interpolation?: 'linear' | 'area' | 'nearest' | 'cubic';
}

/** The source stretched to another size. It keeps colour. */
export function resize(source: Source, options: ResizeFilterOptions): Filter {
  return makeFilter(RESIZE, { source }, () =>
    filterOptions(options, {
      width: side,
      height: side,
      interpolation: optional(oneOf(['linear', 'area', 'nearest', 'cubic']), 'linear'),
    }),
  );
}
