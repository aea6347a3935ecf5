// The kind of verifier network that looks at pixels. It suits objects whose outline varies, as a walker's does.
import type { Heap } from '../../../backends/wasm/heap';
import { numbers } from '../../../base/lists';
import { clamp } from '../../../base/numbers';
import type { Size } from '../../../base/rectangles';
import {
  anything,
  integer,
  onlyFields,
  optional,
  real,
  refuse,
  sizeOf,
  type Rule,
} from '../../../base/rules';
import { moveCentre, type Candidate } from '../poses';
import { blankImage, type Sampler } from '../sampler';
import { convolutionOf, MOST_WEIGHT, placesIn, STEPS, type Filters } from './convolution';
import { scriptConvolver } from './script-convolver';
import { simdConvolver } from './wasm';

/** A private copy of a `ConvolutionalNetwork`. */
export interface CheckedConvolutionalNetwork {
  patch: Size;
  context: Size;
  aspect: number;
  filters: Filters[];
  threshold: number;
  overlap: number;
}

const MAX_DEPTH = 8;
const MAX_FILTERS = 64;
const OUTPUTS = 5;

/** With this bound on a scale and a bias, a unit fits 32 bits before it is limited. */
const coefficient = real(-32, 32);

const checkFields = onlyFields({
  patch: sizeOf(integer(1, 128)),
  context: sizeOf(real(0.1, 4)),
  aspect: real(0.1, 10),
  filters: anything,
  threshold: real(),
  overlap: real(0, 1),
});

const checkLayer = onlyFields({
  kernel: optional(sizeOf(integer(1, 5))),
  stride: optional(integer(1, 4), 1),
  weights: anything,
  scales: anything,
  biases: numbers(coefficient),
});

export const convolutionalNetworkRule: Rule<CheckedConvolutionalNetwork> = (value, name) => {
  const { filters: given, ...network } = checkFields(value, name);
  if (!Array.isArray(given)) refuse(`${name}.filters`, 'an array', given);
  const last = integer(1, MAX_DEPTH)(given.length, `${name}.filters.length`) - 1;
  let [map, channels] = [network.patch, 1];
  const filters = Array.from(given, (each, i): Filters => {
    const path = `${name}.filters[${i}]`;
    const { kernel = map, stride, biases, ...lists } = checkLayer(each, path);
    if ((kernel === map) !== (i === last))
      refuse(`${path}.kernel`, 'given in all layers but the last', kernel);
    const count = (i < last ? integer(1, MAX_FILTERS) : integer(OUTPUTS, OUTPUTS))(
      biases.length,
      `${path}.biases.length`,
    );
    const inputs = kernel.width * kernel.height * channels;
    const limit = Math.floor(MOST_WEIGHT / inputs);
    const weights = numbers(integer(-limit, limit), count * inputs)(lists.weights, `${path}.weights`);
    [map, channels] = [placesIn(map, { kernel, stride }), count];
    if (Math.min(map.width, map.height) < 1) refuse(`${path}.kernel`, 'small enough for its input', kernel);
    const scales = numbers(coefficient, count)(lists.scales, `${path}.scales`);
    return {
      kernel,
      stride,
      weights: new Int16Array(weights),
      scales: new Float32Array(scales),
      biases: Float32Array.from(biases, (bias) => bias * STEPS),
    };
  });
  return { ...network, filters };
};

/** Corrections are in these parts of a box's height, or of the logarithm of a side. */
const CORRECTION_UNIT = 0.1;
/** Keeps a box near its window, whatever the weights are. */
const LARGEST_CORRECTION = 0.5;

/** Engines differ in the last bits of `Math.exp`. This is within 1.1% of it for any correction. */
const exponential = (x: number): number => (2 + x) / (2 - x);

export function convolutionalExaminerOf(
  network: CheckedConvolutionalNetwork,
  heap?: Heap,
): (sample: Sampler, candidate: Candidate) => Candidate {
  const { context, aspect } = network;
  const evaluate = convolutionOf(
    network.patch,
    network.filters,
    (heap && simdConvolver(heap)) ?? scriptConvolver,
  );
  const patch = blankImage(network.patch);
  return (sample, candidate) => {
    const { centreX, centreY, height, angle, neighbors } = candidate;
    const view = { centreX, centreY, width: height * context.width, height: height * context.height, angle };
    const outputs = evaluate(sample(view, patch).data);
    const correction = (i: number): number =>
      clamp(CORRECTION_UNIT * outputs[i], -LARGEST_CORRECTION, LARGEST_CORRECTION);
    const moved = moveCentre(view, correction(1) * height, correction(2) * height);
    const corrected = height * exponential(correction(3));
    return {
      centreX: moved.centreX,
      centreY: moved.centreY,
      width: corrected * aspect * exponential(correction(4)),
      height: corrected,
      angle,
      score: outputs[0],
      neighbors,
    };
  };
}
