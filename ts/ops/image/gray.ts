import imageKernels from 'kernels:image';
import { WebglBackend } from '../../backends/webgl/backend';
import { operation } from '../../runtime/operation';
import { grayInHeap, graySignature } from './gray-on-cpu';
import { gpuConvertsToGray, loadingChecks } from './known-answers';
import type { ImageOperations } from './types';
import { GRAY_SIMD_CHECKS } from './wasm/known-answers';
import { loadSurface, readImages } from './webgl/images';

export const gray = /* @__PURE__ */ operation<ImageOperations, 'gray'>()(graySignature, {
  kernels: [imageKernels],
  wasm: grayInHeap,
  webgl2: {
    checks: ({ source }) => loadingChecks(source),
    run: async (batch, { source }) => (await readImages(batch, [await loadSurface(batch, source)]))[0],
  },
  openGpu: () => WebglBackend.open(),
  startChecks: { simd: GRAY_SIMD_CHECKS, webgl2: [gpuConvertsToGray] },
});
