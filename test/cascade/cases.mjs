import fc from 'fast-check';
import { makeImage } from '../image/reference/basics.mjs';
import { bestFirst, referenceDetect, referenceGroups, referenceWindows } from './reference.mjs';
import { referenceGray } from '../image/reference/gray.mjs';
import { referenceView } from '../image/reference/view.mjs';
import { acceptAll, makeCascade } from './random-cascades.mjs';
import { assert, assertSame } from '../conformance/compare.mjs';
import {
  between,
  forAll,
  forEveryWidth,
  makeSource,
  seededRandom,
  sourceRecipes,
  viewOptions,
} from '../conformance/inputs.mjs';

function cascadeRecipes(side, choices = {}) {
  return fc.record({
    featureType: fc.constantFrom('haar', 'haar', 'lbp'),
    width: between(...side),
    height: between(...side),
    stages: between(1, 3),
    maxTreeSize: fc.constantFrom(1, 1, 3),
    tilted: fc.boolean(),
    weights: fc.constant('usual'),
    leaves: fc.constantFrom('real', 'whole'),
    seed: fc.nat(),
    ...choices,
  });
}

/** Blocks at two levels. Large black and white ones drive features to their extremes, faint ones to ties. */
function blocks(width, height, { size, contrast, seed }) {
  const random = seededRandom(seed);
  const isLight = Array.from({ length: 101 }, () => random() < 0.5);
  const block = (x, y) => isLight[(Math.floor(x / size) + 11 * Math.floor(y / size)) % 101];
  return makeImage(width, height, (x, y) => (block(x, y) ? 255 : 255 - contrast));
}

/** Checks raw windows and scores on images up to `margin` larger than the window. */
function windowsCase(kind, recipes, { margin = [40, 14], runs = 100 } = {}) {
  const images = fc.record({
    extraWidth: between(0, margin[0]),
    extraHeight: between(0, margin[1]),
    content: fc.constantFrom('noise', 'patches', 'blocks', 'blocks'),
    share: fc.constantFrom(0.05, 0.34, 0.5, 1),
    contrast: fc.constantFrom(255, 255, 21, 24),
    seed: fc.nat(),
  });
  return {
    name: `detect with ${kind}`,
    hasShaders: true,
    async run(vision) {
      let fruitful = 0;
      const check = async (recipe, { extraWidth, extraHeight, content, share, contrast, seed }) => {
        const cascade = makeCascade(recipe);
        // A quarter of the images are large enough for the step of one pixel.
        const times = seed % 4 === 0 && cascade.width < 30 ? 2 : 1;
        const [width, height] = [times * cascade.width + extraWidth, times * cascade.height + extraHeight];
        const image =
          content === 'blocks'
            ? blocks(width, height, { size: Math.ceil(share * cascade.width), contrast, seed })
            : makeSource({ width, height, content, seed });
        const options = { scaleFactor: 1.45, minNeighbors: 0 };
        const expected = referenceDetect(image, cascade, options);
        assertSame(await vision.detect(image, cascade, options), expected);
        fruitful += expected.length > 0;
      };
      await forAll([recipes, images], check, runs);
      assert(fruitful > runs / 3, `only ${fruitful} of ${runs} cascades accepted a window`);
    },
  };
}

const haar = fc.constant('haar');
const lbp = fc.constant('lbp');

