import { expect, test } from 'vitest';
import { chooseThreshold, foldsOf } from '../../ts/ops/train/threshold';

const thresholdOf = (right, wrong) =>
  chooseThreshold([
    ...right.map((score) => ({ score, isRight: true })),
    ...wrong.map((score) => ({ score, isRight: false })),
  ]);

test.each([
  [[-0.1, 0, 0.1, 0.3], [-0.5, -0.6], -0.5, -0.1],
  [[0.6, 0.7, 0.9], [0.2, 0.1, -0.3], 0.2, 0.6],
  // One unlabelled object, or one bad label, does not move it.
  [[-0.65, 0.3, 0.3, 0.4, 0.5], [1, -0.1, -0.2, -0.3], -0.1, 0.3],
])('the threshold parts %j from %j', (right, wrong, low, high) => {
  expect(thresholdOf(right, wrong)).toBeGreaterThan(low);
  expect(thresholdOf(right, wrong)).toBeLessThan(high);
});

test('each fold has boxes, and each example one fold', () => {
  const box = {};
  expect(foldsOf([[], [box], [], [], [box, box]])).toEqual([
    [1, 0, 3],
    [4, 2],
  ]);
  expect(foldsOf([[box, box], []])).toEqual([]);
});
