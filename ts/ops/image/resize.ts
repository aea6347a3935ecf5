import imageKernels from 'kernels:image';
import { side } from '../../base/rules';
import { graySource } from '../../runtime/arguments';
import { operation, signature } from '../../runtime/operation';
import { optionsOf, regionRule } from '../../runtime/options';
import { intoGray } from './options';
import type { ImageOperations } from './types';
import { copyOutInSteps, loadGrayInSteps, resizedInSteps } from './wasm';

const checkOptions = optionsOf({ width: side, height: side, region: regionRule, into: intoGray });

export const resizeSignature = signature({
  name: 'resize',
  check(source, given) {
    const options = checkOptions(given);
    return { ...options, source: graySource(source, 'source', options) };
  },
});

export const resize = /* @__PURE__ */ operation<ImageOperations, 'resize'>()(resizeSignature, {
  kernels: [imageKernels],
  *wasm(heap, { source, width, height, into }) {
    const image = yield* loadGrayInSteps(heap, source);
    return yield* copyOutInSteps(heap, yield* resizedInSteps(heap, image, { width, height }), into);
  },
});
