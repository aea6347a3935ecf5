// Evaluates a network on planes in the heap.
import { NetworkKind, NetworkLayer, NetworkTensor } from '../../../cpp/built/interface';
import type { Heap, HeapImage, Pointer } from '../../backends/wasm/heap';
import type { Size } from '../../base/rectangles';
import type { Steps } from '../../base/tasks';
import { shrunkInSteps } from '../image/wasm';
import { cellCost } from './layers';
import { layOut, rowOf, type Layout } from './layout';
import { packedLayers } from './packing';
import { blankOutputs, planBand, shrinkingTo, type Band } from './plan';
import type { CheckedNetwork, KnownRows, RowMaker, Tensor } from './types';

export interface BoundNetwork {
  network: CheckedNetwork;
  layers: Pointer[];
}

/** Multiply-adds between yields: about a millisecond's worth with SIMD, and ten without. */
const COST_A_STEP = 2 ** 25;

/** It is valid until the heap is rewound. */
export function copyInNetwork(heap: Heap, network: CheckedNetwork): BoundNetwork {
  const layers = packedLayers(network).map(({ taps, weights, biases }, i) =>
    heap.copyInStruct(NetworkLayer, {
      ...network.layers[i],
      kind: NetworkKind[network.layers[i].kind],
      output: i + 1,
      taps: heap.copyIn(taps),
      tapCount: taps.length / 2,
      weights: heap.copyIn(weights),
      biases: heap.copyIn(biases),
    }),
  );
  return { network, layers };
}

/** Makes it resident, which must come before any image is loaded. */
export const bindNetwork = (heap: Heap, network: CheckedNetwork): BoundNetwork =>
  heap.residents.keep(network, () => copyInNetwork(heap, network));

/** `units` gives a view that lasts until the next allocation. `tensors` is what the kernels take. */
function allocateRings(heap: Heap, { rings, length }: Layout): { tensors: Pointer; units(): Int16Array } {
  const start = heap.allocate(2 * length);
  let view = new Int16Array(0);
  const units = (): Int16Array =>
    view.length > 0 ? view : (view = new Int16Array(heap.bytes.buffer, start, length));
  units().fill(0);
  const tensors = heap.copyInStruct(
    NetworkTensor,
    ...rings.map((ring) => ({ ...ring, data: start + 2 * ring.data })),
  );
  return { tensors, units };
}

/** Its weights are not resident, since images lie in the heap by the time that patches are cut. */
export function rowMakerInHeap(heap: Heap, network: CheckedNetwork, layout: Layout): RowMaker {
  const { layers } = copyInNetwork(heap, network);
  const { tensors, units } = allocateRings(heap, layout);
  return {
    units,
    makeRow: (tensor, y, items) => heap.exports.network_row(layers[tensor - 1], tensors, y, items),
  };
}

/** The planes at any size, made as `maxSide` makes an image. */
export function* planesAt(heap: Heap, planes: HeapImage[], size: Size): Steps<HeapImage[]> {
  const resized: HeapImage[] = [];
  for (const plane of planes) resized.push(yield* shrunkInSteps(heap, plane, shrinkingTo(plane, size)));
  return resized;
}

function tensorInHeap(heap: Heap, shape: Omit<Tensor, 'data'>): Tensor {
  const length = shape.width * shape.height * shape.pitch;
  const start = heap.allocate(2 * length);
  return {
    ...shape,
    get data() {
      return new Int16Array(heap.bytes.buffer, start, length);
    },
  };
}

const rowsWith = (known: KnownRows[], tensor: number, y: number): KnownRows | undefined =>
  known.find((each) => each.tensor === tensor && each.top <= y && y < each.bottom);

function rowIn({ top, bottom, data }: KnownRows, y: number): Int16Array {
  const length = data.length / (bottom - top);
  return data.subarray((y - top) * length, (y - top + 1) * length);
}

/**
 * A tile's rows of each output, or all rows. One plane stands for three, and a grey network reads the first. A tensor
 * is not made again if `known` has all the rows of it that are needed. With `staysInHeap`, the outputs last until
 * a rewind, and their `data` is to be asked for anew after any allocation.
 */
export function* evaluate(
  heap: Heap,
  { network, layers }: BoundNetwork,
  planes: HeapImage[],
  tile?: Band,
  { known = [], staysInHeap = false }: { known?: KnownRows[]; staysInHeap?: boolean } = {},
): Steps<Tensor[]> {
  const [red, green = red, blue = red] = planes;
  const plan = planBand(network, red, tile, (tensor, { top, bottom }) => {
    for (let y = top; y < bottom; y++) if (!rowsWith(known, tensor, y)) return false;
    return true;
  });
  const outputs = staysInHeap ? plan.outputs.map((output) => tensorInHeap(heap, output)) : blankOutputs(plan);
  const layout = layOut(network, plan.tensors);
  const { order, rings } = layout;
  const rowCosts = network.layers.map((layer, i) => cellCost(layer) * rings[i + 1].width);
  const mark = heap.mark();
  const { tensors, units } = allocateRings(heap, layout);
  const { network_pixels, network_row } = heap.exports;

  for (let i = 0, cost = 0; i < order.length; i += 2) {
    const tensor = order[i];
    const y = order[i + 1];
    if (tensor === 0) {
      const [r, g, b] = [
        red.data + y * red.stride,
        green.data + y * green.stride,
        blue.data + y * blue.stride,
      ];
      network_pixels(tensors, y, r, g, b, network.offset);
      continue;
    }
    if (plan.tensors[tensor].isKnown)
      units().set(rowIn(rowsWith(known, tensor, y) as KnownRows, y), rowOf(rings[tensor], y));
    else network_row(layers[tensor - 1], tensors, y, 1);
    for (let at = 0; at < outputs.length; at++) {
      const { top, width, height, pitch } = outputs[at];
      if (network.outputs[at].tensor !== tensor || y < top || y >= top + height) continue;
      const row = rowOf(rings[tensor], y);
      outputs[at].data.set(units().subarray(row, row + width * pitch), (y - top) * width * pitch);
    }
    if ((cost += rowCosts[tensor - 1]) < COST_A_STEP) continue;
    cost = 0;
    yield;
  }
  heap.rewind(mark);
  return outputs;
}
