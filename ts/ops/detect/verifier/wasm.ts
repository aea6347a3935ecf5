import { ConvolutionLayer } from '../../../../cpp/built/interface';
import type { Heap } from '../../../backends/wasm/heap';
import { atFirstUse } from '../../../base/first-use';
import { GROUP, MOST_STEPS, type Filters, type MakeConvolver } from './convolution';

/** The lists as cpp/detect/convolve.cpp wants them. */
const grouped = /* @__PURE__ */ atFirstUse(({ kernel, weights, scales, biases }: Filters) => {
  const count = GROUP * Math.ceil(biases.length / GROUP);
  const run = weights.length / biases.length / kernel.height;
  const pairs = Math.ceil(run / 2);
  const lists = {
    weights: new Int16Array(count * kernel.height * pairs * 2),
    scales: new Float32Array(count),
    biases: new Float32Array(count),
  };
  lists.scales.set(scales);
  lists.biases.set(biases);
  weights.forEach((weight, i) => {
    const [line, at] = [Math.floor(i / run), i % run];
    const [filter, row] = [Math.floor(line / kernel.height), line % kernel.height];
    const pair = (Math.floor(filter / GROUP) * kernel.height + row) * pairs + (at >> 1);
    lists.weights[2 * (GROUP * pair + (filter % GROUP)) + (at & 1)] = weight;
  });
  return { pairs, ...lists };
});

/** Absent without SIMD. What it makes is valid until the heap is rewound. */
export function simdConvolver(heap: Heap): MakeConvolver | undefined {
  if (!heap.exports.can_convolve()) return undefined;
  return (layers, length) => {
    const pointer = heap.allocate(2 * length);
    const structs = layers.map(({ filters, input, output, start, isRectified }) => {
      const { pairs, weights, scales, biases } = grouped(filters);
      return heap.copyInStruct(ConvolutionLayer, {
        input: pointer + 2 * start,
        inputPitch: input.pitch,
        stepAcross: filters.stride * input.channels,
        stepDown: filters.stride * input.pitch,
        rows: filters.kernel.height,
        pairs,
        weights: heap.copyIn(weights),
        scales: heap.copyIn(scales),
        biases: heap.copyIn(biases),
        least: isRectified ? 0 : -MOST_STEPS,
        most: MOST_STEPS,
        output: pointer + 2 * output.first,
        outputPitch: output.pitch,
        width: output.width,
        height: output.height,
        filters: output.channels,
      });
    });
    const values = (): Int16Array => new Int16Array(heap.bytes.buffer, pointer, length);
    values().fill(0);
    return { values, run: () => structs.forEach((layer) => heap.exports.convolve_layer(layer)) };
  };
}
