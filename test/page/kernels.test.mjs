// The kernels of `findPage` and `binarize` that the conformance table cannot see through their results.
import fc from 'fast-check';
import { describe, test } from 'vitest';
import { findEdges, judgeProbe } from '../../ts/ops/page/wasm';
import { assertSame } from '../conformance/compare.mjs';
import { forAll, forEveryWidth, makeSource, sourceRecipes } from '../conformance/inputs.mjs';
import { BUILDS, heapOf } from '../support/heaps.js';
import { referenceMorphology, stacked } from '../image/reference/neighbourhoods.mjs';
import { referenceEdges, referenceLiftSolidInk, referenceNoise, referenceProbe } from './reference.mjs';

const grayOf = (recipe) => makeSource({ ...recipe, channels: 1, padding: 0 });

describe.each(BUILDS)('the %s build', (build) => {
  const heap = heapOf(build);

  test('measures noise at every width', () =>
    forEveryWidth(
      [],
      async (recipe) => {
        const image = grayOf(recipe);
        assertSame(
          heap.scope(() => heap.exports.page_noise(heap.copyInImage(image).handle)),
          referenceNoise(image),
        );
      },
      2,
    ));

  test('lifts solid ink', () =>
    forAll(
      [sourceRecipes([1, 70], [1, 60]), fc.constantFrom(0.32, 0.45, 0.62), fc.constantFrom(1, 0.99, 0.02)],
      async (recipe, ratio, share) => {
        const [paper, cells] = [grayOf(recipe), grayOf({ ...recipe, seed: recipe.seed + 1 })];
        const brightest = referenceMorphology(paper, 3, Math.max);
        const actual = heap.scope(() => {
          const image = heap.copyInImage(paper);
          heap.exports.page_lift_solid_ink(
            image.handle,
            heap.copyIn(brightest.data),
            heap.copyIn(cells.data),
            ratio,
            share,
          );
          return heap.copyOutImage(image);
        });
        referenceLiftSolidInk(paper, brightest, cells, ratio, share);
        assertSame(actual, { data: paper.data, width: paper.width, height: paper.height });
      },
      100,
    ));

  test("gives a probe's cues", () =>
    forAll(
      [fc.array(fc.integer({ min: 20, max: 275 }), { minLength: 93, maxLength: 93 })],
      async (levels) => {
        const colours = Float32Array.from(levels);
        const context = { warmth: 0.125, green: -0.0625, level: 5, common: [1, 0.25, 0.5, -0.75] };
        const actual = [];
        const { changes } = judgeProbe(heap, colours, context, (cues) => actual.push(...cues));
        const expected = referenceProbe(colours, context);
        assertSame(Float32Array.from(actual), Float32Array.from(expected.flatMap(({ cues }) => cues)), 1e-4);
        assertSame(
          changes,
          Float32Array.from(expected, ({ change }) => change),
          1e-3,
        );
      },
      30,
    ));

  test('finds edges in grey and in colour', () =>
    forAll(
      [sourceRecipes([8, 70], [8, 20]), fc.constantFrom(1, 3), fc.constantFrom(1, 96, 2000)],
      async (recipe, count, threshold) => {
        const planes = Array.from({ length: count }, (_, i) => grayOf({ ...recipe, seed: recipe.seed + i }));
        const actual = heap.scope(() => findEdges(heap, heap.copyInImage(stacked(planes)), count, threshold));
        assertSame(actual, referenceEdges(planes, threshold));
      },
      100,
    ));
});
