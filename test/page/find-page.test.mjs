import { describe, expect, test } from 'vitest';
import { apply } from '../geometry/reference/projective.mjs';
import { useVision } from '../support/backends.mjs';
import { photo } from '../support/fixtures.mjs';
import { expectRefusal } from '../support/refusal.mjs';
import { blankImage, fillRect, KINDS, strokeRect } from '../scenes/page/print.mjs';
import { pageErrors, PLAIN, renderScene } from '../scenes/page/photos.mjs';

const vision = useVision('wasm-simd');
const degrees = (angle) => (angle * Math.PI) / 180;

function expectCorners({ corners }, expected, tolerance) {
  expected.forEach(([x, y], i) =>
    expect(Math.hypot(corners.x[i] - x, corners.y[i] - y)).toBeLessThan(tolerance),
  );
}

/** A white sheet of 300×400 at (170, 40), square to the frame. */
function upright(ground) {
  const image = blankImage(640, 480, ground);
  fillRect(image, 170, 40, 300, 400, [240, 240, 240]);
  return image;
}
const UPRIGHT_CORNERS = [
  [169.5, 39.5],
  [469.5, 39.5],
  [469.5, 439.5],
  [169.5, 439.5],
];

test('nine in ten pages are within 0.5% of the diagonal and 5% of their proportions', async () => {
  let right = 0;
  for (let i = 0; i < 30; i++) {
    const ground = ['dark', 'light', 'cluttered'][Math.floor(i / 10)];
    const scene = renderScene(5000 + i, { kind: KINDS[i % 3], ground, fill: 0.85 });
    const page = await vision.findPage(scene.photo);
    const errors = page && pageErrors(page, scene);
    if (errors && errors.corner < 0.005 && errors.aspect < 0.05) right++;
  }
  expect(right).toBeGreaterThanOrEqual(27);
});

test('a page seen head-on keeps its size, and its matrix is a shift', async () => {
  const page = await vision.findPage(upright([60, 50, 40]));
  expectCorners(page, UPRIGHT_CORNERS, 0.1);
  expect(page).toMatchObject({ width: 300, height: 400, corners: { count: 4 } });
  expect(apply(page.matrix, 170, 40)).toEqual([expect.closeTo(0, 1), expect.closeTo(0, 1)]);
  expect(apply(page.matrix, 469, 439)).toEqual([expect.closeTo(299, 1), expect.closeTo(399, 1)]);
});

test.each([
  ['six levels darker', [234, 234, 234]],
  ['as bright, but cream', [248, 240, 222]],
])('a heavy printed box is not taken for a page whose desk is %s', async (_, ground) => {
  const image = upright(ground);
  strokeRect(image, 190, 60, 260, 360, 3, [0, 0, 0]);
  fillRect(image, 220, 100, 200, 140, [30, 30, 90]);
  expectCorners(await vision.findPage(image), UPRIGHT_CORNERS, 0.5);
});

test.each([
  [-40, 0],
  [40, 0],
  [55, 3],
  [180, 2],
])('a page turned by %i degrees starts at its corner %i', async (angle, first) => {
  const { photo: image, corners } = renderScene(1, { ...PLAIN, tilt: 0, angle: degrees(angle) });
  expectCorners(await vision.findPage(image), [...corners.slice(first), ...corners.slice(0, first)], 1);
});

test('a black card with white print is a page, and a blank black box is none', async () => {
  const image = blankImage(640, 480, [150, 140, 130]);
  fillRect(image, 160, 140, 320, 200, [30, 30, 35]);
  expect(await vision.findPage(image)).toBeNull();
  for (let y = 180; y < 310; y += 25) fillRect(image, 190, y, 250, 5, [235, 235, 235]);
  expect(await vision.findPage(image)).toMatchObject({ width: 320, height: 200 });
});

/** A receipt of 120×360 at (260, 60), with lines of print. */
function receipt(ground) {
  const image = blankImage(640, 480, ground);
  fillRect(image, 260, 60, 120, 360, [240, 240, 240]);
  for (let y = 90; y < 390; y += 14) fillRect(image, 275, y, 90, 3, [40, 40, 40]);
  return image;
}
const RECEIPT_CORNERS = [
  [259.5, 59.5],
  [379.5, 59.5],
  [379.5, 419.5],
  [259.5, 419.5],
];

test('a short side runs on under the fingers that cover half of it', async () => {
  const image = receipt([90, 80, 70]);
  fillRect(image, 290, 0, 60, 80, [220, 165, 135]);
  expectCorners(await vision.findPage(image), RECEIPT_CORNERS, 3);
});

test('a printed page is found on a desk that is four levels darker', async () =>
  expectCorners(await vision.findPage(receipt([236, 236, 236])), RECEIPT_CORNERS, 0.5));

