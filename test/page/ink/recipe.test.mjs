// Runs the scanning recipe as written, on a rendered photo of a known page.
import { expect, test } from 'vitest';
import { importRecipes } from '../../docs/recipe-modules.mjs';
import { photo } from '../../support/fixtures.mjs';
import { blankImage, fillRect } from '../../scenes/page/print.mjs';
import { renderScene } from '../../scenes/page/photos.mjs';

const [{ scanBothWays }] = await importRecipes('docs/recipes/scanning.md');

test('a tilted, shadowed photo becomes the page that was printed', async () => {
  const page = { ...blankImage(500, 700, [240, 240, 240]), radius: 0 };
  fillRect(page, 50, 60, 150, 150, [20, 20, 20]);
  for (let y = 260; y < 640; y += 40) fillRect(page, 50, y, 400 - y / 3, 8, [20, 20, 20]);
  const scene = renderScene(1, {
    page,
    ground: 'cluttered',
    tilt: 0.45,
    angle: 0.3,
    fill: 0.95,
    shadow: true,
    thumb: false,
  });

  const { colour, blackAndWhite } = await scanBothWays(scene.photo);
  const { data, width, height } = blackAndWhite;
  expect([colour.width, colour.height]).toEqual([width, height]);
  expect(width / height / (500 / 700)).toBeCloseTo(1, 1);
  let wrong = 0;
  for (let i = 0; i < width * height; i++) {
    const [x, y] = [((i % width) + 0.5) / width, (Math.floor(i / width) + 0.5) / height];
    const printed = page.data[3 * (Math.floor(700 * y) * 500 + Math.floor(500 * x))];
    if (data[4 * i] !== (printed > 128 ? 255 : 0)) wrong++;
  }
  // An eighth of the page is ink.
  expect(wrong / (width * height)).toBeLessThan(0.025);
});

test('a photo with no page gives null', async () =>
  expect(await scanBothWays(await photo('coffee'))).toBeNull());
