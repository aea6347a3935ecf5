import { lengthOf } from '../base/lists';
import {
  integer,
  isObject,
  oneOf,
  onlyFields,
  optional,
  real,
  refuse,
  sizeOf,
  withCode,
  type Rule,
} from '../base/rules';
import {
  areaOf,
  AXES,
  blockLengthOf,
  blocksIn,
  completeDefinition,
  definitionRules,
  type Classifier,
} from '../ops/hog/definition';

const MAX_WEIGHTS = 2 ** 20;

// Within this bound no score can overflow single precision.
const coefficient = real(-1e20, 1e20);

const numbers: Rule<Float32Array> = (value, name) => {
  const length = lengthOf(value);
  if (!isObject(value) || typeof length !== 'number') refuse(name, 'an array of numbers', value);
  const weights = new Float32Array(integer(1, MAX_WEIGHTS)(length, `${name}.length`));
  return weights.map((_, i) => coefficient(value[i], `${name}[${i}]`));
};

const checkFields = onlyFields({
  version: optional(oneOf([1])),
  windowSize: sizeOf(integer(1, 4096)),
  weights: numbers,
  bias: coefficient,
  // `detect` checks these.
  defaults: () => undefined,
  ...definitionRules,
});

/** Returns a copy with the defaults filled in, or throws an error whose code is `'invalid-model'`. */
export function checkHogModel(model: unknown): Classifier {
  return withCode('invalid-model', () => {
    const given = checkFields(model, 'model');
    const { windowSize, weights, blockSize, blockStride } = given;
    const definition = completeDefinition(given, 'model');
    for (const axis of AXES) {
      const [window, block, stride] = [windowSize[axis], blockSize[axis], blockStride[axis]];
      if (window >= block && (window - block) % stride === 0) continue;
      const expected = `blockSize plus a whole number of blockStrides: a ${axis} of ${block} + ${stride}n`;
      refuse('model.windowSize', expected, window);
    }
    const [blocks, blockLength] = [areaOf(blocksIn(windowSize, definition)), blockLengthOf(definition)];
    if (weights.length !== blocks * blockLength) {
      const expected = `${blocks * blockLength}, for ${blocks} blocks of ${blockLength} values without the bias`;
      refuse('model.weights.length', expected, weights.length);
    }
    return { ...given, ...definition };
  });
}