test('a rule just within a faint edge does not draw the side to it', async () => {
  const image = receipt([230, 230, 230]);
  strokeRect(image, 262, 62, 116, 356, 2, [0, 0, 0]);
  expectCorners(await vision.findPage(image), RECEIPT_CORNERS, 1);
});

test('a long side that is hidden with one of its corners is placed by perspective', async () => {
  const image = upright([90, 80, 70]);
  for (let y = 70; y < 410; y += 14) fillRect(image, 195, y, 250, 3, [40, 40, 40]);
  // Something as white as the paper lies along all but the top of the right side, and round its lower corner.
  fillRect(image, 470, 48, 170, 432, [240, 240, 240]);
  fillRect(image, 455, 440, 60, 40, [240, 240, 240]);
  expectCorners(await vision.findPage(image), UPRIGHT_CORNERS, 3);
});

test('a light rule within a dark card does not draw the sides to it', async () => {
  const image = blankImage(640, 480, [120, 110, 100]);
  fillRect(image, 160, 140, 320, 200, [110, 30, 90]);
  strokeRect(image, 164, 144, 312, 192, 3, [235, 235, 235]);
  for (let y = 170; y < 320; y += 20) fillRect(image, 185, y, 260, 3, [235, 235, 235]);
  expect(await vision.findPage(image)).toMatchObject({ width: 320, height: 200 });
});

test('a receipt 24 pixels wide is found', async () => {
  const image = blankImage(640, 480, [90, 80, 70]);
  fillRect(image, 300, 180, 24, 100, [240, 240, 240]);
  for (let y = 186; y < 274; y += 6) fillRect(image, 304, y, 16, 2, [40, 40, 40]);
  expect(await vision.findPage(image)).toMatchObject({ width: 24, height: 100 });
});

test('small receipts are mostly found, and never misplaced, on desks that differ from them in tint alone', async () => {
  const desk = blankImage(640, 480, [240, 234, 216]);
  const settings = {
    ...PLAIN,
    ground: 'photo',
    photos: [desk],
    paper: [234, 234, 234],
    fill: 0.5,
    noise: 5,
    blur: 1,
  };
  const errors = [];
  for (const seed of [1, 2, 3, 4]) {
    const scene = renderScene(seed, { ...settings, kind: 'receipt' });
    const page = await vision.findPage(scene.photo);
    if (page) errors.push(pageErrors(page, scene).corner);
  }
  expect(errors.length).toBeGreaterThanOrEqual(3);
  expect(Math.max(...errors)).toBeLessThan(0.005);
});

test('corners are refined at full size', async () => {
  const scene = renderScene(2, { ...PLAIN, width: 2000, height: 1500, blur: 0 });
  expect(pageErrors(await vision.findPage(scene.photo), scene).corner * 2500).toBeLessThan(0.6);
});

test('a region picks one of two pages, in source pixels', async () => {
  const image = upright([60, 50, 40]);
  fillRect(image, 20, 200, 120, 80, [240, 240, 240]);
  expectCorners(await vision.findPage(image, { maxSide: 200 }), UPRIGHT_CORNERS, 0.5);
  const card = await vision.findPage(image, { region: { x: 5, y: 150, width: 155, height: 200 } });
  expectCorners(
    card,
    [
      [19.5, 199.5],
      [139.5, 199.5],
      [139.5, 279.5],
      [19.5, 279.5],
    ],
    0.5,
  );
});

test('fov settles the proportions under a long lens', async () => {
  const scene = renderScene(3, { ...PLAIN, tilt: degrees(35), axis: 0, angle: 0, focal: 1.5 });
  const fov = (360 / Math.PI) * Math.atan(0.5 / 1.5);
  const page = await vision.findPage(scene.photo, { fov });
  expect(pageErrors(page, scene).aspect).toBeLessThan(0.01);
  expect(page.fov).toBe(fov);
  expect(await vision.findPage(scene.photo)).not.toHaveProperty('fov');
  await expectRefusal(vision.findPage(scene.photo, { fov: 0 }), 'options.fov');
});

describe('there is no page', () => {
  test.each(['astronaut', 'camera', 'chelsea', 'coffee', 'graf1', 'graf3', 'rubberwhale1', 'street'])(
    'in %s',
    async (name) => expect(await vision.findPage(await photo(name))).toBeNull(),
  );

  test.each(['dark', 'light'])('on an empty %s desk', async (ground) => {
    for (const seed of [1, 2, 3]) {
      expect(await vision.findPage(renderScene(seed, { kind: null, ground, shadow: true }).photo)).toBeNull();
    }
  });

  test('in a strip too thin to hold one', async () =>
    expect(await vision.findPage(blankImage(16384, 3, [9, 9, 9]))).toBeNull());
});
