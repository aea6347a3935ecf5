import { describe, expect, test } from 'vitest';
import { seededRandom } from '../conformance/inputs.mjs';
import { useVision } from '../support/backends.mjs';
import { leastSquares } from './reference/least-squares.mjs';
import { apply } from './reference/projective.mjs';

const vision = useVision('wasm-simd');
const TRUTHS = {
  homography: [0.9, -0.2, 70, 0.15, 1.1, -30, 4e-4, -2e-4, 1],
  affine: [0.9, 0.3, 60, 0.15, 1.1, -30, 0, 0, 1],
  similarity: [0.6, -0.7, 250, 0.7, 0.6, -90, 0, 0, 1],
};

const errorOf = (matrix, [x, y, u, v]) => Math.hypot(...apply(matrix, x, y).map((at, i) => at - [u, v][i]));

describe.each(Object.entries(TRUTHS))('findTransform of noisy pairs, as a %s', (model, truth) => {
  /** The first four are one in each quarter, so that they fix any model. `noise` is the deviation on an axis. */
  function draw(count, noise, random) {
    const gaussian = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
    return Array.from({ length: count }, (_, i) => {
      const [x, y] = [random(), random()];
      const point = i < 4 ? [440 * (i % 2) + 200 * x, 330 * (i >> 1) + 150 * y] : [640 * x, 480 * y];
      return [...point, ...apply(truth, ...point).map((at) => at + noise * gaussian())];
    });
  }
  function find(pairs) {
    const [x, y, u, v] = [0, 1, 2, 3].map((at) => pairs.map((pair) => pair[at]));
    return vision.findTransform({ x, y }, { x: u, y: v }, { model });
  }

  test.each([1.5, 2.5])('keeps each that least squares keeps, at %f pixels', async (noise) => {
    const random = seededRandom(1);
    for (const count of [4, 5, 6, 8, 13, 20, 50]) {
      for (let trial = 0; trial < 20; trial++) {
        const pairs = draw(count, noise, random);
        const [{ inliers }, fit] = [await find(pairs), leastSquares(pairs, model, truth)];
        expect(pairs.filter((pair, i) => !inliers[i] && errorOf(fit, pair) < 2.999)).toEqual([]);
      }
    }
  });

  test.each([
    [10, 1, 100],
    [20, 4, 30],
    [50, 8, 12],
  ])('of %i, is not dragged by %i that are %i pixels off', async (count, wrong, offset) => {
    const random = seededRandom(2);
    for (let trial = 0; trial < 20; trial++) {
      const pairs = draw(count, 0.7, random);
      for (const pair of pairs.slice(-wrong)) pair[2] += offset;
      const right = pairs.slice(0, -wrong);
      const [{ matrix, inliers }, fit] = [await find(pairs), leastSquares(right, model, truth)];
      expect([...inliers.slice(-wrong)]).not.toContain(1);
      for (const [x, y] of right) expect(errorOf(matrix, [x, y, ...apply(fit, x, y)])).toBeLessThan(1);
    }
  });
});
