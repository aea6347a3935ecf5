// Filters that take the least or the greatest pixel under an element.
import arithmeticKernels from 'kernels:image/arithmetic';
import morphologyKernels from 'kernels:image/morphology';
import rectangleKernels from 'kernels:image/rectangle';
import { MAX_ELEMENT_SIDE } from '../../../../cpp/built/interface';
import { integer, oneOf, optional, sizeOf } from '../../../base/rules';
import type { Extent, Filter, Source } from '../../../input/types';
import { filterOptions, makeFilter } from './filter';
import type { FilterKind } from './kind';
import { combineInto } from './wasm/arithmetic';
import { DILATE, ERODE, morphInto, type Repeated } from './wasm/morphology';

/** The structuring element. Its part outside the image is ignored. */
export interface MorphologyOptions {
  /** From 1 to 1,023. Default: 3. */
  size?: Extent;
  /** A rectangle takes the same time at any size, and the others longer as they grow. Default: `'rect'`. */
  shape?: 'rect' | 'ellipse' | 'cross';
  /** From 1 to 1,000. Default: 1. */
  iterations?: number;
}

/**
 * `'open'` erodes and then dilates, and `'close'` does the reverse. `'gradient'` is dilation minus erosion,
 * `'top-hat'` source minus opening, and `'black-hat'` closing minus source.
 */
export type MorphologyOperation = 'open' | 'close' | 'gradient' | 'top-hat' | 'black-hat';

function checkElement(options: unknown): Repeated {
  return filterOptions(options, {
    size: optional(sizeOf(integer(1, MAX_ELEMENT_SIDE)), { width: 3, height: 3 }),
    shape: optional(oneOf(['rect', 'ellipse', 'cross']), 'rect'),
    iterations: optional(integer(1, 1000), 1),
  });
}

/** The darkest pixel under the element. It keeps colour. */
export function erode(source: Source, options?: MorphologyOptions): Filter {
  return makeFilter(ERODE, { source }, () => checkElement(options));
}

/** The brightest pixel under the element. It keeps colour. */
export function dilate(source: Source, options?: MorphologyOptions): Filter {
  return makeFilter(DILATE, { source }, () => checkElement(options));
}

export const MORPHOLOGY: FilterKind<{ operation: MorphologyOperation; element: Repeated }> = {
  name: 'morphology',
  kernels: [morphologyKernels, rectangleKernels, arithmeticKernels],
  takes: 'planes',
  *apply(heap, [source], target, { operation, element }) {
    const dilatesFirst = operation !== 'open' && operation !== 'top-hat';
    const isDifference = operation !== 'open' && operation !== 'close';
    const first = heap.newImage(source);
    const second = isDifference ? heap.newImage(source) : target;
    yield* morphInto(heap, source, first, element, dilatesFirst);
    yield* morphInto(heap, operation === 'gradient' ? source : first, second, element, !dilatesFirst);
    if (!isDifference) return;
    const terms = { gradient: [first, second], 'top-hat': [source, second], 'black-hat': [second, source] };
    yield* combineInto(heap, terms[operation], target, { operation: 'subtract' });
  },
};

/** An erosion and a dilation together. It keeps colour. */
export function morphology(
  source: Source,
  operation: MorphologyOperation,
  options?: MorphologyOptions,
): Filter {
  return makeFilter(MORPHOLOGY, { source }, () => ({
    operation: oneOf(['open', 'close', 'gradient', 'top-hat', 'black-hat'])(operation, 'operation'),
    element: checkElement(options),
  }));
}
