// The training tools' quantiser, run as they run it.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { networkRule } from '../../ts/ops/network';
import { makeSource, seededRandom } from '../conformance/inputs.mjs';
import { evaluate } from './reference.mjs';

function quantised(real) {
  const folder = mkdtempSync(join(tmpdir(), 'ocellus-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [from, to] = [join(folder, 'real.json'), join(folder, 'whole.json')];
  writeFileSync(from, JSON.stringify(real));
  execFileSync(process.execPath, ['test/tools/training/quantise.mjs', from, to]);
  return JSON.parse(readFileSync(to, 'utf8'));
}

const rootMeanSquare = (list) => Math.sqrt(list.reduce((sum, value) => sum + value ** 2, 0) / list.length);

test('a quantised network passes its check, and stays within 2% of the real one', () => {
  const random = seededRandom(5);
  // Folding a batch normalisation leaves filters of very different sizes.
  const filters = (count, length) => ({
    weights: Array.from(
      { length: count * length },
      (_, i) => ((random() - 0.5) * 2 ** (Math.floor(i / length) % 5)) / Math.sqrt(length),
    ),
    biases: Array.from({ length: count }, () => random() - 0.5),
  });
  const layers = [
    { kind: 'convolution', kernel: 3, stride: 2, rectify: true, ...filters(16, 27) },
    { kind: 'convolution', kernel: 3, rectify: true, add: 1, ...filters(16, 144) },
    { kind: 'max-pool', kernel: 2, stride: 2 },
    { kind: 'depthwise', kernel: 3, ...filters(16, 9) },
    { kind: 'convolution', rectify: true, addAfter: 3, ...filters(16, 16) },
    { kind: 'upsample', stride: 2, add: 2 },
    { kind: 'convolution', ...filters(5, 16) },
  ];
  const planes = [1, 2, 3].map((seed) => makeSource({ width: 41, height: 30, content: 'patches', seed }));
  const real = { channels: 3, offset: 128, scale: 1 / 64, layers };
  const results = evaluate({ ...real, outputs: layers.map((_, i) => ({ tensor: i + 1 })) }, planes);
  results.forEach(({ units }, i) => (layers[i].greatest = Math.max(...units.map(Math.abs))));

  const network = quantised({ ...real, outputs: [5, 7] });
  expect(networkRule(network, 'network').layers).toHaveLength(7);
  evaluate(network, planes).forEach(({ units }, i) => {
    const { tensor, scale } = network.outputs[i];
    const expected = results[tensor - 1].units;
    const errors = units.map((unit, at) => unit * scale - expected[at]);
    expect(rootMeanSquare(errors) / rootMeanSquare(expected)).toBeLessThan(0.02);
  });
});
