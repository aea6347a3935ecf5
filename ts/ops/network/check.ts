// Checks and copies a stored network. What passes can overflow no sum, and takes bounded time and memory a pixel.
import { numbers } from '../../base/lists';
import { square } from '../../base/rectangles';
import {
  above,
  anything,
  flag,
  integer,
  oneOf,
  onlyFields,
  optional,
  refuse,
  shortList,
  type Rule,
} from '../../base/rules';
import { cannotOverflow, cellCost, MOST_SHIFT, MOST_UNIT, startOf } from './layers';
import type { CheckedNetwork, Layer } from './types';

const MAX_LAYERS = 128;
const MAX_OUTPUTS = 8;
const MAX_FILTERS = 256;
const MAX_WEIGHTS = 2 ** 20;
/** In multiply-adds a pixel: some forty times the bundled face network's. */
const MAX_COST = 2 ** 15;
/** In pixels. These bound the rows that wait in memory, and the margins of a tile. */
const MAX_CELL = 256;
const MAX_REACH = 1024;

const MOST_WEIGHT = 127;
const USUAL_LIMIT = 8191;
/** A mean is a depthwise layer whose weights add up to 2 to this power. */
const MEAN_SHIFT = 14;

/** What later layers need to know of a tensor. */
interface Known {
  channels: number;
  /** No unit is larger. */
  most: number;
  /** The side of a cell, and how far beyond it a unit looks, in pixels. */
  cell: number;
  reach: number;
}

const checkFields = onlyFields({
  version: oneOf([1]),
  channels: oneOf([1, 3]),
  offset: optional(integer(0, 255), 0),
  layers: shortList(anything, MAX_LAYERS),
  outputs: anything,
});

function checkLayer(value: unknown, name: string, tensors: Known[]): Layer {
  const earlier = integer(0, tensors.length - 1);
  const { kind, input, kernel, stride, add, addAfter, rectify, limit, padding, ...lists } = onlyFields({
    kind: oneOf(['convolution', 'depthwise', 'max-pool', 'average-pool', 'upsample', 'copy']),
    input: optional(earlier, tensors.length - 1),
    kernel: optional(integer(1, 7), 1),
    stride: optional(integer(1, 4), 1),
    padding: anything,
    add: optional(earlier),
    addAfter: optional(earlier),
    rectify: optional(flag, false),
    limit: optional(integer(1, MOST_UNIT), USUAL_LIMIT),
    weights: anything,
    steps: anything,
    biases: anything,
    shift: anything,
  })(value, name);
  const isWeighted = kind === 'convolution' || kind === 'depthwise';
  const [isMean, isUpsampling] = [kind === 'average-pool', kind === 'upsample'];
  if (isUpsampling || kind === 'copy') oneOf([1])(kernel, `${name}.kernel`);
  if (add !== undefined) oneOf([undefined])(addAfter, `${name}.addAfter`);
  if (!isWeighted)
    for (const [key, list] of Object.entries(lists)) oneOf([undefined])(list, `${name}.${key}`);

  const source = tensors[input];
  const filterLength = kernel * kernel * (kind === 'convolution' ? source.channels : 1);
  const { weights, biases, shift } = isWeighted
    ? checkFilters(lists, name, filterLength, kind === 'depthwise' ? source.channels : undefined)
    : uniformFilters(source.channels, isMean ? filterLength : 0);
  if (!cannotOverflow(weights, biases, source.most))
    refuse(`${name}.weights`, `small enough for 32-bit sums of inputs up to ${source.most}`, lists.weights);
  const halfKernel = (kernel - 1) >> 1;
  return {
    kind: isWeighted ? kind : isMean ? 'depthwise' : 'maximum',
    input,
    addend: add ?? addAfter ?? -1,
    kernel: square(kernel),
    stride: isUpsampling ? 1 : stride,
    spread: isUpsampling ? stride : 1,
    padding: optional(integer(0, halfKernel), halfKernel)(padding, `${name}.padding`),
    channels: biases.length,
    weights: new Int16Array(weights),
    biases: new Int32Array(biases),
    shift,
    leastOwn: rectify && add === undefined ? 0 : -MOST_UNIT - 1,
    least: rectify && addAfter === undefined ? 0 : -limit,
    most: limit,
  };
}

interface Filters {
  weights: Float64Array;
  biases: Float64Array;
  shift: number;
}

function checkFilters(lists: Record<string, unknown>, name: string, length: number, count?: number): Filters {
  const shift = integer(0, MOST_SHIFT)(lists.shift, `${name}.shift`);
  const biases = numbers(integer(-(2 ** 24), 2 ** 24), count)(lists.biases, `${name}.biases`);
  const filters = integer(1, MAX_FILTERS)(biases.length, `${name}.biases.length`);
  const steps = numbers(integer(0, Math.floor(MOST_UNIT / MOST_WEIGHT)), filters)(
    lists.steps,
    `${name}.steps`,
  );
  const weights = numbers(integer(-MOST_WEIGHT, MOST_WEIGHT), filters * length)(
    lists.weights,
    `${name}.weights`,
  );
  return {
    weights: weights.map((weight, i) => weight * steps[Math.floor(i / length)]),
    biases: biases.map((bias) => startOf(bias, shift)),
    shift,
  };
}

/** Filters that take the mean of `length` units. With none, the layer has no weights. */
function uniformFilters(count: number, length: number): Filters {
  const shift = length && MEAN_SHIFT;
  return {
    weights: new Float64Array(count * length).fill(Math.round(2 ** shift / length)),
    biases: new Float64Array(count).fill(startOf(0, shift)),
    shift,
  };
}

function resultOf(layer: Layer, name: string, tensors: Known[]): Known {
  const { channels, most, kernel, stride, spread } = layer;
  const input = tensors[layer.input];
  const cell = integer(1, MAX_CELL)(
    (input.cell * stride) / spread,
    `The side in pixels of a cell of ${name}`,
  );
  const addend = tensors[layer.addend] ?? { channels, cell, reach: 0 };
  if (addend.channels !== channels || addend.cell !== cell)
    refuse(
      `What ${name} adds`,
      `a tensor of ${channels} channels with cells of ${cell} pixels`,
      layer.addend,
    );
  const own = input.reach + input.cell * (kernel.width >> 1) + Math.max(0, input.cell - cell);
  const reach = integer(0, MAX_REACH)(Math.max(own, addend.reach), `The reach in pixels of ${name}`);
  return { channels, most, cell, reach };
}

export const networkRule: Rule<CheckedNetwork> = (value, name) => {
  const { channels, offset, ...given } = checkFields(value, name);
  const tensors: Known[] = [{ channels, most: 255, cell: 1, reach: 0 }];
  let [weights, cost] = [0, 0];
  const layers = given.layers.map((each, i) => {
    const path = `${name}.layers[${i}]`;
    const layer = checkLayer(each, path, tensors);
    const result = resultOf(layer, path, tensors);
    tensors.push(result);
    integer(0, MAX_WEIGHTS)((weights += layer.weights.length), `The count of weights up to ${path}`);
    cost += cellCost(layer) / result.cell ** 2;
    integer(0, MAX_COST)(Math.ceil(cost), `The multiply-adds a pixel up to ${path}`);
    return layer;
  });
  const output = onlyFields({ tensor: integer(1, layers.length), scale: above(0, 1e9) });
  return {
    channels,
    offset,
    layers,
    outputs: shortList(output, MAX_OUTPUTS)(given.outputs, `${name}.outputs`),
  };
};
