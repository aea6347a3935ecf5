import fc from 'fast-check';
import { assertSame } from '../conformance/compare.mjs';
import { forAll, forEveryWidth, makeSource, sourceRecipes, viewOptions } from '../conformance/inputs.mjs';
import { makeImage } from './reference/basics.mjs';
import { referenceGray, referencePlanes } from './reference/gray.mjs';
import { referenceMeasure } from './reference/measure.mjs';

const masks = fc.option(
  fc.record({
    content: fc.constantFrom('saturated', 'noise', 'black'),
    channels: fc.constantFrom(1, 1, 3, 4),
  }),
  { nil: undefined, freq: 3 },
);

async function check(vision, recipe, maskRecipe, view = {}) {
  const source = makeSource(recipe);
  const mask = maskRecipe && makeSource({ ...recipe, ...maskRecipe, opaque: true, seed: recipe.seed + 1 });
  const planes = mask && referencePlanes(mask);
  const keeps = (x, y) => (planes.some(({ data, width }) => data[y * width + x] > 0) ? 255 : 0);
  const expected = referenceMeasure(referenceGray(source), {
    ...view,
    mask: mask && makeImage(mask.width, mask.height, keeps),
  });
  assertSame(await vision.measure(source, { ...view, mask }), expected, 1e-6);
}

export const measureCases = [
  {
    name: 'measure at every width',
    run: (vision) => forEveryWidth([masks], (...args) => check(vision, ...args), 3),
  },
  {
    name: 'measure with region and maxSide',
    run: (vision) =>
      forAll(
        [sourceRecipes([40, 120], [40, 90]), masks, viewOptions],
        (...args) => check(vision, ...args),
        20,
      ),
  },
  {
    name: 'measure of the widest and sharpest image',
    async run(vision) {
      const { sharpness } = await vision.measure(makeImage(16384, 2, (x, y) => 255 * ((x + y) % 2)));
      assertSame(sharpness, 1020 ** 2);
    },
  },
];
