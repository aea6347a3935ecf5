import { graySource } from '../../runtime/arguments';
import { operation } from '../../runtime/operation';
import { optionsOf, viewRules } from '../../runtime/options';
import { intoGray } from './options';
import type { ImageOperations } from './types';
import { equalizeInPlace, loadGray } from './wasm';

const checkOptions = optionsOf({ into: intoGray, ...viewRules });

export const equalize = operation<ImageOperations, 'equalize'>()({
  name: 'equalize',
  check(source, given) {
    const options = checkOptions(given);
    return { ...options, source: graySource(source, 'source', options) };
  },
  wasm: (heap, { source, into }) => heap.copyOutImage(equalizeInPlace(heap, loadGray(heap, source)), into),
});
