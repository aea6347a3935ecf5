// The checks of the SIMD build.
import imageKernels from 'kernels:image';
import type { SimdCheck } from '../../../runtime/operation';
import { checksum, CHECKSUMS, oneHalving, REDUCED, sampleFrame } from '../sample';
import { buildPyramid, loadGray } from './index';

const simdResizes: SimdCheck = {
  kernels: [imageKernels],
  passes: (heap) =>
    checksum(heap.copyOutImage(loadGray(heap, sampleFrame(REDUCED))).data) === CHECKSUMS.resize,
};

const simdDownsamples: SimdCheck = {
  kernels: [imageKernels],
  passes: (heap) =>
    checksum(heap.copyOutImage(buildPyramid(heap, loadGray(heap, sampleFrame()), oneHalving())[1]).data) ===
    CHECKSUMS.halve,
};

/** These use every width of lane. They are small, so that the check adds little to start-up. */
export const GRAY_SIMD_CHECKS = [simdResizes, simdDownsamples];
