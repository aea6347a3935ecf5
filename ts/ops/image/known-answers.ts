// The checks of the shaders.
import type { Batch } from '../../backends/webgl/batch';
import type { Surface } from '../../backends/webgl/surface';
import { sameSize } from '../../base/rectangles';
import type { Frame } from '../../input/frame';
import type { ViewOptions } from '../../input/view';
import type { GpuCheck } from '../../runtime/operation';
import { orbPyramidSteps, type PyramidStep } from './pyramid-steps';
import { checksum, CHECKSUMS, oneHalving, REDUCED, sampleFrame } from './sample';
import { drawPyramid, loadSurface, readImages } from './webgl/images';
import { prepareUpload } from './webgl/upload';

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
