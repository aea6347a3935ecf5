// The kind of verifier network that looks at pixels. It suits objects whose outline varies, as a walker's does.
import { numbers } from '../../../base/lists';
import { clamp } from '../../../base/numbers';
import type { GrayImage } from '../../../base/pixels';
import type { Size } from '../../../base/rectangles';
import {
  anything,
  integer,
  onlyFields,
  optional,
  real,
  refuse,
  shortList,
  sizeOf,
  type Rule,
} from '../../../base/rules';
import { convolutionOf, sizesOf, type CheckedNetwork, type Layer, type Units } from '../../network';
import { moveCentre } from '../poses';
import { blankImage } from '../sampler';
import type { Examination } from './examination';

/** A private copy of a `ConvolutionalNetwork`. */
export interface CheckedConvolutionalNetwork {
  patch: Size;
  context: Size;
  aspect: number;
  network: CheckedNetwork;
  threshold: number;
  overlap: number;
}

const MAX_DEPTH = 8;
const MAX_FILTERS = 64;
const OUTPUTS = 5;

/** A unit's value is a whole number of these steps to 1, and no more than `MOST_STEPS` of them. */
const STEPS = 128;
const MOST_STEPS = 2047;
/** The stored form's bound on the sum of a filter's absolute weights. */
const MOST_WEIGHT = 2 ** 14;

/** With this bound on a scale and a bias, a unit fits 32 bits before it is limited. */
const coefficient = real(-32, 32);

const checkFields = onlyFields({
  patch: sizeOf(integer(1, 128)),
  context: sizeOf(real(0.1, 4)),
  aspect: real(0.1, 10),
  filters: shortList(anything, MAX_DEPTH),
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
  const { filters, ...fields } = checkFields(value, name);
  const last = filters.length - 1;
  const layers: Layer[] = [];
  let [map, channels] = [fields.patch, 1];
  filters.forEach((each, i) => {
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
    const scales = numbers(coefficient, count)(lists.scales, `${path}.scales`);
    layers.push(
      convolutionOf(
        weights.map((weight, at) => weight * scales[Math.floor(at / inputs)]),
        biases.map((bias) => bias * STEPS),
        MOST_STEPS,
        {
          input: i,
          kernel,
          stride,
          padding: i < last ? 1 : 0,
          least: i < last ? 0 : -MOST_STEPS,
          most: MOST_STEPS,
        },
      ),
    );
    [map, channels] = [sizesOf(layers, fields.patch)[i + 1], count];
    if (Math.min(map.width, map.height) < 1) refuse(`${path}.kernel`, 'small enough for its input', kernel);
  });
  const outputs = [{ tensor: layers.length, scale: 1 / STEPS }];
  return { ...fields, network: { channels: 1, offset: 0, layers, outputs } };
};

/** Added to a patch's deviation, in grey levels, so that a flat patch's noise is not amplified. */
const NOISE_FLOOR = 2;

/** To a mean of 0 and a deviation of nearly 1, which undoes dim light. */
function standardise({ data, width, height }: GrayImage, units: Units, first: number, pitch: number): void {
  const count = data.length;
  let sum = 0;
  let squares = 0;
  for (let i = 0; i < count; i++) {
    sum += data[i];
    squares += data[i] * data[i];
  }
  const mean = sum / count;
  const gain = STEPS / (Math.sqrt(squares * count - sum * sum) / count + NOISE_FLOOR);
  for (let y = 0, i = 0; y < height; y++) {
    for (let at = first + y * pitch, end = at + width; at < end; at++) {
      units[at] = clamp(Math.floor((data[i++] - mean) * gain + 0.5), -MOST_STEPS, MOST_STEPS);
    }
  }
}

/** Corrections are in these parts of a box's height, or of the logarithm of a side. */
const CORRECTION_UNIT = 0.1;
/** Keeps a box near its window, whatever the weights are. */
const LARGEST_CORRECTION = 0.5;

/** Engines differ in the last bits of `Math.exp`. This is within 1.1% of it for any correction. */
const exponential = (x: number): number => (2 + x) / (2 - x);

export function convolutionalExamination({
  patch: size,
  context,
  aspect,
}: CheckedConvolutionalNetwork): Examination {
  const patch = blankImage(size);
  return {
    size,
    write(sample, { centreX, centreY, height, angle }, evaluator, item) {
      sample(
        { centreX, centreY, width: height * context.width, height: height * context.height, angle },
        patch,
      );
      standardise(patch, evaluator.units(), evaluator.inputOf(item), evaluator.pitch);
    },
    read(candidate, evaluator, item) {
      const { height, angle, neighbors } = candidate;
      const output = (i: number): number => evaluator.units()[evaluator.outputOf(item, 0) + i] / STEPS;
      const correction = (i: number): number =>
        clamp(CORRECTION_UNIT * output(i), -LARGEST_CORRECTION, LARGEST_CORRECTION);
      const { centreX, centreY } = moveCentre(candidate, correction(1) * height, correction(2) * height);
      const corrected = height * exponential(correction(3));
      const width = corrected * aspect * exponential(correction(4));
      return { centreX, centreY, width, height: corrected, angle, score: output(0), neighbors };
    },
  };
}
