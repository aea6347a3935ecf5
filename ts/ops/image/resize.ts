import { side } from '../../base/rules';
import { graySource } from '../../runtime/arguments';
import { operation } from '../../runtime/operation';
import { optionsOf, regionRule } from '../../runtime/options';
import { intoGray } from './options';
import type { ImageOperations } from './types';
import { copyOutInSteps, loadGrayInSteps, resizedInSteps } from './wasm';

const checkOptions = optionsOf({ width: side, height: side, region: regionRule, into: intoGray });

export const resize = operation<ImageOperations, 'resize'>()({
  name: 'resize',
  check(source, given) {
    const options = checkOptions(given);
    return { ...options, source: graySource(source, 'source', options) };
  },
  *wasm(heap, { source, width, height, into }) {
    const image = yield* loadGrayInSteps(heap, source);
    return yield* copyOutInSteps(heap, yield* resizedInSteps(heap, image, { width, height }), into);
  },
});
