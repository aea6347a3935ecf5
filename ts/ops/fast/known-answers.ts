import fastKernels from 'kernels:fast';
import imageKernels from 'kernels:image';
import type { GpuCheck, SimdCheck } from '../../runtime/operation';
import { sampleSurface } from '../image/known-answers';
import { checksum, sampleFrame } from '../image/sample';
import { loadGray } from '../image/wasm';
import type { Corners } from './corners';
import { findCorners } from './wasm';
import { drawCorners } from './webgl';

/** Of the sample's corners. A test derives it from the plain reference. */
export const CORNERS_CHECKSUM = 2921057701;

const SETTINGS = { threshold: 20, suppress: true };

const areRight = (corners: Corners): boolean =>
  checksum(corners.filter((_, i) => i % 4 < 3)) === CORNERS_CHECKSUM;

export const simdFindsCorners: SimdCheck = {
  kernels: [imageKernels, fastKernels],
  passes: (heap) => areRight(findCorners(heap, loadGray(heap, sampleFrame()), SETTINGS)),
};

export const gpuFindsCorners: GpuCheck = async (batch) =>
  areRight((await drawCorners(batch, [await sampleSurface(batch)], SETTINGS))[0]);
