// `gray` for an entry point that has no other shaders, and so need not carry the WebGL2 back end.
import imageKernels from 'kernels:image';
import type { Heap } from '../../backends/wasm/heap';
import type { GrayImage } from '../../base/pixels';
import type { Steps } from '../../base/tasks';
import type { Frame } from '../../input/frame';
import { graySource } from '../../runtime/arguments';
import { operation, signature } from '../../runtime/operation';
import { optionsOf, viewRules } from '../../runtime/options';
import { intoGray } from './options';
import type { ImageOperations } from './types';
import { copyOutInSteps, loadGrayInSteps } from './wasm';
import { GRAY_SIMD_CHECKS } from './wasm/known-answers';

const checkOptions = optionsOf({ into: intoGray, ...viewRules });

export const graySignature = signature({
  name: 'gray',
  check(source, given) {
    const options = checkOptions(given);
    return Object.assign(options, { source: graySource(source, 'source', options) });
  },
});

export function* grayInHeap(
  heap: Heap,
  { source, into }: { source: Frame; into?: GrayImage },
): Steps<GrayImage> {
  return yield* copyOutInSteps(heap, yield* loadGrayInSteps(heap, source), into);
}

export const grayOnCpu = /* @__PURE__ */ operation<ImageOperations, 'gray'>()(graySignature, {
  kernels: [imageKernels],
  wasm: grayInHeap,
  startChecks: { simd: GRAY_SIMD_CHECKS },
});
