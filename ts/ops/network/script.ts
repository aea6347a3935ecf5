// The twin of cpp/network/layer.cpp, with the same bits, for patches on an instance that has no WebAssembly.
// It does what their networks need: convolutions that add nothing.
import type { NetworkTensor } from '../../../cpp/built/interface';
import { atFirstUse } from '../../base/first-use';
import { GROUP } from './layers';
import { rowOf } from './layout';
import type { PackedLayer } from './packing';
import { firstRowRead } from './plan';
import type { Layer } from './types';

/** Doubles hold every sum exactly, and have more registers than integers. */
const asDoubles = /* @__PURE__ */ atFirstUse((weights: Int16Array) => new Float64Array(weights));

/** Makes row `y` of the first `items` items. Four filters at two cells keep their sums in eight registers. */
export function convolveRow(
  layer: Layer,
  packed: PackedLayer,
  [input, output]: NetworkTensor[],
  units: Float64Array,
  y: number,
  items: number,
): void {
  const { channels, stride, padding, shift, least, most } = layer;
  const { biases } = packed;
  const weights = asDoubles(packed.weights);
  const taps = new Int32Array(packed.taps.length / 2);
  for (let i = 0; i < taps.length; i++)
    taps[i] = rowOf(input, firstRowRead(layer, y) + packed.taps[2 * i]) + packed.taps[2 * i + 1];
  const { width } = output;
  const sourceOf = (cell: number): number =>
    (((cell / width) | 0) * input.itemPitch + ((cell % width) * stride - padding) * input.depth) | 0;
  const targetOf = (cell: number): number =>
    (rowOf(output, y) + ((cell / width) | 0) * output.itemPitch + (cell % width) * output.depth) | 0;
  const finished = (sum: number): number => {
    // A mask clears what is too low, as a branch would be mispredicted half of the time.
    const excess = (sum >> shift) - least;
    return Math.min((excess & ~(excess >> 31)) + least, most);
  };

  for (let cell = 0; cell < items * width; cell += 2) {
    const other = Math.min(cell + 1, items * width - 1);
    const from0 = sourceOf(cell);
    const from1 = sourceOf(other);
    const to0 = targetOf(cell);
    const to1 = targetOf(other);
    for (let filter = 0; filter < channels; filter += 4) {
      // prettier-ignore
      let a0 = biases[filter], b0 = biases[filter + 1], c0 = biases[filter + 2], d0 = biases[filter + 3],
        a1 = a0, b1 = b0, c1 = c0, d1 = d0;
      const lane = filter % GROUP;
      // `| 0` spares the engine its checks for overflow.
      for (
        let tap = 0, at = 2 * ((filter - lane) * taps.length + lane);
        tap < taps.length;
        tap++, at = (at + 2 * GROUP) | 0
      ) {
        const left0 = units[(from0 + taps[tap]) | 0];
        const right0 = units[(from0 + taps[tap] + 1) | 0];
        const left1 = units[(from1 + taps[tap]) | 0];
        const right1 = units[(from1 + taps[tap] + 1) | 0];
        a0 += weights[at] * left0 + weights[(at + 1) | 0] * right0;
        a1 += weights[at] * left1 + weights[(at + 1) | 0] * right1;
        b0 += weights[(at + 2) | 0] * left0 + weights[(at + 3) | 0] * right0;
        b1 += weights[(at + 2) | 0] * left1 + weights[(at + 3) | 0] * right1;
        c0 += weights[(at + 4) | 0] * left0 + weights[(at + 5) | 0] * right0;
        c1 += weights[(at + 4) | 0] * left1 + weights[(at + 5) | 0] * right1;
        d0 += weights[(at + 6) | 0] * left0 + weights[(at + 7) | 0] * right0;
        d1 += weights[(at + 6) | 0] * left1 + weights[(at + 7) | 0] * right1;
      }
      units[to0 + filter] = finished(a0);
      units[to0 + filter + 1] = finished(b0);
      units[to0 + filter + 2] = finished(c0);
      units[to0 + filter + 3] = finished(d0);
      units[to1 + filter] = finished(a1);
      units[to1 + filter + 1] = finished(b1);
      units[to1 + filter + 2] = finished(c1);
      units[to1 + filter + 3] = finished(d1);
    }
  }
}
