import { describe, expect, test } from 'vitest';
import { assertSame } from '../conformance/compare.mjs';
import { makeImage } from '../reference/basics.mjs';
import { BACKENDS, useVision, WASM_BACKENDS } from '../support/backends.mjs';
import { grayPhoto, photo } from '../support/fixtures.mjs';
import { cv, fromMat, itemsOf, toMat, withOpenCv } from '../support/opencv.mjs';

const PHOTOS = ['astronaut', 'chelsea', 'graf1', 'street'];

/** Runs an OpenCV function of a source and a destination. */
function filtered(image, apply) {
  return withOpenCv((own) => {
    const result = own(new cv.Mat());
    apply(own(toMat(image)), result);
    return fromMat(result);
  });
}

const pyrDown = (image, border = cv.BORDER_REFLECT_101) =>
  filtered(image, (from, to) => cv.pyrDown(from, to, new cv.Size(0, 0), border));

const resize = (image, { width, height }) =>
  filtered(image, (from, to) => cv.resize(from, to, new cv.Size(width, height), 0, 0, cv.INTER_LINEAR_EXACT));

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

  test.each(PHOTOS)('gray of %s', async (name) => {
    const source = await photo(name);
    const expected = filtered(source, (from, to) => cv.cvtColor(from, to, cv.COLOR_RGBA2GRAY));
    assertSame(await vision.gray(source), expected);
  });

  test.each(PHOTOS)('pyramid of %s', async (name) => {
    for (const [border, flag] of [
      ['reflect', cv.BORDER_REFLECT_101],
      ['replicate', cv.BORDER_REPLICATE],
    ]) {
      const expected = [await grayPhoto(name)];
      while (expected.length < 11) expected.push(pyrDown(expected.at(-1), flag));
      assertSame(await vision.pyramid(expected[0], { levels: 11, border }), expected);
    }
  });

  test('maxSide is pyrDown, then resize', async () => {
    const source = await grayPhoto('graf1');
    const expected = resize(pyrDown(pyrDown(source)), { width: 150, height: 120 });
    assertSame(await vision.gray(source, { maxSide: 150 }), expected);
  });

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

describe.each(WASM_BACKENDS)('%s equals OpenCV.js', (backend) => {
  const vision = useVision(backend);

  test.each(PHOTOS)('resize of %s', async (name) => {
    const source = await grayPhoto(name);
    for (const ratio of [0.13, 1 / 3, 0.5, 1 / 1.2, 1, 1.7]) {
      const size = { width: Math.round(source.width * ratio), height: Math.round(source.height * ratio) };
      assertSame(await vision.resize(source, size), resize(source, size));
    }
  });

  test.each(PHOTOS)('equalize of %s', async (name) => {
    const source = await grayPhoto(name);
    assertSame(
      await vision.equalize(source),
      filtered(source, (from, to) => cv.equalizeHist(from, to)),
    );
  });
});
