// Filters that do arithmetic on the pixels at one place.
import { VisionError } from '../../../base/errors';
import { integer, oneOf, optional, real, refuse } from '../../../base/rules';
import type { Filter, Source } from '../../../input/types';
import { gray } from './basic';
import { filterOptions, makeFilter } from './filter';
import { BLEND, COMBINE, INVERT, type Combining } from './wasm/arithmetic';

/** `'difference'` is absolute, and the last three are bitwise. */
export type CombineOperation =
  'add' | 'subtract' | 'difference' | 'multiply' | 'divide' | 'min' | 'max' | 'and' | 'or' | 'xor';

/** Options of `combine`. */
export interface CombineOptions {
  /** Only for a product or a quotient, which it multiplies before rounding: from 0 to 65,536. Default: 1. */
  scale?: number;
}

const MAX_FACTOR = 65536;

/** 255 minus each level. It keeps colour. */
export function invert(source: Source): Filter {
  return makeFilter(INVERT, { source });
}

/**
 * Arithmetic, pixel by pixel. Results stop at 0 and 255, and a division by 0 gives 0. `b` is a source of the same
 * size or a whole number from 0 to 255; to multiply or divide, any number up to 65,536. It keeps colour if either has
 * it.
 */
export function combine(
  a: Source,
  b: Source | number,
  operation: CombineOperation,
  options?: CombineOptions,
): Filter {
  return makeFilter(COMBINE, typeof b === 'number' ? { a } : { a, b }, (): Combining => {
    oneOf(['add', 'subtract', 'difference', 'multiply', 'divide', 'min', 'max', 'and', 'or', 'xor'])(
      operation,
      'operation',
    );
    const { scale = 1 } = filterOptions(options, { scale: optional(real(0, MAX_FACTOR)) });
    const isScaled = operation === 'multiply' || operation === 'divide';
    if (!isScaled && scale !== 1) {
      throw new VisionError(
        'invalid-argument',
        `options.scale is only for "multiply" and "divide"; got "${operation}".`,
      );
    }
    if (typeof b !== 'number') return { operation, scale };
    if (!isScaled || b === (b & 255)) return { operation, scale, level: integer(0, 255)(b, 'b') };
    const factor = real(0, MAX_FACTOR)(b, 'b');
    // Any scale over 255 gives the same, and one that is too large for single precision would not.
    return {
      operation: 'multiply',
      level: 1,
      scale: Math.min(operation === 'divide' ? scale / factor : scale * factor, MAX_FACTOR),
    };
  });
}

/**
 * A mix of two sources of one size. `weight` is the share of `b`: a number from 0 to 1, or a grey source in which 255
 * means all of `b`. It keeps colour.
 */
export function blend(a: Source, b: Source, weight: number | Source): Filter {
  if (typeof weight === 'object' && weight !== null) return makeFilter(BLEND, { a, b, weight: gray(weight) });
  return makeFilter(BLEND, { a, b }, () =>
    typeof weight === 'number'
      ? real(0, 1)(weight, 'weight')
      : refuse('weight', 'a number or a source', weight),
  );
}
