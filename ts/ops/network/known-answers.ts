import { checksum, sampleFrame } from '../image/sample';
import { gpuConvertsToGray, gpuDownsamples, gpuResizes } from '../image/known-answers';
import { loadPlaneSurfaces } from '../image/webgl/images';
import { prepareUpload } from '../image/webgl/upload';
import type { GpuCheck } from '../../runtime/operation';
import { networkRule } from './check';
import type { Network, NetworkLayer } from './types';
import { drawNetwork } from './webgl';

/** Of the sample network's output for the sample. A test derives it from the plain reference. */
export const CHECKSUM = 275922229;

/** It has a layer for each shader, and sums of both signs that need more than 24 bits. */
export function sampleNetwork(): Network {
  const filters = (length: number, shift: number): Partial<NetworkLayer> => ({
    weights: Array.from({ length: 16 * length }, (_, i) => ((i * i * 37) % 255) - 127),
    steps: Array<number>(16).fill(201),
    biases: Array.from({ length: 16 }, (_, i) => 9 * i - 70),
    shift,
  });
  return {
    version: 1,
    channels: 3,
    offset: 128,
    layers: [
      { kind: 'convolution', kernel: 3, stride: 2, ...filters(27, 12) },
      { kind: 'max-pool', kernel: 3, stride: 2 },
      { kind: 'depthwise', kernel: 3, rectify: true, addAfter: 2, ...filters(9, 16) },
      { kind: 'upsample', stride: 2, add: 1 },
    ],
    outputs: [{ tensor: 4, scale: 1 }],
  };
}

const gpuEvaluates: GpuCheck = async (batch) => {
  await prepareUpload(batch);
  const planes = await loadPlaneSurfaces(batch, sampleFrame());
  const [{ data }] = await drawNetwork(batch, networkRule(sampleNetwork(), 'the sample'), planes);
  return checksum(data) === CHECKSUM;
};

/** Those of the shaders that load planes, bring them to any size, and evaluate a network. */
export const networkChecks = (): GpuCheck[] => [gpuConvertsToGray, gpuDownsamples, gpuResizes, gpuEvaluates];
