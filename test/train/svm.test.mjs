// The kernels of the SVM, against the conditions that hold at its minimum and nowhere else.
import { expect, test } from 'vitest';
import { TRAIN_STEP, TrainSvm } from '../../cpp/built/interface';
import { seededRandom } from '../conformance/inputs.mjs';
import { BUILDS, heapOf } from '../support/heaps.js';

const [LENGTH, COUNT, CONSTANT] = [21, 60, 0.5];
const STRIDE = TRAIN_STEP * Math.ceil(LENGTH / TRAIN_STEP);
const sum = (values) => values.reduce((a, b) => a + b);

// Two clouds that overlap, with even levels so that a mean of two is exact in bytes too.
const random = seededRandom(3);
const COSTS = Array.from({ length: COUNT }, (_, i) => (i % 3 === 0 ? 2 : -0.5));
const SAMPLES = COSTS.map((cost) =>
  Array.from(
    { length: LENGTH },
    (_, i) => (2 * Math.floor(90 * random() + (cost > 0 && i < 5 ? 30 : 0))) / 255,
  ),
);

function fit(build, isMirrored) {
  const heap = heapOf(build);
  const floats = (count) => heap.allocate(4 * count);
  const fields = {
    length: LENGTH,
    stride: STRIDE,
    mirrored: isMirrored ? heap.copyIn(Int32Array.from(SAMPLES[0].keys()).reverse()) : 0,
    constant: CONSTANT,
    values: heap.allocate(COUNT * STRIDE),
    centre: floats(STRIDE),
    weights: floats(STRIDE + 1),
    ...Object.fromEntries(['costs', 'duals', 'scores', 'squares'].map((name) => [name, floats(COUNT)])),
  };
  const [svm, slots] = [heap.copyInStruct(TrainSvm, fields), heap.copyIn(Int32Array.from(COSTS.keys()))];
  SAMPLES.forEach((sample, i) =>
    heap.exports.svm_store(svm, i, heap.copyIn(Float32Array.from(sample)), COSTS[i]),
  );
  heap.exports.svm_centre(svm, slots, COUNT);
  // The second fit starts from the duals of the first.
  for (const passes of [3, 300]) {
    heap.exports.svm_start(svm, slots, COUNT);
    for (let pass = 0; pass < passes; pass++) heap.exports.svm_descend(svm, slots, COUNT);
  }
  return {
    steepest: heap.exports.svm_descend(svm, slots, COUNT),
    weights: [...heap.copyOut(Float32Array, fields.weights, LENGTH)],
    bias: heap.exports.svm_bias(svm),
  };
}

test.each(
  BUILDS.flatMap((build) => [
    [build, false],
    [build, true],
  ]),
)('the %s build reaches the minimum (mirrored: %s)', (build, isMirrored) => {
  const { steepest, weights, bias } = fit(build, isMirrored);
  const samples = isMirrored ? SAMPLES.map((x) => x.map((value, i) => (value + x.at(-1 - i)) / 2)) : SAMPLES;
  const meanOf = (sign, i) => {
    const alike = samples.filter((_, n) => Math.sign(COSTS[n]) === sign);
    return sum(alike.map((x) => x[i])) / alike.length;
  };
  // The gradient is zero where w = Σ 2 c y max(0, 1 − y · score) (x − centre).
  const pulls = samples.map((x, n) => {
    const score = bias + sum(x.map((value, i) => value * weights[i]));
    return 2 * COSTS[n] * Math.max(0, 1 - Math.sign(COSTS[n]) * score);
  });
  const expected = weights.map((_, i) =>
    sum(samples.map((x, n) => pulls[n] * (x[i] - (meanOf(1, i) + meanOf(-1, i)) / 2))),
  );
  expect(weights).toEqual(expected.map((weight) => expect.closeTo(weight, 3)));
  expect(Math.max(...weights)).toBeGreaterThan(0.5);
  expect(steepest).toBeLessThan(1e-4);
});

test('both builds give the same bits', () => expect(fit('simd', true)).toEqual(fit('scalar', true)));
