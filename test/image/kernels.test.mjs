// The shared kernels that only jobs use, which the conformance table cannot see through their results.
import fc from 'fast-check';
import { describe, test } from 'vitest';
import { finish } from '../../ts/base/tasks';
import { blankImage, scriptLatticeSampler } from '../../ts/ops/image/patches/script';
import { heapLatticeSampler } from '../../ts/ops/image/patches/wasm';
import { boxReduced } from '../../ts/ops/image/wasm/box';
import { dilated, eroded } from '../../ts/ops/image/wasm/morphology';
import { mapLevels, spacedHistogramOf } from '../../ts/ops/image/wasm/tones';
import { assertSame } from '../conformance/compare.mjs';
import { between, forEveryWidth, makeGray, makeSource } from '../conformance/inputs.mjs';
import { BUILDS, heapOf } from '../support/heaps.js';
import { copyInStrided } from '../support/samples.mjs';
import {
  referenceBoxReduce,
  referenceLattice,
  referenceMorphology,
  stacked,
} from './reference/neighbourhoods.mjs';

const [starts, steps] = [between(-20000, 100000), between(-6200, 6200)];
const lattices = fc.record({
  level: fc.constantFrom(0, 0, 1, 2, 8),
  startX: starts,
  startY: starts,
  acrossX: steps,
  acrossY: steps,
  downX: steps,
  downY: steps,
});
const boxOptions = fc.record({
  rowsPerCell: fc.constantFrom(undefined, 2, 4),
  margin: fc.constantFrom(0, 5),
});

describe.each(BUILDS)('the %s build', (build) => {
  const heap = heapOf(build);

  function checkReduce(recipe, wanted, options) {
    const { width, height, channels, padding } = recipe;
    const factor = Math.min(wanted, width, height);
    const check = (source, pixels) =>
      assertSame(
        heap.copyOutImage(finish(boxReduced(heap, source, factor, options))),
        stacked(referenceBoxReduce(pixels, factor, options)),
      );
    const pixels = { ...makeSource(recipe), channels, stride: width * channels + padding };
    const gray = { ...makeGray(recipe), channels: 1, stride: width };
    heap.scope(() => check(pixels, pixels));
    heap.scope(() => check(copyInStrided(heap, gray), gray));
  }

  test('reduces at every width', () =>
    forEveryWidth([between(1, 7), boxOptions], async (...args) => checkReduce(...args), 3));

  test('reduces more rows than one step takes', () =>
    checkReduce({ width: 20, height: 211, channels: 3, padding: 1, content: 'noise', seed: 1 }, 3, {
      margin: 2,
    }));

  test.each(['white', 'noise'])('reduces the largest cells of %s', (content) =>
    checkReduce({ width: 256, height: 128, channels: 4, padding: 0, content, seed: 1 }, 128, {
      rowsPerCell: 16,
    }),
  );

  test('samples a mipmap on a lattice, as script does', () =>
    forEveryWidth(
      [lattices, fc.record({ width: between(1, 21), height: between(1, 9) })],
      async (recipe, lattice, size) => {
        const image = makeGray(recipe);
        const expected = referenceLattice(image, lattice, size);
        heap.scope(() => {
          const [sample, patch] = [heapLatticeSampler(heap, copyInStrided(heap, image)), heap.newImage(size)];
          sample(lattice, patch);
          assertSame(heap.copyOutImage(patch), expected);
        });
        const patch = blankImage(size);
        scriptLatticeSampler(image)(lattice, patch);
        assertSame(patch, expected);
      },
      4,
    ));

  test('counts and maps levels', () =>
    forEveryWidth(
      [between(1, 90)],
      async (recipe, step) => {
        const { data, width, height } = makeGray(recipe);
        const table = new Uint8Array(256).map((_, level) => 7 * level + step);
        const counts = new Int32Array(256);
        for (let i = 0; i < data.length; i += step) counts[data[i]]++;
        heap.scope(() => {
          const view = copyInStrided(heap, { data, width, height });
          assertSame(finish(spacedHistogramOf(heap, view, step)), counts);
          assertSame(heap.copyOutImage(finish(mapLevels(heap, view, table, heap.newImage(view)))), {
            data: data.map((level) => table[level]),
            width,
            height,
          });
        });
      },
      1,
    ));

  test('erodes and dilates at every width', () =>
    forEveryWidth(
      [between(0, 5)],
      async (recipe, radius) => {
        const image = makeGray(recipe);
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
});
