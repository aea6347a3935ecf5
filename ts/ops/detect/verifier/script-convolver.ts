// Convolves without WebAssembly. A double holds two weights, 26 bits apart, so one multiplication serves two
// filters and stays exact.
import { atFirstUse } from '../../../base/first-use';
import { GROUP, MOST_STEPS, type Filters, type PlacedFilters, type MakeConvolver } from './convolution';

const UPPER = 2 ** 26;
/** Adding this in single precision rounds to a whole number, with ties to even. */
const ROUNDER = 1.5 * 2 ** 23;

/** As [eight filters][input][two filters]. */
const pairedWeights = /* @__PURE__ */ atFirstUse(({ weights, biases }: Filters): Float64Array => {
  const inputs = weights.length / biases.length;
  const paired = new Float64Array(Math.ceil(biases.length / GROUP) * 4 * inputs);
  weights.forEach((weight, i) => {
    const filter = Math.floor(i / inputs);
    paired[4 * ((filter >> 3) * inputs + (i % inputs)) + ((filter >> 1) & 3)] +=
      filter & 1 ? weight * UPPER : weight;
  });
  return paired;
});

export const scriptConvolver: MakeConvolver = (layers, length) => {
  const values = new Float64Array(length);
  return { values: () => values, run: () => layers.forEach((layer) => convolve(layer, values)) };
};

/** Eight filters at two places, one below the other, keep their sums in eight registers. */
function convolve(layer: PlacedFilters, values: Float64Array): void {
  const { filters, input, output, start } = layer;
  const { kernel, stride } = filters;
  const { pitch, channels } = input;
  const weights = pairedWeights(filters);
  const run = kernel.width * channels;
  const sums = new Float64Array(GROUP * Math.ceil(output.channels / GROUP));
  const half = sums.length >> 1;
  for (let y = 0; y < output.height; y += 2) {
    const rowsDown = y + 1 < output.height ? 1 : 0;
    const below = (rowsDown * stride * pitch) | 0;
    for (let x = 0; x < output.width; x++) {
      const corner = start + stride * (y * pitch + x * channels);
      for (let pair = 0, at = 0; pair < half; pair += 4) {
        // prettier-ignore
        let a0 = 0, b0 = 0, c0 = 0, d0 = 0, a1 = 0, b1 = 0, c1 = 0, d1 = 0;
        for (let row = 0; row < kernel.height; row++) {
          // `| 0` spares the engine its checks for overflow.
          for (let i = (corner + row * pitch) | 0, end = (i + run) | 0; i < end; i++, at = (at + 4) | 0) {
            const upper = values[i];
            const lower = values[(i + below) | 0];
            const a = weights[at];
            const b = weights[(at + 1) | 0];
            const c = weights[(at + 2) | 0];
            const d = weights[(at + 3) | 0];
            a0 += a * upper;
            a1 += a * lower;
            b0 += b * upper;
            b1 += b * lower;
            c0 += c * upper;
            c1 += c * lower;
            d0 += d * upper;
            d1 += d * lower;
          }
        }
        sums[pair] = a0;
        sums[pair + 1] = b0;
        sums[pair + 2] = c0;
        sums[pair + 3] = d0;
        sums[half + pair] = a1;
        sums[half + pair + 1] = b1;
        sums[half + pair + 2] = c1;
        sums[half + pair + 3] = d1;
      }
      const unit = output.first + y * output.pitch + x * output.channels;
      activate(layer, sums, 0, values, unit);
      if (rowsDown) activate(layer, sums, half, values, unit + output.pitch);
    }
  }
}

/** Parts the pairs of sums from `first` on, and writes their units from `unit` on. */
function activate(
  { filters: { scales, biases }, isRectified }: PlacedFilters,
  sums: Float64Array,
  first: number,
  values: Float64Array,
  unit: number,
): void {
  const least = isRectified ? 0 : -MOST_STEPS;
  for (let filter = 0; filter < biases.length; filter++) {
    const pair = sums[first + (filter >> 1)];
    const upper = Math.floor(pair / UPPER + 0.5);
    const sum = filter & 1 ? upper : pair - upper * UPPER;
    const steps = Math.fround(Math.fround(Math.fround(sum) * scales[filter]) + biases[filter]);
    const excess = (Math.fround(steps + ROUNDER) - ROUNDER - least) | 0;
    // A mask clears what is negative, as a branch would be mispredicted half of the time.
    const value = (excess & ~(excess >> 31)) + least;
    values[unit + filter] = value < MOST_STEPS ? value : MOST_STEPS;
  }
}
