// The kind of verifier network that looks at gradients: a perceptron on a small HOG.
import { numbers } from '../../../base/lists';
import { clamp } from '../../../base/numbers';
import type { Size } from '../../../base/rectangles';
import {
  anything,
  integer,
  onlyFields,
  optional,
  real,
  shortList,
  sizeOf,
  type Rule,
} from '../../../base/rules';
import { moveCentre, type Pose } from '../poses';
import { blankImage, type Sampler } from '../sampler';
import { CHANNELS, describerOf } from './features';
import type { Examination } from './examination';
import { outputOf, perceptronOf, type Perceptron } from './perceptron';

/** A private copy of a `VerifierNetwork`. */
export interface CheckedFeatureNetwork extends Perceptron {
  cells: Size;
  cellSize: number;
  context: number;
  scales: Float64Array;
  threshold: number;
  overlap?: number;
}

// With these, a look at a candidate stays short.
const MAX_DEPTH = 4;
const MAX_UNITS = 256;
const OUTPUTS = 6;

const coefficient = real(-1e9, 1e9);
/** Single precision turns what is too small to divide by into 0. */
const floats =
  (length?: number): Rule<Float64Array> =>
  (value, name) =>
    numbers(coefficient, length)(value, name).map(Math.fround);

const checkFields = onlyFields({
  cells: sizeOf(integer(1, 32)),
  cellSize: integer(2, 8),
  context: real(0.5, 4),
  layers: shortList(onlyFields({ weights: anything, biases: floats() }), MAX_DEPTH),
  scales: floats(OUTPUTS),
  threshold: real(),
  overlap: optional(real(0, 1)),
});

const featureCount = ({ width, height }: Size): number => width * height * CHANNELS;

export const featureNetworkRule: Rule<CheckedFeatureNetwork> = (value, name) => {
  const { layers: given, ...fields } = checkFields(value, name);
  let inputs = featureCount(fields.cells);
  const layers = given.map(({ weights, biases }, i, { length }) => {
    const count = inputs * biases.length;
    const units = i < length - 1 ? integer(1, MAX_UNITS) : integer(OUTPUTS, OUTPUTS);
    inputs = units(biases.length, `${name}.layers[${i}].biases.length`);
    return { weights: floats(count)(weights, `${name}.layers[${i}].weights`), biases };
  });
  return { ...fields, ...perceptronOf(layers) };
};

/** Makes the function that gives the features of a pose. Its result is overwritten by its next call. */
export function featuresOf({
  cells,
  cellSize,
  context,
}: Pick<CheckedFeatureNetwork, 'cells' | 'cellSize' | 'context'>): (
  sample: Sampler,
  pose: Pose,
) => Uint8Array {
  const describe = describerOf(cells, cellSize);
  const patch = blankImage({ width: cells.width * cellSize + 2, height: cells.height * cellSize + 2 });
  return (sample, { centreX, centreY, width, height, angle }) =>
    describe(sample({ centreX, centreY, width: width * context, height: height * context, angle }, patch));
}

export function featureExamination(checked: CheckedFeatureNetwork): Examination {
  const describe = featuresOf(checked);
  return {
    size: { width: featureCount(checked.cells), height: 1 },
    write(sample, pose, evaluator, item) {
      const features = describe(sample, pose);
      evaluator.units().set(features, evaluator.inputOf(item));
    },
    read(candidate, evaluator, item) {
      const { width, height, angle, neighbors } = candidate;
      // The bounds keep a box near its window, whatever the weights are.
      const output = (i: number, bound: number): number =>
        clamp(outputOf(checked, evaluator, item, i) * checked.scales[i], -bound, bound);
      const { centreX, centreY } = moveCentre(candidate, output(1, 0.5) * width, output(2, 0.5) * height);
      return {
        centreX,
        centreY,
        width: width * (1 + output(3, 0.5)),
        height: height * (1 + output(4, 0.5)),
        angle: angle + output(5, 45),
        score: output(0, 1e9),
        neighbors,
      };
    },
  };
}
