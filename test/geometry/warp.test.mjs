import { createVision } from 'ocellus';
import { expect, test } from 'vitest';
import { makeSource } from '../conformance/inputs.mjs';
import { useVision } from '../support/backends.mjs';
import { expectRefusal } from '../support/refusal.mjs';
import { apply, inverse, product, shift, stretch, turn } from './reference/projective.mjs';

const vision = useVision('wasm-simd');
const image = makeSource({ width: 20, height: 30, channels: 3, padding: 2 });
const IDENTITY = shift(0, 0);

test('an image or a page serves as the size', async () => {
  const expected = await vision.warp(image, IDENTITY, { width: 20, height: 30 });
  const page = { corners: { x: [], y: [] }, matrix: IDENTITY, width: 20, height: 30 };
  for (const size of [image, expected, page])
    expect(await vision.warp(image, IDENTITY, size)).toEqual(expected);
  expect(await vision.warp(image, IDENTITY, { ...page, feather: 4 })).not.toEqual(expected);
});

test('onto may also take the result', async () => {
  const onto = await vision.warp(image, shift(5, 5), image);
  const expected = await vision.warp(image, shift(-9, -9), { onto });
  expect((await vision.warp(image, shift(-9, -9), { onto, into: onto })).data).toBe(onto.data);
  expect(onto).toEqual(expected);
});

test.each([
  [{}, 'options.width'],
  [{ width: 5 }, 'options.height'],
  [{ width: 5, height: 5, feather: -1 }, 'options.feather'],
  [{ width: 5, height: 5, fether: 1 }, 'fether'],
  [{ width: 5, onto: image }, 'options.width'],
])('warp refuses bad options, %#', (options, words) =>
  expectRefusal(vision.warp(image, IDENTITY, options), words),
);

test('a large source is read in parts, which leave no seams', async () => {
  const [width, height] = [6000, 4000];
  // Any centred filter leaves a ramp as it is. This one starts again every 250 pixels, on both axes.
  const data = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) data[y * width + x] = ((x % 250) + (y % 250) + 1) >> 1;
  }
  const fresh = await createVision({ backend: 'wasm-simd' });
  for (const [side, matrix] of [
    [64, shift(-3100, -2100)],
    [200, stretch(0.03)],
    [400, [0.2, 0, 0, 0, 0.3, 0, 1e-4, 5e-4, 1]],
    [700, product(shift(350, 350), turn(0.8), stretch(0.37), shift(-3000, -2000))],
  ]) {
    const warped = await fresh.warp({ data, width, height }, matrix, { width: side, height: side });
    const back = inverse(matrix);
    let [checked, worst] = [0, 0];
    for (let i = 0; i < side * side; i++) {
      const [x, y] = apply(back, i % side, Math.floor(i / side));
      if (x > width || y > height || [x, y].some((value) => Math.abs((value % 250) - 125) > 50)) continue;
      worst = Math.max(worst, Math.abs(warped.data[4 * i] - ((x % 250) + (y % 250)) / 2));
      checked++;
    }
    expect(checked).toBeGreaterThan(1000);
    expect(worst).toBeLessThan(2);
    // The whole source would take 96 MB. A long call holds what it samples, which is in proportion to its result.
    expect((await fresh.stats()).heapBytes).toBeLessThan(16 * 2 ** 20 + 40 * side ** 2);
  }
  await fresh.dispose();
});
