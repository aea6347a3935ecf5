// Evaluates a network of convolutions on batches of small inputs, whose units the caller writes.
import type { Heap } from '../../backends/wasm/heap';
import type { Size } from '../../base/rectangles';
import { layOut, type Layout } from './layout';
import { packedLayers } from './packing';
import { planBand } from './plan';
import { convolveRow } from './script';
import type { CheckedNetwork, RowMaker, Units } from './types';
import { rowMakerInHeap } from './wasm';

export interface PatchEvaluator {
  /** A view, which lasts until the heap next allocates. */
  units(): Units;
  /** Where an item's input starts in the units, and how far apart its rows lie. */
  inputOf(item: number): number;
  pitch: number;
  /** Evaluates the first so many items. */
  run(items: number): void;
  /** Where the first cell of an item's output starts. */
  outputOf(item: number, output: number): number;
}

function rowMakerInScript(network: CheckedNetwork, { rings, length }: Layout): RowMaker {
  const units = new Float64Array(length);
  return {
    units: () => units,
    makeRow(tensor, y, items) {
      const layer = network.layers[tensor - 1];
      convolveRow(
        layer,
        packedLayers(network)[tensor - 1],
        [rings[layer.input], rings[tensor]],
        units,
        y,
        items,
      );
    },
  };
}

/** It has room for `capacity` items. A heap makes it faster, changes no result, and must not be rewound meanwhile. */
export function patchEvaluatorOf(
  network: CheckedNetwork,
  size: Size,
  capacity: number,
  heap?: Heap,
): PatchEvaluator {
  const outputs = network.outputs.map(({ tensor }) => tensor);
  const layout = layOut(network, planBand(network, size).tensors, capacity, [0, ...outputs]);
  const { order, rings } = layout;
  const { units, makeRow } = heap ? rowMakerInHeap(heap, network, layout) : rowMakerInScript(network, layout);
  const startOf = (item: number, tensor: number): number =>
    rings[tensor].data + item * rings[tensor].itemPitch;
  return {
    units,
    inputOf: (item) => startOf(item, 0),
    pitch: rings[0].pitch,
    run(items) {
      for (let i = 0; i < order.length; i += 2) if (order[i] > 0) makeRow(order[i], order[i + 1], items);
    },
    outputOf: (item, output) => startOf(item, outputs[output]),
  };
}
