// A small convolutional network with rectified units, in integers. A double holds two weights, 26 bits apart, so
// one multiplication serves two filters and stays exact. Maps of units are [row][column][channel], inside a
// border of zeros.
import { square, type Size } from '../../../base/rectangles';

/** Filters that slide over a map, borders included. The last layer's cover the whole map, without its border. */
export interface Filters {
  kernel: Size;
  stride: number;
  /** As `packWeights` gives them. */
  weights: Float64Array;
  /** What each filter's sum is multiplied by, before its bias is added. */
  scales: Float32Array;
  biases: Float32Array;
}

interface UnitMap extends Size {
  channels: number;
  /** From one row to the next. */
  pitch: number;
  values: Float64Array;
}

/** A unit's value is a whole number of these steps to 1, and no more than `MOST_STEPS` of them. */
const STEPS = 128;
const MOST_STEPS = 2047;
const UPPER = 2 ** 26;
/** With this bound on the sum of a filter's absolute weights, its sum stays under half of `UPPER`. */
export const MOST_WEIGHT = 2 ** 14;

/** Added to a patch's deviation, in grey levels, so that a flat patch's noise is not amplified. */
const NOISE_FLOOR = 2;

/** From [filter][input] to [eight filters][input][two filters]. */
export function packWeights(weights: Float64Array, filters: number): Float64Array {
  const inputs = weights.length / filters;
  const packed = new Float64Array(Math.ceil(filters / 8) * 4 * inputs);
  weights.forEach((weight, i) => {
    const filter = Math.floor(i / inputs);
    packed[4 * ((filter >> 3) * inputs + (i % inputs)) + ((filter >> 1) & 3)] +=
      filter & 1 ? weight * UPPER : weight;
  });
  return packed;
}

/** Where a kernel fits in a map and its border. */
export function placesIn(
  { width, height }: Size,
  { kernel, stride }: Pick<Filters, 'kernel' | 'stride'>,
): Size {
  return {
    width: Math.floor((width + 2 - kernel.width) / stride) + 1,
    height: Math.floor((height + 2 - kernel.height) / stride) + 1,
  };
}

function blankMap({ width, height }: Size, channels: number): UnitMap {
  const pitch = (width + 2) * channels;
  return { width, height, channels, pitch, values: new Float64Array(pitch * (height + 2)) };
}

/** Makes the function that gives the last layer's outputs for a patch of this size. */
export function convolutionOf(size: Size, layers: Filters[]): (patch: Uint8Array) => Float64Array {
  const maps = [blankMap(size, 1)];
  const last = layers.length - 1;
  layers.forEach((layer, i) =>
    maps.push(blankMap(i < last ? placesIn(maps[i], layer) : square(1), layer.biases.length)),
  );
  const { values, pitch, channels } = maps[last + 1];
  return (patch) => {
    standardise(patch, maps[0]);
    layers.forEach((layer, i) => convolve(layer, maps[i], maps[i + 1], i === last));
    return values.subarray(pitch + channels, pitch + 2 * channels).map((steps) => steps / STEPS);
  };
}

/** To a mean of 0 and a deviation of nearly 1, which undoes dim light. */
function standardise(patch: Uint8Array, { width, height, pitch, values }: UnitMap): void {
  const count = patch.length;
  let sum = 0;
  let squares = 0;
  for (let i = 0; i < count; i++) {
    sum += patch[i];
    squares += patch[i] * patch[i];
  }
  const mean = sum / count;
  const gain = STEPS / (Math.sqrt(squares * count - sum * sum) / count + NOISE_FLOOR);
  for (let y = 1, i = 0; y <= height; y++) {
    for (let x = 1; x <= width; x++) {
      values[y * pitch + x] = Math.max(-MOST_STEPS, Math.min(MOST_STEPS, ((patch[i++] - mean) * gain) | 0));
    }
  }
}

/** Eight filters at two places, one below the other, keep their sums in eight registers. */
function convolve(layer: Filters, input: UnitMap, output: UnitMap, isLast: boolean): void {
  const { kernel, stride, weights } = layer;
  const { values, pitch, channels } = input;
  const run = kernel.width * channels;
  const sums = new Float64Array(2 * 4 * Math.ceil(output.channels / 8));
  const half = sums.length >> 1;
  for (let y = 0; y < output.height; y += 2) {
    const rowsDown = y + 1 < output.height ? 1 : 0;
    const below = (rowsDown * stride * pitch) | 0;
    for (let x = 0; x < output.width; x++) {
      const corner = isLast ? pitch + channels : stride * (y * pitch + x * channels);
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
      const unit = (y + 1) * output.pitch + (x + 1) * output.channels;
      activate(layer, sums, 0, output.values, unit, isLast);
      if (rowsDown) activate(layer, sums, half, output.values, unit + output.pitch, isLast);
    }
  }
}

/** Parts the pairs of sums from `first` on, and writes their units from `unit` on. */
function activate(
  { scales, biases }: Filters,
  sums: Float64Array,
  first: number,
  units: Float64Array,
  unit: number,
  isLast: boolean,
): void {
  const rectifies = isLast ? 0 : -1;
  for (let filter = 0; filter < biases.length; filter++) {
    const pair = sums[first + (filter >> 1)];
    const upper = Math.floor(pair / UPPER + 0.5);
    const sum = filter & 1 ? upper : pair - upper * UPPER;
    const steps = (sum * scales[filter] + biases[filter] * STEPS + 0.5) | 0;
    // A mask clears negative values, as a branch would be mispredicted half of the time.
    const value = steps & ~((steps >> 31) & rectifies);
    units[unit + filter] = value < MOST_STEPS ? value : MOST_STEPS;
  }
}
