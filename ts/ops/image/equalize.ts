import imageKernels from 'kernels:image';
import levelsKernels from 'kernels:image/levels';
import { graySource } from '../../runtime/arguments';
import { operation, signature } from '../../runtime/operation';
import { optionsOf, viewRules } from '../../runtime/options';
import { intoGray } from './options';
import type { ImageOperations } from './types';
import { copyOutInSteps, loadGrayInSteps } from './wasm';
import { equalizeInto } from './wasm/tones';

const checkOptions = optionsOf({ into: intoGray, ...viewRules });

export const equalizeSignature = signature({
  name: 'equalize',
  check(source, given) {
    const options = checkOptions(given);
    return { ...options, source: graySource(source, 'source', options) };
  },
});

export const equalize = /* @__PURE__ */ operation<ImageOperations, 'equalize'>()(equalizeSignature, {
  kernels: [imageKernels, levelsKernels],
  *wasm(heap, { source, into }) {
    const image = yield* loadGrayInSteps(heap, source);
    return yield* copyOutInSteps(heap, yield* equalizeInto(heap, image, image), into);
  },
});
