// Both kinds of a verifier's networks, as the engine runs them, against plain arithmetic, and the rules of their formats.
import eye from 'ocellus/models/eye';
import people from 'ocellus/models/people';
import { describe, expect, test } from 'vitest';
import { samplerOf } from '../../ts/ops/detect/sampler';
import { verifierRule } from '../../ts/ops/detect/verifier/check';
import { convolutionalExamination } from '../../ts/ops/detect/verifier/convolutional-network';
import { featureExamination, featuresOf } from '../../ts/ops/detect/verifier/feature-network';
import { outputOf } from '../../ts/ops/detect/verifier/perceptron';
import { patchEvaluatorOf } from '../../ts/ops/network';
import { screen } from '../../ts/models/bundled/verifiers/face';
import { seededRandom } from '../conformance/inputs.mjs';
import { useVision } from '../support/backends.mjs';
import { expectRefusal } from '../support/refusal.mjs';
import { blank } from '../scenes/detect/faces.mjs';
import { grayPhoto } from '../support/fixtures.mjs';
import { BUILDS, heapOf } from '../support/heaps.js';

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

const heaps = BUILDS.map(heapOf);
const checked = (network) => verifierRule({ networks: [network], support: 0 }, 'verifier').networks[0];

/** What `read` gives for each item, after proving it the same in script and on both builds, singly and in a batch. */
function onEveryBackEnd({ network }, { size }, items, write, read) {
  const run = (heap, batch) => {
    const evaluator = patchEvaluatorOf(network, size, items.length, heap);
    batch.forEach((each, item) => write(each, evaluator, item));
    evaluator.run(batch.length);
    return batch.map((_, item) => read(evaluator, item));
  };
  const inScript = run(undefined, items);
  for (const heap of [undefined, ...heaps]) {
    expect(run(heap, items)).toEqual(inScript);
    expect(run(heap, items.slice(0, 1))).toEqual(inScript.slice(0, 1));
    expect(run(heap, items.slice(0, 3))).toEqual(inScript.slice(0, 3));
  }
  return inScript;
}

const worstError = (actual, expected) =>
  Math.max(...expected.flat().map((value, i) => Math.abs(value - actual.flat()[i])));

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
])('%s is within 0.05 of plain arithmetic', (_, stored) => {
  const network = checked(stored);
  const examination = convolutionalExamination(network);
  const { width, height } = network.patch;
  const patches = [0, 10, 40, 128, 255].map((contrast) =>
    new Uint8Array(width * height).map(() => contrast * random()),
  );
  const outputs = onEveryBackEnd(
    network,
    examination,
    patches,
    (levels, ...place) => examination.write((_, patch) => patch.data.set(levels), {}, ...place),
    (evaluator, item) => [0, 1, 2, 3, 4].map((i) => evaluator.units()[evaluator.outputOf(item, 0) + i] / 128),
  );
  expect(
    worstError(
      outputs,
      patches.map((levels) => reference(stored, levels)),
    ),
  ).toBeLessThan(0.05);
});

describe('a perceptron', async () => {
  const sample = samplerOf(await grayPhoto('astronaut'));
  const poses = Array.from({ length: 61 }, (_, i) => {
    const side = 30 + 90 * random();
    return {
      centreX: 180 + 90 * random(),
      centreY: 80 + 90 * random(),
      width: side,
      height: side,
      angle: i - 30,
    };
  });
  const plainOutputs = ({ layers }, features) =>
    layers.reduce(
      (inputs, { weights, biases }, depth) =>
        biases.map((bias, unit) => {
          const sum = inputs.reduce(
            (total, input, i) => total + input * weights[unit * inputs.length + i],
            bias,
          );
          return depth < layers.length - 1 ? Math.max(0, sum) : sum;
        }),
      Array.from(features),
    );
  const made = (cells, counts, weightOf = () => random() - 0.5) => ({
    ...screen,
    cells,
    threshold: 0,
    layers: [...counts, 6].map((count, i) => ({
      weights: Array.from({ length: count * (counts[i - 1] ?? 9 * cells * cells) }, weightOf),
      biases: Array.from({ length: count }, () => random() - 0.5),
    })),
  });

  test.each([
    ["the face cascade's", 0.002, { ...screen, threshold: 0 }],
    ["the eye model's", 0.002, eye.defaults.verifier.networks[0]],
    ['a linear one', 0.002, made(3, [])],
    ['one whose weights are all positive, so that the fine outputs saturate', 0.002, made(2, [5], random)],
    ['one of three layers', 0.005, made(6, [64, 32])],
    ['one of four layers', 0.005, made(8, [256, 64, 32])],
  ])("%s is within %f of its outputs' size", (_, share, stored) => {
    const network = checked(stored);
    const examination = featureExamination(network);
    const outputs = onEveryBackEnd(
      network,
      examination,
      poses,
      (pose, ...place) => examination.write(sample, pose, ...place),
      (evaluator, item) => [0, 1, 2, 3, 4, 5].map((i) => outputOf(network, evaluator, item, i)),
    );
    const expected = poses.map((pose) => plainOutputs(stored, featuresOf(network)(sample, pose)));
    const size = Math.max(...expected.flat().map(Math.abs));
    expect(worstError(outputs, expected) / size).toBeLessThan(share);
  });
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
