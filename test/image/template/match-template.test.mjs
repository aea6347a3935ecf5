import { expect, test } from 'vitest';
import { useVision } from '../../support/backends.mjs';
import { grayPhoto } from '../../support/fixtures.mjs';
import { cv, toMat, withOpenCv } from '../../support/opencv.mjs';
import { expectRefusal } from '../../support/refusal.mjs';
import { makeImage } from '../reference/basics.mjs';
import { assertBestPlaces } from './reference.mjs';

const [vision, scalar] = [useVision('wasm-simd'), useVision('wasm')];

const [first, second] = [await grayPhoto('rubberwhale1'), await grayPhoto('rubberwhale2')];

function openCvPlaces(...images) {
  return withOpenCv((own) => {
    const [image, template, mask] = images.map((pixels) => pixels && own(toMat(pixels)));
    const scores = own(new cv.Mat());
    cv.matchTemplate(image, template, scores, cv.TM_CCOEFF_NORMED, mask ?? own(new cv.Mat()));
    const { cols } = scores;
    return Array.from(scores.data32F, (score, i) => ({ x: i % cols, y: Math.floor(i / cols), score }));
  });
}

test.each([
  { width: 16, height: 16 },
  { width: 64, height: 64 },
  { width: 301, height: 7 },
  { width: 400, height: 270 },
  { width: 48, height: 48, isRound: true },
])('gives the scores and best places of OpenCV.js for %o', async ({ width, height, isRound }) => {
  const template = await vision.gray(second, { region: { x: 60, y: 40, width, height } });
  const mask = isRound
    ? makeImage(width, height, (x, y) => (Math.hypot(x - 24, y - 24) < 23 ? 255 : 0))
    : undefined;
  const options = { maxMatches: 12, mask };
  const matches = await vision.matchTemplate(first, template, options);
  assertBestPlaces(matches, openCvPlaces(first, template, mask), options, () => (mask ? 1e-3 : 1e-4));
  expect(await scalar.matchTemplate(first, template, options)).toEqual(matches);
});

test('speaks in source pixels with a region', async () => {
  const place = { x: 211, y: 130, width: 30, height: 20 };
  const template = await vision.gray(first, { region: place });
  const matches = await vision.matchTemplate(first, template, {
    region: { x: 150, y: 99, width: 120, height: 80 },
  });
  expect(matches).toEqual([{ ...place, score: expect.closeTo(1, 4) }]);
});

test('finds every icon on a flat screen, whose empty parts score 0, and finds no flat template', async () => {
  const iconAt = (x, y) => (x < 12 && y < 12 ? (x * x + 17 * y) % 200 : 255);
  const screen = makeImage(600, 400, (x, y) => iconAt(x % 100, y % 100));
  const icon = makeImage(12, 12, iconAt);
  for (const mask of [undefined, makeImage(12, 12, (x, y) => (x + y > 3 ? 1 : 0))]) {
    const found = await vision.matchTemplate(screen, icon, { maxMatches: Infinity, minScore: 0.9, mask });
    expect(found.map(({ x, y }) => (x % 100) + (y % 100))).toEqual(Array(24).fill(0));
    const region = { x: 20, y: 20, width: 70, height: 70 };
    expect(await vision.matchTemplate(screen, icon, { region, mask })).toMatchObject([
      { x: 20, y: 20, score: 0 },
    ]);
  }
  expect(
    await vision.matchTemplate(
      screen,
      makeImage(9, 9, () => 255),
    ),
  ).toEqual([]);
  expect(await vision.matchTemplate(screen, icon, { mask: makeImage(12, 12, () => 0) })).toEqual([]);
});

test.each([
  [[21, 5], {}, 'template must fit inside source, 20×10; got 21×5.', 'invalid-source'],
  [
    [8, 8],
    { region: { x: 0, y: 0, width: 7, height: 9 } },
    'template must fit inside options.region, 7×9',
    'invalid-source',
  ],
  [
    [8, 8],
    { mask: makeImage(3, 3, Math.max) },
    'options.mask must have the size of template, 8×8, or of source, 20×10',
  ],
  [[8, 8], { maxMatches: 0 }, 'options.maxMatches'],
  [[8, 8], { minScore: 80 }, 'options.minScore'],
])('refuses a template of %j with bad arguments, by name', async (size, options, message, code) => {
  const call = vision.matchTemplate(makeImage(20, 10, Math.max), makeImage(...size, Math.max), options);
  await expectRefusal(call, message, code);
});
