import { pageFrom } from 'ocellus';
import { expect, test } from 'vitest';
import { apply } from '../geometry/reference/projective.mjs';
import { renderScene } from '../scenes/page/photos.mjs';
import { useVision } from '../support/backends.mjs';
import { expectThrown } from '../support/refusal.mjs';

const vision = useVision('wasm-simd');
const SIZE = { width: 640, height: 480 };
const pointsOf = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const UPRIGHT = pointsOf([99.5, 49.5], [399.5, 49.5], [399.5, 449.5], [99.5, 449.5]);

test("gives findPage's page for its corners", async () => {
  const { photo } = renderScene(1, { kind: 'sheet', ground: 'dark' });
  const { corners, width, height, matrix } = await vision.findPage(photo);
  const page = pageFrom(corners, photo);
  expect(page).toMatchObject({ corners, width, height, confidence: 1, isCutOff: false });
  expect(apply(page.matrix, 300, 200)).toEqual(
    apply(matrix, 300, 200).map((value) => expect.closeTo(value, 2)),
  );
});

test('the first corner is the top left, and the second the top right', () => {
  expect(pageFrom(UPRIGHT, SIZE)).toMatchObject({ width: 300, height: 400 });
  expect(pageFrom([...UPRIGHT.slice(1), UPRIGHT[0]], SIZE)).toMatchObject({ width: 400, height: 300 });
  const mirrored = pageFrom(
    [1, 0, 3, 2].map((i) => UPRIGHT[i]),
    SIZE,
  );
  expect(apply(mirrored.matrix, 399, 50)).toEqual([expect.closeTo(0), expect.closeTo(0)]);
});

test('a drag of one pixel changes the proportions by under 2%, also where two sides become parallel', () => {
  const aspects = Array.from({ length: 41 }, (_, i) => {
    const { width, height } = pageFrom(pointsOf([200, 80], [440, 60 + i], [500, 420], [140, 420]), SIZE);
    return width / height;
  });
  aspects.slice(1).forEach((aspect, i) => expect(Math.abs(aspect / aspects[i] - 1)).toBeLessThan(0.02));
});

test.each([26, 38, 105])(
  'fov gives the proportions of a leaning sheet through a lens of %i degrees',
  (fov) => {
    const focal = 0.5 / Math.tan((fov * Math.PI) / 360);
    const { corners, aspect } = renderScene(3, {
      kind: 'sheet',
      width: 160,
      height: 120,
      tilt: 0.61,
      axis: 0,
      angle: 0,
      focal,
    });
    const { width, height } = pageFrom(pointsOf(...corners), { width: 160, height: 120 }, { fov });
    expect(Math.abs(width / height / aspect - 1)).toBeLessThan(0.03);
  },
);

test('a corner beyond the photo cuts the page off', () =>
  expect(pageFrom(UPRIGHT, { width: 640, height: 440 }).isCutOff).toBe(true));

test.each([
  ['the number of corners', () => pageFrom(UPRIGHT.slice(1), SIZE)],
  [
    'convex',
    () =>
      pageFrom(
        [0, 2, 1, 3].map((i) => UPRIGHT[i]),
        SIZE,
      ),
  ],
  [
    'convex',
    () =>
      pageFrom(
        [0, 0, 2, 3].map((i) => UPRIGHT[i]),
        SIZE,
      ),
  ],
  ['size.width', () => pageFrom(UPRIGHT, { height: 480 })],
  ['options.fov', () => pageFrom(UPRIGHT, SIZE, { fov: 180 })],
  ['focal', () => pageFrom(UPRIGHT, SIZE, { focal: 1 })],
])('bad input is refused: %s', (words, action) => expectThrown(action, words));
