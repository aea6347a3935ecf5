import { createVision, gaussianBlur } from 'ocellus/image';
import { test } from 'vitest';
import { assertSame } from '../conformance/compare.mjs';
import { grayPhoto } from '../support/fixtures.mjs';
import { cv, toMat, withOpenCv } from '../support/opencv.mjs';
import { expectRefusal } from '../support/refusal.mjs';
import { openCvMeasurer } from './opencv-measures.mjs';
import { makeImage } from './reference/basics.mjs';

const vision = await createVision({ backend: 'wasm-simd' });
const image = await grayPhoto('astronaut');
const { width, height } = image;
const isInside = (x, y) => Math.hypot(x - 200, y - 150) < 120;
const disc = makeImage(width, height, (x, y) => (isInside(x, y) ? 3 : 0));

/** A cleared canvas with this colour on the disc, or round it. */
function painted(colour, isOnDisc) {
  const data = new Uint8Array(4 * width * height);
  disc.data.forEach((value, i) => value > 0 === isOnDisc && data.set([...colour, 255], 4 * i));
  return { data, width, height };
}

test.each([['no mask'], ['a mask', disc]])('measure with %s gives the figures of OpenCV', async (_, mask) => {
  const expected = withOpenCv((own) => openCvMeasurer(cv, own)(own(toMat(image)), mask && own(toMat(mask))));
  assertSame(await vision.measure(image, { mask }), expected, 1e-8);
});

test('a mask may be paint on a cleared canvas, or a filter in colour', async () => {
  const expected = await vision.measure(image, { mask: disc });
  const blue = painted([0, 0, 1], true);
  const onBlack = { ...blue, data: blue.data.map((value, i) => (i % 4 === 3 ? 255 : value)) };
  for (const mask of [blue, painted([0, 0, 0], false), gaussianBlur(onBlack, { size: 1 })]) {
    assertSame(await vision.measure(image, { mask }), expected);
  }
});

test('a mask of another size is refused with both sizes', () =>
  expectRefusal(
    vision.measure(image, { mask: makeImage(3, 2, Math.max) }),
    new RegExp(`${width}×${height}.*3×2`),
  ));
