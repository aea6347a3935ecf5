import fc from 'fast-check';
import { assertSame } from '../conformance/compare.mjs';
import { forAll, forEveryWidth, makeSource, seededRandom, sourceRecipes } from '../conformance/inputs.mjs';
import { cropImage, makeImage } from '../image/reference/basics.mjs';
import { houghCases } from './hough/cases.mjs';
import { referenceComponents } from './reference/components.mjs';
import { referenceContours } from './reference/contours.mjs';

/** Shares of pixels that are turned over. Shapes are most tangled near a half. */
const densities = fc.constantFrom(0, 0.02, 0.2, 0.4, 0.5, 0.6, 0.8, 0.95, 1);

const contourOptions = fc.record({
  mode: fc.constantFrom('external', 'list', 'tree'),
  minArea: fc.constantFrom(0, 0, 0.5, 2, 30),
  allPoints: fc.boolean(),
});
const componentOptions = fc.record({ connectivity: fc.constantFrom(4, 8) });

/** Specks of any grey, on black or on nested frames, as a source with padded rows and as a plain image. */
function specks({ width, height, padding, seed }, density) {
  const random = seededRandom(seed);
  const isFrame = (x, y) => seed % 3 === 0 && Math.min(x, y, width - 1 - x, height - 1 - y) % 4 <= seed % 2;
  const image = makeImage(width, height, (x, y) =>
    isFrame(x, y) === random() < density ? 0 : 1 + Math.floor(255 * random()),
  );
  const source = makeSource({ width, height, padding });
  image.data.forEach((value, i) => (source.data[i + padding * Math.floor(i / width)] = value));
  return { source, image };
}

function casesOf(name, options, reference) {
  const region = { x: 3, y: 5, width: 33, height: 28 };
  async function whole(vision, recipe, density, chosen) {
    const { source, image } = specks(recipe, density);
    assertSame(await vision[name](source, chosen), reference(image, chosen));
  }
  async function part(vision, recipe, density, chosen) {
    const { source, image } = specks(recipe, density);
    const cropped = cropImage(image, region);
    assertSame(await vision[name](source, { ...chosen, region }), reference(cropped, chosen, region));
  }
  return [
    {
      name: `${name} at every width`,
      run: (vision) => forEveryWidth([densities, options], (...args) => whole(vision, ...args)),
    },
    {
      name: `${name} in a region`,
      run: (vision) =>
        forAll([sourceRecipes([40, 70], 40), densities, options], (...args) => part(vision, ...args), 20),
    },
  ];
}

export const cases = [
  ...houghCases,
  ...casesOf('findContours', contourOptions, referenceContours),
  ...casesOf('connectedComponents', componentOptions, referenceComponents),
];
