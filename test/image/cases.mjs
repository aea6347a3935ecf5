import fc from 'fast-check';
import aclPyramids from '../fixtures/golden/acl-pyramid.json' with { type: 'json' };
import { basicCases } from './filters/basic-cases.mjs';
import { smoothingCases } from './filters/smoothing-cases.mjs';
import { measureCases } from './measure-cases.mjs';
import { pixelCases } from './filters/pixel-cases.mjs';
import { referenceEqualize, referenceGray, referencePlanes } from './reference/gray.mjs';
import { referencePyramid } from './reference/pyramid.mjs';
import { referenceResize } from './reference/resize.mjs';
import { referenceView } from './reference/view.mjs';
import { templateCases } from './template/cases.mjs';
import { assertSame, goldenImage } from '../conformance/compare.mjs';
import {
  between,
  forAll,
  forEveryWidth,
  makeSource,
  someOf,
  sourceRecipes,
  viewOptions,
} from '../conformance/inputs.mjs';

const largerSources = sourceRecipes([40, 170], [40, 130]);

function pyramidCase(variant) {
  const options = someOf({
    levels: between(1, variant === 'acl-orb' ? 10 : 5),
    border: fc.constantFrom('reflect', 'replicate', 'constant'),
    borderValue: fc.constantFrom(0, 77, 255),
  });
  return {
    name: `pyramid '${variant}' at every width, with every border`,
    hasShaders: true,
    run: (vision) =>
      forEveryWidth([options], async (recipe, chosen) => {
        const source = makeSource(recipe);
        const expected = referencePyramid(referenceGray(source), { ...chosen, variant });
        assertSame(await vision.pyramid(source, { ...chosen, variant }), expected);
      }),
  };
}

export const cases = [
  ...basicCases,
  ...measureCases,
  ...pixelCases,
  ...smoothingCases,
  ...templateCases,
  {
    name: 'gray at every width',
    hasShaders: true,
    run: (vision) =>
      forEveryWidth([], async (recipe) => {
        const source = makeSource(recipe);
        assertSame(await vision.gray(source), referenceGray(source));
      }),
  },
  {
    name: 'gray of every level under every alpha',
    hasShaders: true,
    async run(vision) {
      const data = new Uint8Array(4 * 256 * 256).map((_, i) =>
        i % 4 === 3 ? i >> 10 : (i >> 2) + 85 * (i % 4),
      );
      const source = { data, width: 256, height: 256 };
      assertSame(await vision.gray(source), referenceGray(source));
    },
  },
  {
    name: 'gray with region and maxSide',
    hasShaders: true,
    run: (vision) =>
      forAll(
        [largerSources, viewOptions],
        async (recipe, view) => {
          const source = makeSource(recipe);
          assertSame(await vision.gray(source, view), referenceView(referenceGray(source), view).image);
        },
        80,
      ),
  },
  {
    name: 'read with region and maxSide',
    hasShaders: true,
    run: (vision) =>
      forAll(
        [largerSources, viewOptions],
        async (recipe, view) => {
          const source = makeSource(recipe);
          const planes = referencePlanes(source).map((plane) => referenceView(plane, view).image);
          const { width, height } = planes[0];
          const data = new Uint8ClampedArray(4 * width * height).map(
            (_, i) => planes[i % 4]?.data[i >> 2] ?? 255,
          );
          assertSame(await vision.read(source, view), { data, width, height });
        },
        40,
      ),
  },
  {
    name: 'resize at every width, up and down',
    run: (vision) =>
      forEveryWidth(
        [fc.record({ width: between(1, 90), height: between(1, 50) })],
        async (recipe, size) => {
          const source = makeSource(recipe);
          assertSame(await vision.resize(source, size), referenceResize(referenceGray(source), size));
        },
        8,
      ),
  },
  {
    name: 'equalize at every width',
    run: (vision) =>
      forEveryWidth([], async (recipe) => {
        const source = makeSource(recipe);
        assertSame(await vision.equalize(source), referenceEqualize(referenceGray(source)));
      }),
  },
  ...['opencv', 'acl-half', 'acl-orb'].map(pyramidCase),
  {
    name: "pyramids equal Arm Compute Library's own",
    hasShaders: true,
    async run(vision) {
      for (const { name, kind, image, border, borderValue, levelCount, levels } of aclPyramids.cases) {
        const source = goldenImage(aclPyramids.images[image]);
        const options = { variant: `acl-${kind}`, border, borderValue, levels: levelCount };
        assertSame(await vision.pyramid(source, options), [source, ...levels.map(goldenImage)], 0, name);
      }
    },
  },
];
