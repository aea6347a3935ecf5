// How the processor goes through a network: one row of one tensor at a time, each made just before it is first
// read. So a tensor needs only a ring of a few rows, which stays in the cache however tall the image is.
import type { NetworkTensor } from '../../../cpp/built/interface';
import { depthOf, GROUP } from './layers';
import { firstRowRead, type TensorPlan } from './plan';
import type { CheckedNetwork } from './types';

export interface Layout {
  /** The order of work: a tensor and a row of it, then the next two. */
  order: number[];
  /** As cpp/network/tensor.h describes them, but `data` is an index into the units. */
  rings: NetworkTensor[];
  /** How many units all of them take. They must start as zeros. */
  length: number;
}

/** `whole` are the tensors that keep all their rows. */
export function layOut(
  network: CheckedNetwork,
  tensors: TensorPlan[],
  items = 1,
  whole: number[] = [],
): Layout {
  const { layers, outputs } = network;
  const order: number[] = [];
  const next = tensors.map(({ top }) => top);
  const ringRows = tensors.map(({ height }, i) => (whole.includes(i) ? height : 1));

  function makeUpTo(tensor: number, end: number): void {
    const layer = layers[tensor - 1];
    while (next[tensor] < Math.min(end, tensors[tensor].bottom)) {
      const y = next[tensor]++;
      if (layer && !tensors[tensor].isKnown) {
        const { input, addend } = layer;
        const first = firstRowRead(layer, y);
        makeUpTo(input, first + layer.kernel.height);
        if (addend >= 0) {
          makeUpTo(addend, y + 1);
          ringRows[addend] = Math.max(ringRows[addend], next[addend] - y);
        }
        ringRows[input] = Math.max(ringRows[input], next[input] - Math.max(first, 0));
      }
      order.push(tensor, y);
    }
  }
  // The outputs go down the image together, or the rows that they share would pile up.
  const tallest = Math.max(...outputs.map(({ tensor }) => tensors[tensor].height));
  for (let y = 1; y <= tallest; y++)
    for (const { tensor } of outputs) makeUpTo(tensor, Math.floor((y * tensors[tensor].height) / tallest));

  const borders = tensors.map(() => 0);
  for (const { input, padding } of layers) borders[input] = Math.max(borders[input], padding);
  let length = 0;
  const rings = tensors.map(({ width, height }, i): NetworkTensor => {
    const depth = depthOf(network, i);
    const itemPitch = (width + 2 * borders[i]) * depth;
    const [data, pitch] = [length + borders[i] * depth, items * itemPitch];
    // A kernel may read a group's worth past the last cell, and gives that no weight.
    length += GROUP * Math.ceil((pitch * (ringRows[i] + 1)) / GROUP + 1);
    return { data, width, height, depth, itemPitch, pitch, ringRows: ringRows[i] };
  });
  return { order, rings, length };
}

/** The index of a row's first unit. */
export const rowOf = ({ data, height, pitch, ringRows }: NetworkTensor, y: number): number =>
  data + (y < 0 || y >= height ? ringRows : y % ringRows) * pitch;
