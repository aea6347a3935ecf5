import { describe, expect, test } from 'vitest';
import { assertSame } from '../conformance/compare.mjs';
import { pyrDown } from '../image/opencv.mjs';
import { makeImage } from '../image/reference/basics.mjs';
import { BACKENDS, useVision } from '../support/backends.mjs';
import { grayPhoto, photo } from '../support/fixtures.mjs';
import { cv, itemsOf, toMat, withOpenCv } from '../support/opencv.mjs';

const PHOTOS = ['astronaut', 'chelsea', 'graf1', 'street'];

function openCvCorners(image, threshold, suppress, mask) {
  return withOpenCv((own) => {
    const found = own(new cv.KeyPointVector());
    const detector = own(new cv.FastFeatureDetector(threshold, suppress));
    detector.detect(own(toMat(image)), found, own(mask ? toMat(mask) : new cv.Mat()));
    return itemsOf(found).map(({ pt, response }) => [pt.x, pt.y, response]);
  });
}

const triples = ({ x, y, score }) => Array.from(x, (_, i) => [x[i], y[i], score[i]]);

describe.each(BACKENDS)('%s equals OpenCV.js', (backend) => {
  const vision = useVision(backend);

  test.each(PHOTOS)('fast in %s', async (name) => {
    const source = await grayPhoto(name);
    for (const threshold of [0, 10, 20, 50]) {
      const expected = openCvCorners(source, threshold, true);
      expect(expected.length).toBeGreaterThan(10);
      assertSame(triples(await vision.fast(source, { threshold })), expected);
    }
  });

  test('fast without suppression, where OpenCV gives no score', async () => {
    const source = await grayPhoto('astronaut');
    const positions = (corners) => corners.map(([x, y]) => [x, y]);
    const found = triples(await vision.fast(source, { threshold: 20, suppress: false }));
    assertSame(positions(found), positions(openCvCorners(source, 20, false)));
  });

  test('fast with a mask', async () => {
    const source = await grayPhoto('street');
    const mask = makeImage(source.width, source.height, (x, y) => (x + 2 * y) % 3);
    assertSame(triples(await vision.fast(source, { mask })), openCvCorners(source, 10, true, mask));
  });

  test('fast over a pyramid', async () => {
    const levels = [await grayPhoto('graf1')];
    while (levels.length < 4) levels.push(pyrDown(levels.at(-1)));
    const expected = levels.flatMap((image, level) =>
      openCvCorners(image, 20, true).map(([x, y, score]) => [x << level, y << level, score]),
    );
    assertSame(triples(await vision.fast(await photo('graf1'), { threshold: 20, levels: 4 })), expected);
  });
});
