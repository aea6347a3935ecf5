// A page's proportions when the lens is not known.
import { pageFrom } from 'ocellus';
import { expect, test } from 'vitest';
import { cornersSeen, fovOf, FRAME } from '../scenes/page/corners.mjs';

const [A4, LETTER] = [Math.SQRT1_2, 8.5 / 11];

function errorOf(view, options, aspect = view.aspect) {
  const { width, height } = pageFrom(cornersSeen({ size: 0.55, ...view }), FRAME, options);
  return Math.abs(width / height / aspect - 1);
}

test.each([13, 26, 50, 77])('a page that leans askew shows its lens, of %i mm', (millimetres) => {
  for (const aspect of [A4, 0.4, 1.15])
    expect(errorOf({ aspect, millimetres, tilt: 35, axis: 30 })).toBeLessThan(0.03);
});

test('a shape that is well measured is not drawn to a usual one', () => {
  for (const tilt of [0, 35])
    expect(errorOf({ aspect: 1.025 * A4, millimetres: 26, tilt, axis: 40 })).toBeLessThan(0.004);
});

test.each([24, 26, 28, 33])('paper that leans 30° about a side is right at %i mm', (millimetres) => {
  for (const aspect of [A4, LETTER, 1 / A4, 1 / LETTER])
    expect(errorOf({ aspect, millimetres, tilt: 30, axis: 0 })).toBeLessThan(0.05);
});

test('Letter at 26 mm and A4 at 38 mm can have the same corners, so only the lens tells them apart', () => {
  const view = { aspect: LETTER, millimetres: 26, tilt: 25, axis: 0 };
  expect(errorOf(view, { fov: fovOf(26) })).toBeLessThan(0.005);
  expect(errorOf(view, { fov: fovOf(38) }, A4)).toBeLessThan(0.005);
});
