// The recipe for a sudoku promises to take a photo of any size. test/shapes compares the recipes with OpenCV.
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { sudoku } from '../scenes/everyday.mjs';
import { decode } from '../support/rgb.mjs';
import { importRecipes } from './recipe-modules.mjs';

const [{ findGrid }] = await importRecipes('docs/recipes/shapes.md');

test.each([2.5, 6])("a sudoku's grid is found in a photo that is %f times as large", async (scale) => {
  const { image, corners } = await sudoku();
  const { data, width, height } = image;
  const raw = { width, height, channels: data.length / (width * height) };
  const large = await decode(
    await sharp(data, { raw })
      .resize(scale * width)
      .jpeg()
      .toBuffer(),
  );
  const { x, y } = await findGrid(large);
  for (const [u, v] of corners)
    expect(Math.min(...[0, 1, 2, 3].map((i) => Math.hypot(x[i] / scale - u, y[i] / scale - v)))).toBeLessThan(
      5,
    );
});
