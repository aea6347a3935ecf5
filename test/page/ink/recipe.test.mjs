// Runs the scanning recipe as written, on a rendered photo of a known page.
import { expect, test } from 'vitest';
import { importRecipes } from '../../docs/recipe-modules.mjs';
import { photo } from '../../support/fixtures.mjs';
import { shareOfWrongInk, sheet } from '../../scenes/page/sheet.mjs';

const [{ scanBothWays }] = await importRecipes('docs/recipes/scanning.md');

test('a tilted, shadowed photo becomes the page that was printed', async () => {
  const { colour, blackAndWhite } = await scanBothWays(sheet().photo);
  const { width, height } = blackAndWhite;
  expect([colour.width, colour.height]).toEqual([width, height]);
  expect(width / height / (500 / 700)).toBeCloseTo(1, 1);
  expect(shareOfWrongInk(blackAndWhite)).toBeLessThan(0.025);
});

test('a photo with no page gives null', async () =>
  expect(await scanBothWays(await photo('coffee'))).toBeNull());
