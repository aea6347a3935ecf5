// The kernels that `findPage` alone uses, which the conformance table cannot see through its result.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, test } from 'vitest';
import { Heap } from '../../ts/backends/wasm/heap';
import { finish } from '../../ts/base/tasks';
import { dilated, eroded, findEdges, reduced } from '../../ts/ops/page/wasm';
import { assertSame } from '../conformance/compare.mjs';
import { forAll, forEveryWidth, makeSource, sourceRecipes } from '../conformance/inputs.mjs';
import { referenceEdges, referenceMorphology, referenceReduce } from './reference.mjs';

function stacked(planes) {
  const { width, height } = planes[0];
  return {
    data: Uint8Array.from(planes.flatMap(({ data }) => [...data])),
    width,
    height: planes.length * height,
  };
}

const grayOf = (recipe) => makeSource({ ...recipe, channels: 1, padding: 0 });

describe.each(['simd', 'scalar'])('the %s build', (build) => {
  const module = new WebAssembly.Module(readFileSync(`cpp/built/align.${build}.wasm`));
  const heap = new Heap(new WebAssembly.Instance(module).exports);
  heap.exports._initialize();

  function checkReduce(recipe, wanted, margin) {
    const { width, height, channels, padding } = recipe;
    const pixels = { ...makeSource(recipe), channels, stride: width * channels + padding };
    const factor = Math.min(wanted, width, height);
    const actual = heap.scope(() => heap.copyOutImage(finish(reduced(heap, () => pixels, factor, margin))));
    assertSame(actual, stacked(referenceReduce(pixels, factor, margin)));
  }

  test('reduces at every width', () =>
    forEveryWidth(
      [fc.integer({ min: 1, max: 7 }), fc.constantFrom(0, 5)],
      async (...args) => checkReduce(...args),
      2,
    ));

  test('reduces by the largest factor', () =>
    checkReduce({ width: 256, height: 128, channels: 4, padding: 0, content: 'white' }, 128, 0));

  test('erodes and dilates at every width', () =>
    forEveryWidth(
      [fc.integer({ min: 0, max: 5 })],
      async (recipe, radius) => {
        const image = grayOf(recipe);
        for (const [filter, extreme] of [
          [eroded, Math.min],
          [dilated, Math.max],
        ]) {
          const actual = heap.scope(() => heap.copyOutImage(filter(heap, heap.copyInImage(image), radius)));
          assertSame(actual, referenceMorphology(image, radius, extreme));
        }
      },
      1,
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
