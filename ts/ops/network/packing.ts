// A network's lists in the order that the processor reads them. `Layer` in cpp/network/layer.cpp describes it.
import { atFirstUse } from '../../base/first-use';
import { channelsOf, depthOf, GROUP, inGroups } from './layers';
import type { CheckedNetwork, Layer } from './types';

export interface PackedLayer {
  taps: Int32Array;
  weights: Int16Array;
  biases: Int32Array;
}

/** `channels` and `depth` are those of its input. */
function pack(layer: Layer, channels: number, depth: number): PackedLayer {
  const { kernel } = layer;
  const isDense = layer.kind === 'convolution';
  const taps: number[] = [];
  // For each unit that the taps read, which of a filter's weights it takes, or −1 for none.
  const slots: number[] = [];
  for (let row = 0; row < kernel.height; row++) {
    for (let offset = 0; offset < kernel.width * depth; offset += isDense ? 2 : depth) {
      if (offset % depth >= channels) continue;
      taps.push(row, offset);
      if (!isDense) slots.push(slots.length);
      for (let unit = offset; isDense && unit < offset + 2; unit++) {
        const [column, channel] = [Math.floor(unit / depth), unit % depth];
        const isUsed = column < kernel.width && channel < channels;
        slots.push(isUsed ? (row * kernel.width + column) * channels + channel : -1);
      }
    }
  }
  if (layer.kind === 'depthwise' && slots.length % 2) {
    taps.push(...taps.slice(-2));
    slots.push(-1);
  }

  const length = layer.weights.length / layer.channels;
  const biases = new Int32Array(inGroups(layer.channels));
  biases.set(layer.biases);
  const weights = new Int16Array(length && biases.length * slots.length);
  for (let filter = 0; length > 0 && filter < layer.channels; filter++) {
    const lane = filter % GROUP;
    const first = (filter - lane) * slots.length + 2 * lane;
    slots.forEach((slot, i) => {
      if (slot >= 0) weights[first + GROUP * (i & ~1) + (i & 1)] = layer.weights[filter * length + slot];
    });
  }
  return { taps: new Int32Array(taps), weights, biases };
}

export const packedLayers = /* @__PURE__ */ atFirstUse((network: CheckedNetwork): PackedLayer[] =>
  network.layers.map((layer) => pack(layer, channelsOf(network, layer.input), depthOf(network, layer.input))),
);
