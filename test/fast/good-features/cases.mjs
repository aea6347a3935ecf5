import fc from 'fast-check';
import { assert, assertSame } from '../../conformance/compare.mjs';
import {
  forAll,
  forEveryWidth,
  makeSource,
  someOf,
  sourceRecipes,
  viewOptions,
} from '../../conformance/inputs.mjs';
import { makeImage } from '../../image/reference/basics.mjs';
import { referenceGray } from '../../image/reference/gray.mjs';
import { referenceGoodFeatures } from './reference.mjs';

const settings = someOf({
  maxCorners: fc.constantFrom(1, 20, Infinity),
  quality: fc.constantFrom(1e-6, 0.1, 0.7),
  minDistance: fc.constantFrom(0, 1.5, 5, 7.3, 1e9),
  blockSize: fc.constantFrom(2, 3, 4, 7, 31),
  method: fc.constantFrom('shi-tomasi', 'harris'),
  k: fc.constantFrom(0, 0.1),
});

async function check(vision, recipe, chosen, isMasked, view = {}) {
  const source = makeSource(recipe);
  const stripes = (x, y) => (((x >> 3) + (y >> 2) + recipe.seed) % 3 ? 255 : 0);
  const options = {
    ...chosen,
    ...view,
    mask: isMasked ? makeImage(recipe.width, recipe.height, stripes) : undefined,
  };
  const { score, ...places } = await vision.goodFeatures(source, options);
  const { score: expectedScore, ...expected } = referenceGoodFeatures(referenceGray(source), options);
  assertSame(places, expected, 1e-4);
  assertSame(score, expectedScore);
}

export const goodFeatureCases = [
  {
    name: 'goodFeatures at every width',
    run: (vision) => forEveryWidth([settings, fc.boolean()], (...args) => check(vision, ...args), 3),
  },
  {
    name: 'goodFeatures with region and maxSide',
    run: (vision) =>
      forAll(
        [sourceRecipes([40, 120], [40, 90]), settings, fc.boolean(), viewOptions],
        (...args) => check(vision, ...args),
        20,
      ),
  },
  {
    name: 'goodFeatures with subpixel finds where the squares of a board meet',
    async run(vision) {
      for (const [x, y] of [
        [20.25, 17.6],
        [12.5, 21.85],
        [7.1, 7.4],
      ]) {
        const board = makeImage(
          41,
          37,
          (u, v) => 128.5 + 100 * Math.tanh((u - x) / 1.5) * Math.tanh((v - y) / 1.5),
        );
        const found = await vision.goodFeatures(board, { subpixel: true, maxCorners: 1 });
        const error = Math.hypot(found.x[0] - x, found.y[0] - y);
        assert(error < 0.05, `the corner at ${x}, ${y} is ${error} pixels off`);
      }
    },
  },
];
