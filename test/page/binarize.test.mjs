import { expect, test } from 'vitest';
import { useVision } from '../support/backends.mjs';
import { renderInk } from '../scenes/page/ink.mjs';
import { blankImage, fillRect } from '../scenes/page/print.mjs';

const vision = useVision('wasm-simd');

test.each([
  [1, 300],
  [2, 640],
  [3, 640],
  [4, 640],
  [5, 1400],
])('page %i, %i pixels wide, keeps thin and solid ink and loses its shadow', async (seed, width) => {
  const { photo, score } = renderInk(seed, width);
  const { thin, solid, paper } = score(await vision.binarize(photo));
  expect(thin).toBeGreaterThan(0.97);
  expect(solid).toBeGreaterThan(0.99);
  expect(paper).toBeGreaterThan(0.999);
});

test('faint print is ink', async () => {
  const { photo, score } = renderInk(6, 640, { ink: 165, shadow: false, blur: 0, noise: 2 });
  const { thin, paper } = score(await vision.binarize(photo));
  expect(thin).toBeGreaterThan(0.97);
  expect(paper).toBeGreaterThan(0.999);
});

test('a clean page is unchanged, even where its ink reaches the border', async () => {
  const page = blankImage(400, 300, [255, 255, 255]);
  fillRect(page, 0, 0, 400, 90, [0, 0, 0]);
  fillRect(page, 50, 40, 200, 3, [255, 255, 255]);
  fillRect(page, 51, 151, 1, 100, [0, 0, 0]);
  fillRect(page, 101, 131, 150, 120, [0, 0, 0]);
  const { data } = await vision.binarize(page);
  expect(data.filter((level, i) => level !== page.data[3 * i]).length).toBe(0);
});

test.each([0.2, 0.4, 0.55])(
  'print is read within a sharp shadow that leaves %f of the light',
  async (light) => {
    const page = blankImage(600, 800, [240, 240, 240]);
    for (let y = 20; y < 780; y += 14) fillRect(page, 30, y, 540, 2, [0, 0, 0]);
    const expected = page.data.filter((_, i) => i % 3 === 0).map((level) => level && 255);
    for (let y = 300; y < 390; y++) {
      for (let x = 3 * 250; x < 3 * 340; x++) page.data[y * 1800 + x] *= light;
    }
    const { data } = await vision.binarize(page);
    // Print that lies right along the shadow's edge may be thinned.
    expect(data.filter((level, i) => level !== expected[i]).length).toBeLessThan(2 * 90);
  },
);

test('a filled bubble within a sharp shadow is ink', async () => {
  const page = blankImage(600, 800, [240, 240, 240]);
  fillRect(page, 0, 0, 450, 500, [100, 100, 100]);
  fillRect(page, 200, 200, 30, 30, [38, 38, 38]);
  const { data } = await vision.binarize(page);
  expect([data[215 * 600 + 215], data[215 * 600 + 300]]).toEqual([0, 255]);
});

test('into is overwritten', async () => {
  const first = await vision.binarize(blankImage(40, 30, [0, 0, 0]));
  expect(new Set(first.data)).toEqual(new Set([0]));
  const second = await vision.binarize(blankImage(40, 30, [120, 120, 120]), { into: first });
  expect(second.data).toBe(first.data);
  expect(new Set(second.data)).toEqual(new Set([255]));
});
