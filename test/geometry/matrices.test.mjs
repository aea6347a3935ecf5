import { invertMatrix, multiplyMatrices, transformPoints, VisionError } from 'ocellus';
import { expect, test } from 'vitest';
import { assertSame } from '../conformance/compare.mjs';
import { useVision } from '../support/backends.mjs';
import { shift, stretch } from './reference/projective.mjs';

const vision = useVision('wasm-simd');

test('multiplyMatrices applies its second argument first', () => {
  const moved = transformPoints(multiplyMatrices(shift(1, 2), new Float32Array(stretch(10))), {
    x: [3],
    y: [4],
  });
  expect([moved.count, ...moved.x, ...moved.y, ...moved.found]).toEqual([1, 31, 42, 1]);
});

test('a homography times its inverse is the identity, and no multiple of it', () => {
  const matrix = [0.9, -0.2, 70, 0.15, 1.1, -30, 4e-4, -2e-4, 1];
  assertSame(multiplyMatrices(matrix, invertMatrix(matrix)), shift(0, 0), 1e-9);
});

test('transformPoints loses skipped points, and those on or beyond the horizon', () => {
  const points = { x: [1, 1, 1, NaN], y: [50, 100, 150, 0], found: [1, 1, 1, 0] };
  const { x, y, found } = transformPoints([1, 0, 0, 0, 1, 0, 0, -0.01, 1], points);
  expect([[...x], [...y], [...found]]).toEqual([
    [2, 0, 0, 0],
    [100, 0, 0, 0],
    [1, 0, 0, 0],
  ]);
  expect([...transformPoints([-1, 0, 0, 0, -1, 0, 0, 0, -1], points).y]).toEqual([50, 100, 150, 0]);
});

test('the points of a fit stay before the horizon, there and back, though the origin is beyond it', async () => {
  const road = { x: [280, 360, 600, 40], y: [280, 280, 470, 470] };
  const plan = { x: [50, 150, 150, 50], y: [300, 300, 0, 0] };
  const { matrix } = await vision.findTransform(road, plan);
  const inverse = invertMatrix(matrix);
  for (const [map, from, to] of [
    [matrix, road, plan],
    [inverse, plan, road],
    [multiplyMatrices(inverse, matrix), road, road],
  ]) {
    const { x, y } = transformPoints(map, from);
    assertSame({ x: [...x], y: [...y] }, to, 1e-6);
  }
  expect([...transformPoints(matrix, { x: [320], y: [100] }).found]).toEqual([0]);
});

test.each([
  ['matrix is singular', () => invertMatrix([1, 2, 3, 2, 4, 6, 0, 0, 1])],
  ['b.length', () => multiplyMatrices(shift(0, 0), [1, 0, 0, 1])],
  ['matrix[8]', () => transformPoints([1, 0, 0, 0, 1, 0, 0, 0, NaN], { x: [], y: [] })],
  ['points[0] must be a point', () => transformPoints(shift(0, 0), [[1, 2]])],
])('a refusal says %j', (words, call) => {
  expect(call).toThrow(VisionError);
  expect(call).toThrow(words);
});
