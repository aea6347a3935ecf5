// A small convolutional network with rectified units. Weights and units are integers, and a sum is scaled in
// single precision, so script and WebAssembly give the same bits.
import { clamp } from '../../../base/numbers';
import { square, type Size } from '../../../base/rectangles';

/** Filters that slide over a map, borders included. The last layer's cover the whole map, without its border. */
export interface Filters {
  kernel: Size;
  stride: number;
  /** As [filter][row][column][channel]. */
  weights: Int16Array;
  /** What each filter's sum is multiplied by, before its bias is added. */
  scales: Float32Array;
  /** In steps. */
  biases: Float32Array;
}

/** Where units lie in a list of values: as [row][column][channel], inside a border of zeros. */
export interface UnitMap extends Size {
  channels: number;
  /** From one row to the next. */
  pitch: number;
  /** The border's corner, and the first unit. */
  corner: number;
  first: number;
}

export interface PlacedFilters {
  filters: Filters;
  input: UnitMap;
  output: UnitMap;
  /** The corner of the kernel's first place. */
  start: number;
  isRectified: boolean;
}

/** Holds the values of all maps, and fills each layer's output in turn. */
export interface Convolver {
  values(): Float64Array | Int16Array;
  run(): void;
}

export type MakeConvolver = (layers: PlacedFilters[], length: number) => Convolver;

/** A unit's value is a whole number of these steps to 1, and no more than `MOST_STEPS` of them. */
export const STEPS = 128;
export const MOST_STEPS = 2047;
/** With this bound on the sum of a filter's absolute weights, its sum has 26 bits, with its sign. */
export const MOST_WEIGHT = 2 ** 14;
/** So many filters are applied at once. A row has as many spare values, for a kernel that writes them all. */
export const GROUP = 8;

/** Added to a patch's deviation, in grey levels, so that a flat patch's noise is not amplified. */
const NOISE_FLOOR = 2;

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

/** Makes the function that gives the last layer's outputs for a patch of this size. */
export function convolutionOf(
  size: Size,
  network: Filters[],
  makeConvolver: MakeConvolver,
): (patch: Uint8Array) => number[] {
  let length = 0;
  const addMap = ({ width, height }: Size, channels: number): UnitMap => {
    const [corner, pitch] = [length, (width + 2) * channels + GROUP];
    length += pitch * (height + 2);
    return { width, height, channels, pitch, corner, first: corner + pitch + channels };
  };
  let output = addMap(size, 1);
  const layers = network.map((filters, i): PlacedFilters => {
    const [input, isRectified] = [output, i < network.length - 1];
    output = addMap(isRectified ? placesIn(input, filters) : square(1), filters.biases.length);
    return { filters, input, output, start: isRectified ? input.corner : input.first, isRectified };
  });
  const { values, run } = makeConvolver(layers, length);
  return (patch) => {
    const units = values();
    standardise(patch, layers[0].input, units);
    run();
    const outputs: number[] = [];
    for (let i = 0; i < output.channels; i++) outputs.push(units[output.first + i] / STEPS);
    return outputs;
  };
}

/** To a mean of 0 and a deviation of nearly 1, which undoes dim light. */
function standardise(
  patch: Uint8Array,
  { width, height, pitch, first }: UnitMap,
  values: Float64Array | Int16Array,
): void {
  const count = patch.length;
  let sum = 0;
  let squares = 0;
  for (let i = 0; i < count; i++) {
    sum += patch[i];
    squares += patch[i] * patch[i];
  }
  const mean = sum / count;
  const gain = STEPS / (Math.sqrt(squares * count - sum * sum) / count + NOISE_FLOOR);
  for (let y = 0, i = 0; y < height; y++) {
    for (let at = first + y * pitch, end = at + width; at < end; at++) {
      values[at] = clamp(Math.floor((patch[i++] - mean) * gain + 0.5), -MOST_STEPS, MOST_STEPS);
    }
  }
}