export const cases = [
  windowsCase('Haar stumps', cascadeRecipes([6, 26], { featureType: haar, maxTreeSize: fc.constant(1) })),
  windowsCase('Haar trees', cascadeRecipes([6, 26], { featureType: haar, maxTreeSize: between(2, 5) })),
  windowsCase('LBP stumps and trees', cascadeRecipes([3, 26], { featureType: lbp }), { runs: 60 }),
  windowsCase(
    'fractional weights and scattered rectangles',
    cascadeRecipes([3, 26], { featureType: haar, weights: fc.constantFrom('fractional', 'scattered') }),
  ),
  windowsCase(
    'deep trees and leaves of every size',
    cascadeRecipes([6, 12], { maxTreeSize: fc.constantFrom(1, 20, 255), leaves: fc.constant('wild') }),
    { runs: 40 },
  ),
  windowsCase('windows of 40 to 70 pixels', cascadeRecipes([40, 70]), { margin: [20, 8], runs: 50 }),
  windowsCase('windows of up to 256 pixels', cascadeRecipes([250, 256]), { margin: [20, 4], runs: 12 }),
  {
    name: 'detect at every width',
    hasShaders: true,
    run: (vision) =>
      forEveryWidth(
        [cascadeRecipes([3, 9])],
        async (recipe, cascadeRecipe) => {
          const [source, cascade] = [makeSource(recipe), makeCascade(cascadeRecipe)];
          const options = { scaleFactor: 1.5, minNeighbors: 0 };
          assertSame(
            await vision.detect(source, cascade, options),
            referenceDetect(referenceGray(source), cascade, options),
          );
        },
        2,
      ),
  },
  {
    name: 'detect across the bands of a wide image',
    hasShaders: true,
    async run(vision) {
      const image = makeSource({ width: 2200, height: 75, content: 'patches' });
      for (const featureType of ['haar', 'lbp']) {
        const cascade = makeCascade({ featureType, width: 7, height: 6, tilted: true, stages: 2, seed: 7 });
        const options = { scaleFactor: 2.1, minNeighbors: 0 };
        const expected = referenceDetect(image, cascade, options);
        assert(expected.length > 1000, `the ${featureType} cascade accepts too little`);
        assertSame(await vision.detect(image, cascade, options), expected);
      }
    },
  },
  {
    name: 'detect groups windows',
    hasShaders: true,
    async run(vision) {
      let groups = 0;
      const check = async (recipe, cascadeRecipe, minNeighbors) => {
        const source = makeSource({ ...recipe, content: 'patches' });
        const cascade = makeCascade(cascadeRecipe);
        const options = { scaleFactor: 1.15, minNeighbors };
        const expected = referenceDetect(referenceGray(source), cascade, options);
        assertSame(await vision.detect(source, cascade, options), expected);
        groups += expected.length;
      };
      await forAll(
        [
          sourceRecipes([30, 60], [30, 50]),
          cascadeRecipes([6, 12], { stages: between(3, 5) }),
          between(1, 4),
        ],
        check,
        30,
      );
      assert(groups > 50, `there were only ${groups} groups`);
    },
  },
  {
    name: 'detect takes and gives source pixels under region and maxSide',
    hasShaders: true,
    async run(vision) {
      let found = 0;
      const check = async (recipe, cascadeRecipe, view, minSize) => {
        const [source, cascade] = [makeSource({ ...recipe, content: 'patches' }), makeCascade(cascadeRecipe)];
        const gray = referenceGray(source);
        const { image, toSource } = referenceView(gray, view);
        const crop = referenceView(gray, { region: view.region });
        const [left, top] = crop.toSource(0, 0);
        const [across, down] = toSource(1, 1).map((at, axis) => at - toSource(0, 0)[axis]);
        const inSource = ({ x, y, width, height, ...rest }) => {
          const [u, v] = toSource(x - 0.5, y - 0.5).map((edge) => edge + 0.5);
          const right = Math.min(u + width * across, left + crop.image.width);
          const bottom = Math.min(v + height * down, top + crop.image.height);
          const corner = { x: Math.max(u, left), y: Math.max(v, top) };
          return { ...corner, width: right - corner.x, height: bottom - corner.y, ...rest };
        };
        const keeps = (width, height) => Math.round(Math.min(width * across, height * down)) >= minSize;
        const windows = referenceWindows(image, cascade, 1.3, keeps);
        if (windows.length === 0) return;
        const expected = bestFirst(referenceGroups(windows, 0)).map(inSource);
        const actual = await vision.detect(source, cascade, {
          ...view,
          minSize,
          scaleFactor: 1.3,
          minNeighbors: 0,
        });
        // A corner and a length are each rounded to a whole pixel.
        const inOrder = (boxes) => boxes.map(({ score }) => score);
        assertSame(inOrder(actual), inOrder(expected));
        const isNear = (a, b) =>
          a.score === b.score &&
          ['x', 'y', 'width', 'height'].every(
            (key) => Math.abs(a[key] - b[key]) <= (key.length === 1 ? 0.501 : 1.001),
          );
        for (const box of expected)
          assert(
            actual.some((other) => isNear(box, other)),
            `${JSON.stringify(box)} is missing`,
          );
        found += expected.length;
      };
      await forAll(
        [sourceRecipes([60, 110], [60, 90]), cascadeRecipes([6, 9]), viewOptions, fc.constantFrom(0, 14, 25)],
        check,
        30,
      );
      assert(found > 500, `there were only ${found} windows`);
    },
  },
  {
    name: 'detect scans only sizes from minSize to maxSize',
    hasShaders: true,
    async run(vision) {
      const [source, cascade] = [makeSource({ width: 120, height: 90 }), acceptAll(10, 20)];
      const sizes = async (options) => {
        const boxes = await vision.detect(source, cascade, { scaleFactor: 1.5, minNeighbors: 0, ...options });
        const inside = boxes.filter(({ x, y }) => x + y === 0);
        return inside.map(({ width, height }) => `${width}×${height}`).join(' ');
      };
      assertSame(await sizes({}), '10×20 15×30 22×45 34×68');
      assertSame(await sizes({ minSize: 15, maxSize: [22, 45] }), '15×30 22×45');
      assertSame(await sizes({ minSize: [16, 0], maxSize: [Infinity, 67] }), '22×45');
      // With no scale in between, minSize itself, if that is allowed and fits.
      assertSame(await sizes({ minSize: [17, 34], maxSize: [20, 40] }), '17×34');
      assertSame(await sizes({ minSize: 40 }), '40×80');
      assertSame(await sizes({ minSize: [25, 50], maxSize: [25, 50], maxSide: 75 }), '25×50');
      assertSame(await sizes({ minSize: 17, maxSize: 33 }), '');
      assertSame(await sizes({ minSize: 46 }), '');
      assertSame(await sizes({ minSize: 5, maxSize: 15 }), '');
    },
  },
];
