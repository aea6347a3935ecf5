// A faulty network is refused by name, and any that passes is evaluated rightly.
import { describe, expect, test } from 'vitest';
import { finish } from '../../ts/base/tasks';
import { bindNetwork, evaluate, networkRule } from '../../ts/ops/network';
import { sampleNetwork } from '../../ts/ops/network/known-answers';
import { assertSame } from '../conformance/compare.mjs';
import { makeSource } from '../conformance/inputs.mjs';
import { randomNetwork } from '../scenes/networks.mjs';
import { BUILDS, heapOf } from '../support/heaps.js';
import { chancesOf, MUTANTS } from '../support/mutants.mjs';
import { expectThrown } from '../support/refusal.mjs';
import * as reference from './reference.mjs';

const heaps = BUILDS.map(heapOf);

function expectReferenceAnswer(stored, plane, name) {
  const network = networkRule(stored, 'network');
  const expected = reference.evaluate(stored, [plane]);
  for (const heap of heaps) {
    const outputs = finish(evaluate(heap, bindNetwork(heap, network), [heap.copyInImage(plane)]));
    assertSame(
      outputs.map((output) => reference.joined([output])),
      expected,
      0,
      name,
    );
    heap.rewind(0);
  }
  return expected;
}

const sample = sampleNetwork();
const withLayer = (i, fields) => ({ layers: sample.layers.with(i, { ...sample.layers[i], ...fields }) });
const dense = (filters, length, fields) => ({
  kind: 'convolution',
  weights: Array(filters * length).fill(0),
  steps: Array(filters).fill(1),
  biases: Array(filters).fill(0),
  shift: 0,
  ...fields,
});
const coarser = (count) => Array(count).fill({ kind: 'copy', stride: 4 });

describe('a network is refused for', () => {
  test.each([
    ['network.version must be 1', { version: 2 }],
    ['network.channels', { channels: 4 }],
    ['network.layers.length', { layers: Array(129).fill({ kind: 'copy' }) }],
    ['network.outputs[0].tensor', { outputs: [{ tensor: 5, scale: 1 }] }],
    ['network.outputs[0].scale', { outputs: [{ tensor: 1, scale: 0 }] }],
    ['layers[0] has the unknown name "relu"', withLayer(0, { relu: true })],
    ['layers[0].kind', withLayer(0, { kind: 'dense' })],
    ['layers[1].input', withLayer(1, { input: 2 })],
    ['layers[0].padding', withLayer(0, { padding: 2 })],
    ['layers[0].weights.length must be 48', withLayer(0, { kernel: 1 })],
    ['layers[0].weights[3]', withLayer(0, { weights: sample.layers[0].weights.with(3, 128) })],
    ['layers[0].steps[0]', withLayer(0, { steps: Array(16).fill(259) })],
    ['layers[2].biases.length must be 16', withLayer(2, { biases: [0] })],
    ['layers[1].weights must be undefined', withLayer(1, { weights: [] })],
    ['layers[2].addAfter must be undefined', withLayer(2, { add: 2 })],
    ['layers[3].kernel must be 1', withLayer(3, { kernel: 3 })],
    ['layers[3] adds must be a tensor of 16 channels with cells of 2 pixels', withLayer(3, { add: 2 })],
    ['layers[2].weights must be small enough for 32-bit sums', withLayer(1, { limit: 32767 })],
    ['layers[0].weights must be small enough', withLayer(0, { biases: Array(16).fill(2 ** 19) })],
    ['cell of network.layers[0]', { layers: [{ kind: 'upsample', stride: 2 }] }],
    ['cell of network.layers[4]', { layers: coarser(5) }],
    [
      'reach in pixels of network.layers[5]',
      { layers: [...coarser(4), ...Array(2).fill({ kind: 'max-pool', kernel: 7 })] },
    ],
    ['multiply-adds a pixel up to network.layers[1]', { layers: [dense(256, 3), dense(256, 256)] }],
    [
      'count of weights up to network.layers[5]',
      { layers: [...coarser(3), dense(256, 3), ...Array(2).fill(dense(256, 2304, { kernel: 3 }))] },
    ],
  ])('%s', (words, fields) => expectThrown(() => networkRule({ ...sample, ...fields }, 'network'), words));
});

test.each([1, -1])('the largest sum that passes is exact, with the sign %i', (sign) => {
  const network = (step) => ({
    version: 1,
    channels: 1,
    layers: [
      dense(1, 1, { biases: [32767], limit: 32767 }),
      dense(1, 9, { kernel: 3, weights: Array(9).fill(127 * sign), steps: [step], shift: 16, limit: 32767 }),
    ],
    outputs: [{ tensor: 2, scale: 1 }],
  });
  const [{ units }] = expectReferenceAnswer(network(57), makeSource({ width: 9, height: 3 }), 'result');
  expect(units[10]).toBe(32575 * sign);
  expectThrown(() => networkRule(network(58), 'network'), '32-bit sums');
});

test('each mutant is refused by name, or gives the answer of the reference', () => {
  const NUMBERS = [0, 0, 1, 1, 2, 2, 3, 4, 7, -1, 0.5, 24, 127, 258, 32767, 2 ** 24, -(2 ** 31)];
  const JUNK = [...NUMBERS, NaN, null, undefined, true, '1', 'copy', 'max-pool', 'upsample', [], {}];
  const FIELDS = ['input', 'kernel', 'stride', 'padding', 'add', 'addAfter', 'limit'];
  const counts = { passed: 0, refused: 0 };
  for (let seed = 1; seed <= 10 * MUTANTS; seed++) {
    const { pick } = chancesOf(seed);
    const stored = randomNetwork(seed);
    const layer = pick(stored.layers);
    const target = pick([
      stored,
      stored.layers,
      pick(stored.outputs),
      layer,
      layer,
      layer,
      layer[pick(['weights', 'steps', 'biases'])] ?? layer,
    ]);
    target[pick([...Object.keys(target), ...(target === layer ? FIELDS : [])])] = pick(JUNK);
    try {
      networkRule(stored, 'network');
    } catch (error) {
      expect(error, `seed ${seed}`).toMatchObject({
        name: 'VisionError',
        message: expect.stringContaining('network'),
      });
      counts.refused++;
      continue;
    }
    expectReferenceAnswer(
      stored,
      makeSource({ width: 1 + (seed % 19), height: 1 + (seed % 13), seed }),
      `seed ${seed}`,
    );
    counts.passed++;
  }
  expect(Math.min(counts.passed, counts.refused)).toBeGreaterThan(0.1 * (counts.passed + counts.refused));
});
