// The sampler and the correlation that the jobs share.
import { describe, expect, test } from 'vitest';
import * as kernels from '../../ts/ops/image/wasm/samples';
import { apply } from '../geometry/reference/projective.mjs';
import { BUILDS, heapOf } from '../support/heaps.js';
import {
  copyInSamples,
  copyInStrided,
  copyOutSamples,
  expectClose,
  listOf,
  noiseImage,
} from '../support/samples.mjs';
import { bilinear, referenceMoments } from './reference/samples.mjs';

// Its places are whole 256ths of a pixel, so the samples are exact.
const AFFINE = [0.75, -0.125, -1.5, 0.0625, 1.25, -2.25, 0, 0, 1];
const PROJECTIVE = [0.9, 0.2, -1.3, -0.1, 1.1, 0.7, 0.004, -0.003, 1];
// A place is off by up to 1/512 of a pixel along each axis, and noise changes by up to 255 levels a pixel.
const ROUNDING = 1;
const SIZES = [1, 2, 3, 4, 5, 7, 8, 9, 33].flatMap((width) =>
  [1, 2, 11].map((height) => ({ width, height })),
);

const isInside = ({ width, height }, [x, y], margin) =>
  x >= margin && y >= margin && x < width - 1 - margin && y < height - 1 - margin;

describe.each(BUILDS)('the %s build', (build) => {
  const heap = heapOf(build);

  test.each([-Infinity, 0.5])('samples a grid with a margin of %d', (margin) => {
    for (const { width, height } of SIZES) {
      const [image, size] = [noiseImage(width, height), { width: width + 5, height: height + 4 }];
      const actual = kernels.sampleGrid(heap, copyInStrided(heap, image), AFFINE, size, margin);
      const expected = listOf(size, (x, y) => apply(AFFINE, x, y)).map((at) =>
        isInside(image, at, margin) ? bilinear(image, ...at) : NaN,
      );
      expectClose(copyOutSamples(heap, actual), expected, 0);
    }
  });

  test("gives an image's own pixels", () => {
    for (const { width, height } of SIZES) {
      const image = noiseImage(width, height);
      expectClose(copyOutSamples(heap, kernels.samplesOf(heap, copyInStrided(heap, image))), image.data, 0);
    }
  });

  test('samples points through a homography, also far outside', () => {
    const image = noiseImage(30, 20);
    const points = [
      ...listOf({ width: 9, height: 7 }, (x, y) => [4.3 * x - 3, 4.1 * y - 3]),
      [1e9, -1e9],
      [-200, 5],
    ];
    const actual = kernels.samplePoints(heap, copyInStrided(heap, image), PROJECTIVE, points);
    const expected = points.map((point) => bilinear(image, ...apply(PROJECTIVE, ...point)));
    expectClose(copyOutSamples(heap, actual), expected, ROUNDING);
  });

  test('draws through a filter, on a ground', () => {
    const taps = [
      { x: -0.5, y: 0.25, weight: 0.25 },
      { x: 0.75, y: 0, weight: 0.75 },
    ];
    for (const { width, height } of SIZES) {
      const [image, target] = [
        noiseImage(width, height),
        heap.newImage({ width: width + 5, height: height + 4 }),
      ];
      kernels.drawImage(heap, copyInStrided(heap, image), target, AFFINE, taps, 99);
      const expected = listOf(target, (x, y) => apply(AFFINE, x, y)).map(([x, y]) =>
        isInside(image, [x, y], -0.5)
          ? taps.reduce((sum, tap) => sum + tap.weight * bilinear(image, x + tap.x, y + tap.y), 0)
          : 99,
      );
      expectClose(heap.copyOutImage(target).data, expected, 0.501);
    }
  });

  const size = { width: 21, height: 13 };
  const lists = [1, 2, 3].map((seed) =>
    Array.from(noiseImage(21, 13, seed).data, (grey) => (grey < 20 ? NaN : grey)),
  );
  const [a, b, weights] = lists.map((list) => copyInSamples(heap, size, list));

  test('gives the moments of the whole, with and without weights', () => {
    const pairs = listOf(size, (x, y) => lists.map((list) => list[y * size.width + x]));
    expectClose(kernels.momentsOf(heap, a, b, weights), referenceMoments(pairs), 1e-7);
    expectClose(kernels.momentsOf(heap, a, b), referenceMoments(pairs.map((pair) => pair.slice(0, 2))), 1e-7);
    expect(kernels.correlationOf(kernels.momentsOf(heap, a, a))).toBeCloseTo(1, 12);
  });

  test('gives the moments of each cell, which takes the pixels beyond it too', () => {
    const toCell = [0.25, 0, -1, 0, 0.125, 0, 0, 0, 1];
    const cells = listOf(size, (x, y) => 3 * (y >> 3) + Math.max(0, Math.min(2, (x >> 2) - 1)));
    const actual = kernels.readMoments(
      heap,
      kernels.correlationSums(heap, a, b, { columns: 3, rows: 3, toCell }),
      9,
    );
    actual.forEach((moments, cell) => {
      const pairs = cells.flatMap((own, i) => (own === cell ? [[lists[0][i], lists[1][i]]] : []));
      expectClose(moments, referenceMoments(pairs), 1e-7);
    });
  });
});
