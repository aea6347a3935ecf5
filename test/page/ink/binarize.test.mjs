import { expect, test } from 'vitest';
import { useVision } from '../../support/backends.mjs';
import { fixturePath } from '../../support/fixtures.mjs';
import { decode } from '../../support/rgb.mjs';
import { renderInk } from '../../scenes/page/ink.mjs';
import { blankImage, fillRect } from '../../scenes/page/print.mjs';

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

const fixture = async (name) => vision.gray(await decode(fixturePath(`ink/${name}`)));

/** The shares of ink among the letters (0) and the ground (255) of a mask. */
function inkShares({ data }, mask) {
  const shareAt = (kind) => {
    const levels = data.filter((_, i) => mask.data[i] === kind);
    return levels.filter((level) => level === 0).length / levels.length;
  };
  return { letters: shareAt(0), ground: shareAt(255) };
}

const inkOfFixture = async (name) =>
  inkShares(await vision.binarize(await fixture(`${name}.jpg`)), await fixture(`${name}-mask.png`));

test('light print on a band is paper on ink', async () => {
  const { letters, ground } = await inkOfFixture('light-on-band');
  expect(letters).toBeLessThan(0.02);
  expect(ground).toBeGreaterThan(0.98);
});

test.each([
  ['a wide coloured headline is ink', 'wide-coloured'],
  ['print that shows through is paper', 'show-through'],
])('%s', async (_, name) => {
  const { letters, ground } = await inkOfFixture(name);
  expect(letters).toBeGreaterThan(0.97);
  expect(ground).toBeLessThan(0.005);
});

test.each(['wide-coloured', 'show-through'])(
  'faint pencil is ink beside the dark print of %s',
  async (name) => {
    const page = await fixture(`${name}.jpg`);
    const mask = { data: new Uint8Array(page.data.length).fill(128) };
    for (let y = 20; y < page.height - 20; y++) {
      const centre = page.width - 16 + 5 * Math.sin(y / 9);
      for (let x = page.width - 30; x < page.width; x++) {
        const cover = Math.exp(-((x - centre) ** 2));
        page.data[y * page.width + x] *= 1 - 0.28 * cover;
        if (cover > 0.8) mask.data[y * page.width + x] = 0;
      }
    }
    expect(inkShares(await vision.binarize(page), mask).letters).toBeGreaterThan(0.95);
  },
);

test.each([
  [0, 0, 600, 300],
  [201, 333, 399, 467],
  [250, 0, 61, 500],
])('an empty, sharp shadow at (%i, %i) that leaves 30% of the light is paper', async (...place) => {
  const page = blankImage(600, 800, [240, 240, 240]);
  fillRect(page, ...place, [72, 72, 72]);
  expect(new Set((await vision.binarize(page)).data)).toEqual(new Set([255]));
});

test('a pale hairline between two black stems is unbroken', async () => {
  const page = blankImage(600, 800, [240, 240, 240]);
  fillRect(page, 100, 110, 12, 1, [175, 175, 175]);
  for (const x of [96, 112]) fillRect(page, x, 100, 4, 20, [20, 20, 20]);
  const { data } = await vision.binarize(page);
  expect([...data.subarray(110 * 600 + 96, 110 * 600 + 116)]).toEqual(Array(20).fill(0));
});
