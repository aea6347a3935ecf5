import type { ImageKernels } from '../core/image-kernels';
import { copyRows, type GrayImage } from '../core/pixels';
import type { Batch, OnGpu } from './batch';
import { findCorners } from './corners';
import { buildPyramid, loadGray } from './images';
import type { Surface } from './surface';

export const imageKernels: OnGpu<ImageKernels> = {
  gray: async (batch, frame) => (await readImages(batch, [await loadGray(batch, frame)]))[0],

  pyramid: async (batch, frame, steps) =>
    readImages(batch, await buildPyramid(batch, await loadGray(batch, frame), steps)),

  fast: async (batch, frame, plan) =>
    findCorners(batch, await buildPyramid(batch, await loadGray(batch, frame), plan.steps), plan),
};

async function readImages(batch: Batch, surfaces: Surface[]): Promise<GrayImage[]> {
  const buffers = await batch.read(surfaces);
  return surfaces.map(({ width, height, texels }, i) => {
    const padded = new Uint8Array(buffers[i]);
    if (width % 4 === 0) return { data: padded, width, height };
    const data = new Uint8Array(width * height);
    copyRows({ data: padded, width, height, channels: 1, stride: 4 * texels.width }, data, 0);
    return { data, width, height };
  });
}
