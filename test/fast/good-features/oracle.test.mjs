import { createVision, gray as grayFilter } from 'ocellus/image';
import { describe, expect, test } from 'vitest';
import { makeImage } from '../../image/reference/basics.mjs';
import { golden, grayPhoto } from '../../support/fixtures.mjs';
import { cv, toMat, withOpenCv } from '../../support/opencv.mjs';
import { expectRefusal } from '../../support/refusal.mjs';

const vision = await createVision({ backend: 'wasm-simd' });

function openCvCorners(image, options) {
  const {
    maxCorners = 500,
    quality = 0.01,
    minDistance = 10,
    blockSize = 3,
    k = 0.04,
    method,
    mask,
  } = options;
  return withOpenCv((own) => {
    const [input, found, scores] = [own(toMat(image)), own(new cv.Mat()), own(new cv.Mat())];
    const kept = own(mask ? toMat(mask) : new cv.Mat());
    cv.goodFeaturesToTrack(
      input,
      found,
      maxCorners,
      quality,
      minDistance,
      kept,
      blockSize,
      method === 'harris',
      k,
    );
    if (method === 'harris') cv.cornerHarris(input, scores, blockSize, 3, k);
    else cv.cornerMinEigenVal(input, scores, blockSize);
    return Array.from({ length: found.rows }, (_, i) => {
      const [x, y] = found.data32F.subarray(2 * i);
      return { x, y, score: scores.floatAt(y, x) };
    });
  });
}

describe.each(['camera', 'graf1', 'chelsea'])('on %s', async (name) => {
  const image = await grayPhoto(name);
  const mask = makeImage(image.width, image.height, (x, y) => (x > y ? 1 : 0));

  test.each([
    ['the defaults', {}],
    ['Harris', { method: 'harris', k: 0.06, quality: 0.001 }],
    ['a large block', { blockSize: 7, minDistance: 4.5, maxCorners: 3000 }],
    ['an even block', { blockSize: 2, method: 'harris', minDistance: 0 }],
    ['a mask', { mask, quality: 0.05 }],
    ['a filter as the mask', { mask }, { mask: grayFilter(mask) }],
  ])('goodFeatures with %s finds the corners of OpenCV', async (_, options, ours = options) => {
    const [found, expected] = [await vision.goodFeatures(image, ours), openCvCorners(image, options)];
    expect(expected.length).toBeGreaterThan(20);
    expect(found.count).toBe(expected.length);
    // Rank for rank the scores agree, though two that all but tie may swap.
    const worst = Math.max(...expected.map(({ score }, i) => Math.abs(found.score[i] - score)));
    expect(worst).toBeLessThan(1e-6 * expected[0].score);
    const places = new Set(expected.map(({ x, y }) => `${x} ${y}`));
    const same = found.x.filter((x, i) => places.has(`${x} ${found.y[i]}`));
    expect(same.length).toBeGreaterThanOrEqual(0.995 * found.count);
  });
});

test('subpixel gives the recorded places of cornerSubPix, wherever that settles', async () => {
  const { corners } = golden('opencv-subpixel');
  const found = await vision.goodFeatures(await grayPhoto('camera'), { maxCorners: 200, subpixel: true });
  const errors = corners.flatMap(({ x, y, hasSettled }, i) =>
    hasSettled ? Math.hypot(found.x[i] - x, found.y[i] - y) : [],
  );
  expect(errors.length).toBeGreaterThan(150);
  expect(Math.max(...errors)).toBeLessThan(0.05);
});

test.each([
  { maxCorners: 0 },
  { quality: 0 },
  { minDistance: -1 },
  { blockSize: 32 },
  { method: 'fast' },
  { k: 0.3 },
  { subpixel: 1 },
  { mask: { data: new Uint8Array(1), width: 1, height: 1 } },
])('goodFeatures refuses %o by name', (options) =>
  expectRefusal(
    vision.goodFeatures(makeImage(9, 9, Math.max), options),
    `options.${Object.keys(options)[0]}`,
  ),
);

test('no seam shows between the row ranges of a tall image', async () => {
  const image = await grayPhoto('graf1', { width: 800, height: 1500 });
  const options = { maxCorners: 1e6, minDistance: 0, blockSize: 4 };
  const [found, expected] = [await vision.goodFeatures(image, options), openCvCorners(image, options)];
  const places = new Set(Array.from(found.x, (x, i) => `${x} ${found.y[i]}`));
  expect(expected.length).toBeGreaterThan(1000);
  expect([found.count, expected.filter(({ x, y }) => !places.has(`${x} ${y}`))]).toEqual([
    expected.length,
    [],
  ]);
});
