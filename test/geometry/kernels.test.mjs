// What the jobs take from this family, which no public call shows by itself.
import { describe, expect, test } from 'vitest';
import { leastSquares, productsOf } from '../../ts/ops/geometry/least-squares';
import { warpGray } from '../../ts/ops/geometry/warp/gray';
import { sweep } from '../../ts/ops/geometry/wasm';
import { seededRandom } from '../conformance/inputs.mjs';
import { makeImage } from '../image/reference/basics.mjs';
import { BUILDS, heapOf } from '../support/heaps.js';
import { expectClose, listOf } from '../support/samples.mjs';
import { apply } from './reference/projective.mjs';

const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);

describe.each(BUILDS)('the %s build', (build) => {
  const heap = heapOf(build);
  const random = seededRandom(5);
  const columnsOf = (count) =>
    Array.from({ length: count }, () => Array.from({ length: 60 }, () => random() - 0.5));

  test.each([1, 2, 5, 23])('leaves a residual that is orthogonal to each of %d columns', (count) => {
    const [wanted, ...columns] = columnsOf(count + 1);
    const fit = leastSquares(heap, [...columns, wanted]);
    const residual = wanted.map(
      (value, i) =>
        value -
        dot(
          columns.map((column) => column[i]),
          fit,
        ),
    );
    expectClose(
      columns.map((column) => dot(column, residual)),
      Array(count).fill(0),
      1e-12,
    );
    expect(fit[count]).toBeCloseTo(dot(residual, residual), 12);
  });

  test('inverts normal equations', () => {
    const products = productsOf(columnsOf(8));
    const inverse = sweep(heap, structuredClone(products));
    const size = { width: 8, height: 8 };
    expectClose(
      listOf(size, (i, j) => dot(inverse[i], products[j])),
      listOf(size, (i, j) => Number(i === j)),
      1e-12,
    );
  });

  test('gives NaN for a singular problem', () => {
    expect(
      leastSquares(heap, [
        [0, 0],
        [1, 2],
      ])[0],
    ).toBeNaN();
  });

  test.each([1.5, 3, 9])('shrinks a striped ramp by %d, and keeps only the ramp', (factor) => {
    const ramp = (x, y) => 50 + (x + y) / 4;
    const source = heap.copyInImage(
      makeImage(300, 300, (x, y) => Math.round(ramp(x, y) + (x % 2 ? 40 : -40))),
    );
    const toSource = [factor, 0, 30.3, 0, 1.5 * factor, 40.6, 0, 0, 1];
    const warped = warpGray(heap, source, toSource, { width: 21, height: 15 }, 0);
    expectClose(
      heap.copyOutImage(warped).data,
      listOf(warped, (x, y) => ramp(...apply(toSource, x, y))),
      factor < 2 ? 5 : 1,
    );
  });
});
