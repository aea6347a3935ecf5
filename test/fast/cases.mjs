import fc from 'fast-check';
import { assert, assertSame } from '../conformance/compare.mjs';
import {
  between,
  forAll,
  forEveryWidth,
  makeSource,
  someOf,
  sourceRecipes,
  viewOptions,
} from '../conformance/inputs.mjs';
import { referenceGray } from '../image/reference/gray.mjs';
import { goodFeatureCases } from './good-features/cases.mjs';
import { referenceFast } from './reference.mjs';

const largerSources = sourceRecipes([40, 170], [40, 130]);
const thresholds = fc.constantFrom(0, 1, 2, 10, 20, 60, 254, 255);

export const cases = [
  ...goodFeatureCases,
  {
    name: 'fast at every width',
    hasShaders: true,
    run: (vision) =>
      forEveryWidth(
        [thresholds, fc.boolean()],
        async (recipe, threshold, suppress) => {
          const source = makeSource(recipe);
          const options = { threshold, suppress };
          assertSame(await vision.fast(source, options), referenceFast(referenceGray(source), options));
        },
        6,
      ),
  },
  {
    name: 'fast on images so wide that a band has only a few rows',
    async run(vision) {
      for (const [width, height] of [
        [2031, 15],
        [2033, 16],
        [4200, 12],
      ]) {
        const source = makeSource({ width, height, content: 'noise' });
        assertSame(await vision.fast(source), referenceFast(referenceGray(source), {}));
      }
    },
  },
  {
    name: 'fast with levels, mask, maxCorners, spread, region and maxSide',
    hasShaders: true,
    run: (vision) =>
      forAll(
        [
          largerSources,
          viewOptions,
          someOf({
            levels: between(1, 6),
            maxCorners: between(1, 60),
            suppress: fc.boolean(),
            spread: fc.boolean(),
          }),
          fc.boolean(),
        ],
        async (recipe, view, others, isMasked) => {
          const source = makeSource(recipe);
          const mask = isMasked
            ? makeSource({ ...recipe, content: 'saturated', opaque: true, seed: 7 })
            : undefined;
          const options = { ...view, ...others };
          const expected = referenceFast(referenceGray(source), {
            ...options,
            mask: mask && referenceGray(mask),
          });
          assertSame(await vision.fast(source, { ...options, mask }), expected, 1e-4);
        },
        80,
      ),
  },
  {
    name: 'fast returns every corner of noise at threshold 1, also after a blank image',
    hasShaders: true,
    async run(vision) {
      const size = { width: 400, height: 300 };
      const noise = makeSource(size);
      for (const suppress of [false, true]) {
        assertSame((await vision.fast(makeSource({ ...size, content: 'white' }))).count, 0);
        const expected = referenceFast(noise, { threshold: 1, suppress });
        assert(expected.count > 10_000, 'noise should be full of corners');
        assertSame(await vision.fast(noise, { threshold: 1, suppress }), expected);
      }
    },
  },
];
