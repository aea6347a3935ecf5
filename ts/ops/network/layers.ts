// Facts about a layer that its check, its plan and its evaluators share.
import { NETWORK_GROUP as GROUP } from '../../../cpp/built/interface';
import { clamp } from '../../base/numbers';
import { square } from '../../base/rectangles';
import type { CheckedNetwork, Layer } from './types';

export { GROUP };

export const MOST_UNIT = 2 ** 15 - 1;
export const MOST_SHIFT = 24;

export const inGroups = (channels: number): number => GROUP * Math.ceil(channels / GROUP);

export const channelsOf = (network: CheckedNetwork, tensor: number): number =>
  (network.layers[tensor - 1] ?? network).channels;

/** How many units a cell takes in the heap. The image's are packed, so that its few channels waste no lanes. */
export const depthOf = (network: CheckedNetwork, tensor: number): number =>
  tensor > 0 ? inGroups(channelsOf(network, tensor)) : network.channels;

/** The multiply-adds for one cell, with those of unused lanes. */
export const cellCost = ({ kernel, channels, weights }: Layer): number =>
  inGroups(channels) * Math.max(kernel.width * kernel.height, weights.length / channels);

/** Whether every sum stays within 32 bits, for inputs of at most this size. */
export function cannotOverflow(
  weights: ArrayLike<number>,
  biases: ArrayLike<number>,
  mostInput: number,
): boolean {
  const count = weights.length / biases.length;
  const bounds = Array.from(biases, Math.abs);
  for (let i = 0; i < weights.length; i++) bounds[Math.floor(i / count)] += Math.abs(weights[i]) * mostInput;
  return bounds.every((bound) => bound < 2 ** 31);
}

/** What a sum starts from, so that it is rounded half up and then gains `bias` units. */
export const startOf = (bias: number, shift: number): number => Math.floor((bias + 0.5) * 2 ** shift);

/** A convolution of real weights and biases, in units, rounded as finely as 16-bit weights and 32-bit sums allow. */
export function convolutionOf(
  realWeights: Float64Array,
  realBiases: Float64Array,
  mostInput: number,
  shape: Pick<Layer, 'input' | 'least' | 'most'> & Partial<Layer>,
): Layer {
  for (let shift = MOST_SHIFT; ; shift--) {
    const gain = 2 ** shift;
    if (realWeights.some((weight) => Math.abs(weight * gain) > MOST_UNIT) && shift > 0) continue;
    const weights = Int16Array.from(realWeights, (weight) =>
      clamp(Math.round(weight * gain), -MOST_UNIT, MOST_UNIT),
    );
    const biases = realBiases.map((bias) => startOf(bias, shift));
    if (shift > 0 && !cannotOverflow(weights, biases, mostInput)) continue;
    const plain = { kernel: square(1), stride: 1, spread: 1, padding: 0, addend: -1, leastOwn: shape.least };
    return {
      kind: 'convolution',
      ...plain,
      ...shape,
      channels: biases.length,
      weights,
      biases: new Int32Array(biases),
      shift,
    };
  }
}
