import { describe, test } from 'vitest';
import { assertSame } from '../conformance/compare.mjs';
import { BACKENDS, useVision, WASM_BACKENDS } from '../support/backends.mjs';
import { grayPhoto, photo } from '../support/fixtures.mjs';
import { cv } from '../support/opencv.mjs';
import { filtered, pyrDown, resize } from './opencv.mjs';

const PHOTOS = ['astronaut', 'chelsea', 'graf1', 'street'];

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
