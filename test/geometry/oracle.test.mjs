import { beforeAll, describe, expect, test } from 'vitest';
import { filtered } from '../image/opencv.mjs';
import { cornerError, mappedCorners } from './reference/projective.mjs';
import { GRAF_1_TO_3 } from '../scenes/align/photos.mjs';
import { useVision, WASM_BACKENDS } from '../support/backends.mjs';
import { photo } from '../support/fixtures.mjs';
import { cv, withOpenCv } from '../support/opencv.mjs';

const UNRELATED = ['graf1', 'box', 'astronaut', 'camera', 'chelsea', 'coffee', 'street'];

/** The mean and largest difference in colour, over the pixels that are opaque in both. */
function differences(ours, theirs) {
  let [sum, count, largest] = [0, 0, 0];
  for (let i = 0; i < ours.data.length; i++) {
    if (i % 4 === 3 || ours.data[i | 3] < 255 || theirs.data[i | 3] < 255) continue;
    const difference = Math.abs(ours.data[i] - theirs.data[i]);
    sum += difference;
    count++;
    largest = Math.max(largest, difference);
  }
  expect(count).toBeGreaterThan(ours.data.length / 4);
  return { mean: sum / count, largest };
}

describe.each(WASM_BACKENDS)('%s', (backend) => {
  const vision = useVision(backend);
  const [photos, features] = [{}, {}];
  beforeAll(async () => {
    for (const name of [...UNRELATED, 'graf3', 'box_in_scene']) {
      photos[name] = await photo(name);
      features[name] = await vision.orb(photos[name], { maxFeatures: 1000 });
    }
  });
  const align = async (from, to, { ratio, seed } = {}) => {
    const matches = await vision.match(features[from], features[to], { ratio });
    return vision.findTransform(features[from], features[to], { matches, seed });
  };

  test('graf1 is aligned to graf3 within 3 pixels, and within 4 for each of 20 seeds', async () => {
    const error = async (seed) =>
      cornerError((await align('graf1', 'graf3', { seed })).matrix, GRAF_1_TO_3, photos.graf1);
    expect(await error(undefined)).toBeLessThan(3);
    for (let seed = 1; seed <= 20; seed++) expect(await error(seed)).toBeLessThan(4);
  });

  test('the box is found in its scene, where OpenCV finds it', async () => {
    const { matrix, inlierCount } = await align('box', 'box_in_scene');
    // From SIFT, a ratio test and findHomography in OpenCV 4.13.
    const expected = [
      [118.8, 160.9],
      [284.2, 175.1],
      [267.5, 297.9],
      [89.6, 272.1],
    ];
    mappedCorners(matrix, photos.box).forEach(([x, y], i) =>
      expect(Math.hypot(x - expected[i][0], y - expected[i][1])).toBeLessThan(8),
    );
    expect(inlierCount).toBeGreaterThan(30);
  });

  test.each([0.8, 1])('unrelated photos give null at a ratio of %d', async (ratio) => {
    for (const from of UNRELATED) {
      for (const to of UNRELATED.filter((name) => name !== from)) {
        expect(await align(from, to, { ratio }), `${from} to ${to}`).toBeNull();
      }
    }
  });

  test.each([
    ['getPerspectiveTransform', 'homography', 4],
    ['getAffineTransform', 'affine', 3],
  ])('findTransform of the fewest pairs equals %s', async (name, model, count) => {
    const lists = [
      [112, 40, 530, 85, 610, 440, 35, 395],
      [0, 0, 450, 0, 450, 450, 0, 450],
    ].map((numbers) => numbers.slice(0, 2 * count));
    const pointsOf = (numbers) =>
      Array.from({ length: count }, (_, i) => ({ x: numbers[2 * i], y: numbers[2 * i + 1] }));
    const { matrix } = await vision.findTransform(...lists.map(pointsOf), { model });
    const theirs = withOpenCv((own) => [
      ...own(cv[name](...lists.map((numbers) => own(cv.matFromArray(count, 1, cv.CV_32FC2, numbers)))))
        .data64F,
    ]);
    expect([...matrix]).toEqual([...theirs, 0, 0, 1].slice(0, 9).map((value) => expect.closeTo(value, 6)));
  });

  test('warp equals warpPerspective where nothing shrinks', async () => {
    const [matrix, size] = [[1.2, -0.3, 20, 0.25, 1.3, -150, 1e-4, -1e-4, 1], { width: 601, height: 503 }];
    const theirs = filtered(photos.graf1, (from, to, own) =>
      cv.warpPerspective(from, to, own(cv.matFromArray(3, 3, cv.CV_64F, matrix)), new cv.Size(601, 503)),
    );
    const { mean, largest } = differences(await vision.warp(photos.graf1, matrix, size), theirs);
    expect(mean).toBeLessThan(0.2);
    // OpenCV rounds positions to 1/32 pixel.
    expect(largest).toBeLessThanOrEqual(5);
  });

  test.each([0.7, 0.5, 0.3, 0.1])('warp by %d is close to averaging over areas', async (scale) => {
    const size = { width: 800 * scale, height: 640 * scale };
    const matrix = [scale, 0, (scale - 1) / 2, 0, scale, (scale - 1) / 2, 0, 0, 1];
    const theirs = filtered(photos.graf1, (from, to) =>
      cv.resize(from, to, new cv.Size(size.width, size.height), 0, 0, cv.INTER_AREA),
    );
    const { mean } = differences(await vision.warp(photos.graf1, matrix, size), theirs);
    expect(mean).toBeLessThan(5);
  });
});
