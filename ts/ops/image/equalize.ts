import { graySource } from '../../runtime/arguments';
import { operation } from '../../runtime/operation';
import { optionsOf, viewRules } from '../../runtime/options';
import { intoGray } from './options';
import type { ImageOperations } from './types';
import { copyOutInSteps, loadGrayInSteps } from './wasm';
import { equalizeInPlace } from './wasm/equalize';

const checkOptions = optionsOf({ into: intoGray, ...viewRules });

export const equalize = operation<ImageOperations, 'equalize'>()({
  name: 'equalize',
  check(source, given) {
    const options = checkOptions(given);
    return { ...options, source: graySource(source, 'source', options) };
  },
  *wasm(heap, { source, into }) {
    const image = yield* loadGrayInSteps(heap, source);
    return yield* copyOutInSteps(heap, yield* equalizeInPlace(heap, image), into);
  },
});
