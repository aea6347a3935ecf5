import { createVision } from 'ocellus';
import { expect, test } from 'vitest';
import { grayPhoto } from '../support/fixtures.mjs';

const vision = await createVision();
const image = await grayPhoto('street', { width: 90, height: 90 });

/** A model of one block, which accepts every window. */
const modelOf = (cell) => ({
  version: 1,
  windowSize: 2 * cell,
  cellSize: cell,
  blockSize: 2 * cell,
  blockStride: cell,
  weights: new Float32Array(36),
  bias: 1,
});

test.each([
  [4, 8],
  [5, 5],
  [6, 6],
  [8, 8],
  [12, 12],
  [16, 8],
])('with blocks %i pixels apart, windows are %i apart by default', async (cell, stride) => {
  const found = await vision.detect(image, modelOf(cell), { minNeighbors: 0, maxSize: 2 * cell });
  expect([...new Set(found.map(({ x }) => x))].sort((a, b) => a - b).slice(0, 3)).toEqual([
    0,
    stride,
    2 * stride,
  ]);
});
