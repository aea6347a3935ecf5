// The kernels of `findPage` that the conformance table cannot see through their results.
import fc from 'fast-check';
import { describe, test } from 'vitest';
import { finish } from '../../ts/base/tasks';
import { heaviestRuns, supportAlong, thumbnailOf, toPhoto } from '../../ts/ops/page/search/wasm';
import { judgeProbes, WEIGHT_STEP } from '../../ts/ops/page/wasm';
import { assertSame } from '../conformance/compare.mjs';
import { forAll, makeSource, sourceRecipes } from '../conformance/inputs.mjs';
import { BUILDS, heapOf } from '../support/heaps.js';
import { paint, stacked } from '../image/reference/neighbourhoods.mjs';
import { referenceEdges, referenceProbes } from './reference.mjs';

const grayOf = (recipe) => makeSource({ ...recipe, channels: 1, padding: 0 });

describe.each(BUILDS)('the %s build', (build) => {
  const heap = heapOf(build);

  test('judges probes', () =>
    forAll(
      [
        fc.array(fc.integer({ min: 0, max: 255 }), { minLength: 4 * 93, maxLength: 4 * 93 }),
        fc.array(fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 28, maxLength: 28 }), {
          minLength: 2,
          maxLength: 5,
        }),
      ],
      async (levels, units) => {
        const colours = Float32Array.from(levels);
        const actual = judgeProbes(heap, colours, units);
        const expected = referenceProbes(
          colours,
          units.map((unit) => unit.map((steps) => steps * WEIGHT_STEP)),
        );
        for (const name of ['chances', 'changes'])
          assertSame(actual[name], Float32Array.from(expected[name]), 1e-3);
      },
      30,
    ));

  test('grows one segment along each side of a square, and supports only the lines on them', () => {
    const image = paint(60, 60, (x, y) => (Math.min(x, y) >= 15 && Math.max(x, y) < 45 ? 200 : 100));
    heap.scope(() => {
      const thumbnail = finish(thumbnailOf(heap, heap.copyInImage(image)));
      const middles = heaviestRuns(thumbnail, 10).map(([count, x, y]) =>
        toPhoto(thumbnail, [x / count, y / count]),
      );
      const distances = middles.map(([x, y]) => Math.round(Math.hypot(x - 29.5, y - 29.5) / 5));
      assertSame(distances, [3, 3, 3, 3]);
      const supportAt = (y) => supportAlong(thumbnail, { x: 35, y, dx: 1, dy: 0 }, 10).at(-1) / 20;
      assertSame([supportAt(19.5), supportAt(30)], [1, 0], 0.01);
    });
  });

  test('finds edges in grey and in colour', () =>
    forAll(
      [sourceRecipes([8, 70], [8, 20]), fc.constantFrom(1, 3), fc.constantFrom(1, 96, 2000)],
      async (recipe, count, threshold) => {
        const planes = Array.from({ length: count }, (_, i) => grayOf({ ...recipe, seed: recipe.seed + i }));
        const { width, height } = planes[0];
        const both = heap.scope(() => {
          const gradients = heap.exports.page_edges(
            heap.copyInImage(stacked(planes)).handle,
            count,
            threshold,
          );
          return heap.copyOut(Int16Array, gradients, 2 * width * height);
        });
        const actual = {
          width,
          height,
          across: both.slice(0, width * height),
          down: both.slice(width * height),
        };
        assertSame(actual, referenceEdges(planes, threshold));
      },
      100,
    ));
});
