import imageKernels from 'kernels:image';
import { graySource } from '../../runtime/arguments';
import { operation, signature } from '../../runtime/operation';
import { optionsOf, viewRules } from '../../runtime/options';
import { gpuConvertsToGray, loadingChecks, simdDownsamples, simdResizes } from './known-answers';
import { intoGray } from './options';
import type { ImageOperations } from './types';
import { copyOutInSteps, loadGrayInSteps } from './wasm';
import { loadSurface, readImages } from './webgl/images';

const checkOptions = optionsOf({ into: intoGray, ...viewRules });

export const graySignature = signature({
  name: 'gray',
  check(source, given) {
    const options = checkOptions(given);
    return Object.assign(options, { source: graySource(source, 'source', options) });
  },
});

export const gray = /* @__PURE__ */ operation<ImageOperations, 'gray'>()(graySignature, {
  kernels: [imageKernels],
  *wasm(heap, { source, into }) {
    return yield* copyOutInSteps(heap, yield* loadGrayInSteps(heap, source), into);
  },
  webgl2: {
    checks: ({ source }) => loadingChecks(source),
    run: async (batch, { source }) => (await readImages(batch, [await loadSurface(batch, source)]))[0],
  },
  // These use every width of lane. They are small, so that the check adds little to start-up.
  startChecks: { simd: [simdResizes, simdDownsamples], webgl2: [gpuConvertsToGray] },
});
