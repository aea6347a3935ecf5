// Inputs for kernels that work on samples in the heap, and a comparison of their results.
import { expect } from 'vitest';
import { seededRandom } from '../conformance/inputs.mjs';
import { makeImage } from '../image/reference/basics.mjs';

export function noiseImage(width, height, seed = 1) {
  const random = seededRandom(seed);
  return makeImage(width, height, () => Math.floor(256 * random()));
}

/** The image as a view into a larger one, so that its stride differs from its width. */
export function copyInStrided(heap, image) {
  const { data, width, height } = image;
  const padded = makeImage(width + 3, height + 1, (x, y) =>
    x < width && y < height ? data[y * width + x] : 77,
  );
  return heap.region(heap.copyInImage(padded), { x: 0, y: 0, width, height });
}

/** `valueAt(x, y)` for each pixel, row by row. */
export const listOf = ({ width, height }, valueAt) =>
  Array.from({ length: width * height }, (_, i) => valueAt(i % width, Math.floor(i / width)));

export const copyInSamples = (heap, size, values) => ({
  ...size,
  data: heap.copyIn(new Float32Array(values)),
});

export const copyOutSamples = (heap, { data, width, height }) =>
  heap.copyOut(Float32Array, data, width * height);

/** Of two lists or plain objects of numbers. NaN equals only NaN. */
export function expectClose(actual, expected, tolerance) {
  expect(Object.keys(actual)).toEqual(Object.keys(expected));
  const wrong = Object.keys(expected).filter(
    (key) => !Object.is(actual[key], expected[key]) && !(Math.abs(actual[key] - expected[key]) <= tolerance),
  );
  expect(wrong.slice(0, 3).map((key) => `${key}: ${actual[key]}, not ${expected[key]}`)).toEqual([]);
}
