import { numbers } from '../../../base/lists';
import {
  anything,
  integer,
  isObject,
  onlyFields,
  optional,
  real,
  refuse,
  sizeOf,
  type Rule,
} from '../../../base/rules';
import { convolutionalNetworkRule } from './convolutional-network';
import { CHANNELS } from './features';
import type { CheckedVerifier, Network } from './verify';

// With these, no sum can overflow, and a look at a candidate stays short.
const MAX_DEPTH = 4;
const MAX_UNITS = 256;
const coefficient = real(-1e9, 1e9);

const OUTPUTS = 6;

const floats =
  (length?: number): Rule<Float32Array> =>
  (value, name) =>
    new Float32Array(numbers(coefficient, length)(value, name));

const shortList =
  <Item>(item: Rule<Item>): Rule<Item[]> =>
  (value, name) => {
    if (!Array.isArray(value)) refuse(name, 'an array', value);
    integer(1, MAX_DEPTH)(value.length, `${name}.length`);
    return Array.from(value, (each, i) => item(each, `${name}[${i}]`));
  };

const checkFields = onlyFields({
  cells: sizeOf(integer(1, 32)),
  cellSize: integer(2, 8),
  context: real(0.5, 4),
  layers: shortList(onlyFields({ weights: anything, biases: floats() })),
  scales: floats(OUTPUTS),
  threshold: real(),
  overlap: optional(real(0, 1)),
});

const networkRule: Rule<Network> = (value, name) => {
  const network = checkFields(value, name);
  let inputs = network.cells.width * network.cells.height * CHANNELS;
  const layers = network.layers.map(({ weights, biases }, i, { length }) => {
    const count = inputs * biases.length;
    const units = i < length - 1 ? integer(1, MAX_UNITS) : integer(OUTPUTS, OUTPUTS);
    inputs = units(biases.length, `${name}.layers[${i}].biases.length`);
    return { weights: floats(count)(weights, `${name}.layers[${i}].weights`), biases };
  });
  return { ...network, layers };
};

export const verifierRule: Rule<CheckedVerifier> = onlyFields({
  networks: shortList((value, name) =>
    (isObject(value) && 'filters' in value ? convolutionalNetworkRule : networkRule)(value, name),
  ),
  support: real(0, 1e9),
});
