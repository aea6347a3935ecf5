// A convolutional network in script and with SIMD, against plain arithmetic, and the rules of its format.
import people from 'ocellus/models/people';
import { describe, expect, test } from 'vitest';
import { convolutionOf } from '../../ts/ops/detect/verifier/convolution';
import { convolutionalNetworkRule } from '../../ts/ops/detect/verifier/convolutional-network';
import { scriptConvolver } from '../../ts/ops/detect/verifier/script-convolver';
import { simdConvolver } from '../../ts/ops/detect/verifier/wasm';
import { seededRandom } from '../conformance/inputs.mjs';
import { useVision } from '../support/backends.mjs';
import { expectRefusal } from '../support/refusal.mjs';
import { blank } from '../scenes/detect/faces.mjs';
import { heapOf } from '../support/heaps.js';

const inSteps = (unit) => Math.round(128 * unit) / 128;

function reference({ patch: [width, height], filters }, levels) {
  const mean = levels.reduce((sum, level) => sum + level) / levels.length;
  const deviation = Math.sqrt(levels.reduce((sum, level) => sum + (level - mean) ** 2, 0) / levels.length);
  let units = Array.from(levels, (level) => inSteps((level - mean) / (deviation + 2)));
  for (const { kernel, stride = 1, weights, scales, biases } of filters) {
    const channels = units.length / (width * height);
    const [across, down, border] = kernel ? [kernel, kernel, 1] : [width, height, 0];
    const places = (length, span) => Math.floor((length + 2 * border - span) / stride) + 1;
    const [columns, rows, count] = [places(width, across), places(height, down), across * down * channels];
    units = Array.from({ length: columns * rows * biases.length }, (_, unit) => {
      const [filter, place] = [unit % biases.length, Math.floor(unit / biases.length)];
      let sum = 0;
      for (let i = 0; i < count; i++) {
        const x = (place % columns) * stride - border + (Math.floor(i / channels) % across);
        const y = Math.floor(place / columns) * stride - border + Math.floor(i / channels / across);
        if (x < 0 || x >= width || y < 0 || y >= height) continue;
        sum += weights[filter * count + i] * units[(y * width + x) * channels + (i % channels)];
      }
      return Math.max(kernel ? 0 : -Infinity, inSteps(sum * scales[filter] + biases[filter]));
    });
    [width, height] = [columns, rows];
  }
  return units;
}

const heap = heapOf('simd');
const random = seededRandom(3);
const [coarse, , fine] = people.defaults.verifier.networks;

/** Its weights are as large as they may be, and of the signs that `signOf` gives. */
function oddNetwork(signOf) {
  const layer = (count, inputs) => {
    const largest = Math.floor(2 ** 14 / inputs);
    return {
      weights: Array.from({ length: count * inputs }, (_, i) => largest * signOf(Math.floor(i / inputs))),
      scales: Array(count).fill(2 ** -14),
      biases: Array.from({ length: count }, () => 8 * random()),
    };
  };
  const filters = [
    { kernel: 3, ...layer(3, 9) },
    { kernel: 5, stride: 3, ...layer(9, 75) },
    layer(5, 2 * 3 * 9),
  ];
  return { ...coarse, patch: [7, 11], filters };
}

test.each([
  ["the people model's first network", coarse],
  ['its second', fine],
  ['odd sizes with random weights', oddNetwork(() => (random() < 0.5 ? -1 : 1))],
  ['the largest sums of both signs', oddNetwork((filter) => (filter % 3 ? 1 : -1))],
])('%s is within 0.05 of plain arithmetic, and the same with SIMD', (_, network) => {
  const { patch, filters } = convolutionalNetworkRule(network, 'network');
  const evaluate = convolutionOf(patch, filters, scriptConvolver);
  const withSimd = convolutionOf(patch, filters, simdConvolver(heap));
  for (const contrast of [0, 10, 255]) {
    const levels = new Uint8Array(patch.width * patch.height).map(() => contrast * random());
    const expected = reference(network, levels);
    const errors = Array.from(evaluate(levels), (output, i) => Math.abs(output - expected[i]));
    expect(errors).toHaveLength(5);
    expect(Math.max(...errors)).toBeLessThan(0.05);
    expect(withSimd(levels)).toEqual(evaluate(levels));
  }
});

describe('a faulty network is refused', () => {
  const vision = useVision('wasm-simd');
  const withLayer = (i, fields) => ({ filters: coarse.filters.with(i, { ...coarse.filters[i], ...fields }) });
  test.each([
    ['patch', { patch: 129 }],
    ['filters must be an array', { filters: {} }],
    ['filters.length', { filters: [] }],
    ['filters[0].kernel must be given', withLayer(0, { kernel: undefined })],
    ['filters[3].kernel must be given in all layers but the last', withLayer(3, { kernel: 3 })],
    ['filters[0].kernel must be small enough', { patch: 1 }],
    ['filters[1].weights.length', withLayer(1, { weights: [1] })],
    ['filters[0].weights[0]', withLayer(0, { weights: coarse.filters[0].weights.with(0, 1025) })],
    ['filters[0].weights[1]', withLayer(0, { weights: coarse.filters[0].weights.with(1, 0.5) })],
    ['filters[2].scales.length', withLayer(2, { scales: [1] })],
    ['filters[0].scales[0]', withLayer(0, { scales: coarse.filters[0].scales.with(0, 33) })],
    ['filters[3].biases.length', withLayer(3, { biases: [0] })],
  ])('%s', (words, fields) => {
    const verifier = { networks: [{ ...coarse, ...fields }], support: 0 };
    const model = { ...people, defaults: { ...people.defaults, verifier } };
    return expectRefusal(vision.detect(blank(8, 8), model), `networks[0].${words}`, 'invalid-model');
  });
});
