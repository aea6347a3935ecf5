// The kernels that the image trackers alone use, each beside a plain version.
import { describe, expect, test } from 'vitest';
import { compress, expand } from '../../ts/ops/tracking/wasm/dpcm';
import { blurTemplate } from '../../ts/ops/tracking/wasm/equations';
import * as overlay from '../../ts/ops/tracking/wasm/overlay';
import { BUILDS, heapOf } from '../support/heaps.js';
import {
  copyInSamples,
  copyInStrided,
  copyOutSamples,
  expectClose,
  listOf,
  noiseImage,
} from '../support/samples.mjs';
import { referenceBlurredTemplate, referenceDpcm } from './reference.mjs';

const size = { width: 37, height: 29 };
const pixels = [...noiseImage(size.width, size.height, 1).data];
// The target does not reach the top left corner.
const predicted = Array.from(noiseImage(size.width, size.height, 2).data, (grey, i) =>
  (i % size.width) + i / size.width < 12 ? NaN : grey,
);

describe.each(BUILDS)('the %s build', (build) => {
  const heap = heapOf(build);
  const [prediction, frame] = [predicted, pixels].map((list) => copyInSamples(heap, size, list));

  test.each([
    [3, 3],
    [8, 5],
    [61, 47],
  ])('codes and decodes %d×%d pixels', (width, height) => {
    const image = noiseImage(width, height);
    const expected = referenceDpcm(image);
    expect(compress(heap, copyInStrided(heap, image))).toEqual(expected.codes);
    expect(heap.copyOutImage(expand(heap, expected.codes, image)).data).toEqual(expected.pixels);
  });

  test.each([
    [11, 7, 1.4],
    [30, 21, 0.5],
  ])('blurs a template to %d×%d samples', (width, height, sigma) => {
    const [image, sigmas] = [noiseImage(23, 17), [sigma, 0.87, 1.68]];
    const actual = blurTemplate(heap, copyInStrided(heap, image), { width, height }, sigmas);
    const expected = referenceBlurredTemplate(image, { width, height }, sigmas);
    expectClose(
      actual.map((value, i) => value / expected[i]),
      expected.map(() => 1),
      1e-5,
    );
  });

  test.each([1, 2])('masks the chosen cells at a step of %d', (step) => {
    const isChosen = [true, false, true, true, true, false];
    const cells = { columns: 3, rows: 2, toCell: [0.125, 0, -1, 0, 0.125, -1, 0, 0, 1], isChosen };
    const expected = listOf(size, (x, y) => {
      const [column, row] = [(x >> 3) - 1, (y >> 3) - 1];
      return Number(
        x % step === 0 && y % step === 0 && column >= 0 && column < 3 && isChosen[3 * row + column] === true,
      );
    });
    expectClose(
      heap.copyOut(Uint8Array, overlay.maskOfCells(heap, cells, size, step), pixels.length),
      expected,
      0,
    );
  });

  test('weighs the differences of two predictions', () => {
    const squares = predicted.map((grey, i) => (grey - pixels[i]) ** 2);
    const mean = squares.reduce((sum, square) => sum + (square || 0), 0) / squares.length;
    const actual = copyOutSamples(heap, overlay.weighDifferences(heap, prediction, frame, 0.25));
    expectClose(
      actual,
      squares.map((square) => square + mean / 4),
      0.01,
    );
  });
});
