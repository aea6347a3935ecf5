// Runs the recipes of docs/recipes/alignment.md as written.
import { expect, test } from 'vitest';
import { importRecipes } from '../docs/recipe-modules.mjs';
import { cropImage, makeImage } from '../image/reference/basics.mjs';
import { useVision } from '../support/backends.mjs';
import { grayPhoto } from '../support/fixtures.mjs';
import { render } from '../scenes/sequences.mjs';
import { form } from '../scenes/align/photos.mjs';
import { product, shift, turn } from '../geometry/reference/projective.mjs';

const vision = useVision('wasm-simd');
const [{ readForm }, { stitch }, { createSteadier }] = await importRecipes('docs/recipes/alignment.md');
const [bubbles, fields] = await Promise.all(['bubbles', 'fields'].map(form));
const wall = await grayPhoto('graf1');

/** The mean difference in grey inside a margin. */
async function difference(first, second, margin) {
  const region = { x: margin, y: margin, width: first.width - 2 * margin, height: first.height - 2 * margin };
  const [a, b] = await Promise.all([first, second].map((image) => vision.gray(image, { region })));
  return a.data.reduce((sum, value, i) => sum + Math.abs(value - b.data[i]), 0) / a.data.length;
}

test('a bubble sheet is read', async () => {
  const regions = {};
  for (let row = 0; row < 25; row++) {
    for (let column = 0; column < 10; column++) {
      const x = 240 + 90 * column + (column < 5 ? 0 : 60);
      regions[`${row} ${column}`] = { x: x - 20, y: 260 + 50 * row, width: 40, height: 40 };
    }
  }
  const answers = await readForm(bubbles.source, bubbles.reference, regions);
  // Each row has one mark, in these columns.
  const marked = [...'6500878583471314913492520'].map((column, row) => `${row} ${column}`);
  expect(Object.keys(answers).filter((name) => answers[name].isFilled)).toEqual(marked);
});

test('thin print that a photo has blurred is no mark', async () => {
  const { data, width, height } = fields.reference;
  const isRing = (x, y) => Math.abs(Math.hypot(x - 700, y - 290) - 13) < 0.8;
  const blank = makeImage(width, height, (x, y) => (isRing(x, y) ? 0 : data[y * width + x]));
  const photo = render(blank, blank, () => shift(3, 2), { gain: 0.8, blur: 1.3, noise: 2 });
  const { bubble } = await readForm(photo, blank, { bubble: { x: 682, y: 272, width: 36, height: 36 } });
  expect(bubble.isFilled).toBe(false);
});

test('a written field is told from bare paper, and another form is refused', async () => {
  const regions = {
    surname: { x: 390, y: 268, width: 780, height: 50 },
    foot: { x: 390, y: 1520, width: 780, height: 50 },
  };
  const { surname, foot } = await readForm(fields.source, fields.reference, regions);
  expect([surname.isFilled, foot.isFilled, surname.image.width]).toEqual([true, false, 780]);
  expect(await readForm(fields.source, bubbles.reference, regions)).toBeNull();
});

test('three overlapping photos become the wall that they show', async () => {
  const parts = [0, 200, 400].map((x) => cropImage(wall, { x, y: 0, width: 400, height: 640 }));
  const panorama = await stitch(parts);
  expect([panorama.width, panorama.height]).toEqual([800, 640]);
  expect(await difference(panorama, wall, 1)).toBeLessThan(1);
  expect(await stitch([parts[0], await grayPhoto('coffee')])).toBeNull();
});

test('a shaken clip is held still', async () => {
  const steady = createSteadier(1);
  let first;
  for (let i = 0; i < 8; i++) {
    const shake = product(
      turn(0.02 * Math.sin(3 * i)),
      shift(-200 + 9 * Math.sin(2 * i), -200 + 7 * Math.sin(5 * i)),
    );
    const frame = await vision.warp(wall, shake, { width: 320, height: 240 });
    const shown = await steady(frame);
    first ??= frame;
    if (i > 0) expect(await difference(frame, first, 20)).toBeGreaterThan(15);
    expect(await difference(shown, first, 0)).toBeLessThan(4);
  }
});
