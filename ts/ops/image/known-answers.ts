import imageKernels from 'kernels:image';
import type { Batch } from '../../backends/webgl/batch';
import type { Surface } from '../../backends/webgl/surface';
import { sameSize } from '../../base/rectangles';
import type { Frame } from '../../input/frame';
import type { ViewOptions } from '../../input/view';
import type { GpuCheck, SimdCheck } from '../../runtime/operation';
import { orbPyramidSteps, pyramidSteps, type HalveStep, type PyramidStep } from './pyramid-steps';
import { sampleFrame } from './sample';
import { buildPyramid, loadGray } from './wasm';
import { drawPyramid, loadSurface, readImages } from './webgl/images';
import { prepareUpload } from './webgl/upload';

/** Of the answers for the sample. A test derives them from the plain references. */
export const CHECKSUMS = {
  gray: 826497047,
  resize: 3823942071,
  halve: 3467181485,
  sample: 424138021,
};

/** FNV-1a. */
export function checksum(numbers: ArrayLike<number>): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < numbers.length; i++) hash = Math.imul(hash ^ numbers[i], 0x01000193);
  return hash >>> 0;
}

const REDUCED = { maxSide: 31 };

const oneHalving = (): HalveStep[] => pyramidSteps(sampleFrame().view.size, 2);

export const simdResizes: SimdCheck = {
  kernels: [imageKernels],
  passes: (heap) =>
    checksum(heap.copyOutImage(loadGray(heap, sampleFrame(REDUCED))).data) === CHECKSUMS.resize,
};

export const simdDownsamples: SimdCheck = {
  kernels: [imageKernels],
  passes: (heap) =>
    checksum(heap.copyOutImage(buildPyramid(heap, loadGray(heap, sampleFrame()), oneHalving())[1]).data) ===
    CHECKSUMS.halve,
};

/** The sample in grey, on the GPU. */
export async function sampleSurface(batch: Batch, options?: ViewOptions): Promise<Surface> {
  await prepareUpload(batch);
  return loadSurface(batch, sampleFrame(options));
}

async function hasChecksum(batch: Batch, surface: Surface, expected: number): Promise<boolean> {
  return checksum((await readImages(batch, [surface]))[0].data) === expected;
}

async function secondLevel(batch: Batch, steps: PyramidStep[]): Promise<Surface> {
  return (await drawPyramid(batch, await sampleSurface(batch), steps))[1];
}

export const gpuConvertsToGray: GpuCheck = async (batch) =>
  hasChecksum(batch, await sampleSurface(batch), CHECKSUMS.gray);

export const gpuResizes: GpuCheck = async (batch) =>
  hasChecksum(batch, await sampleSurface(batch, REDUCED), CHECKSUMS.resize);

export const gpuDownsamples: GpuCheck = async (batch) =>
  hasChecksum(batch, await secondLevel(batch, oneHalving()), CHECKSUMS.halve);

export const gpuSamples: GpuCheck = async (batch) =>
  hasChecksum(batch, await secondLevel(batch, orbPyramidSteps(sampleFrame().view.size, 2)), CHECKSUMS.sample);

/** Those of the shaders that `loadSurface` runs on this frame. */
export function loadingChecks({ view }: Frame): GpuCheck[] {
  const checks = [gpuConvertsToGray];
  if (view.halvings > 0) checks.push(gpuDownsamples);
  if (!sameSize(view.halved, view.size)) checks.push(gpuResizes);
  return checks;
}
