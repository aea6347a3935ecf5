import { assertSame } from '../../conformance/compare.mjs';
import { forAll, forEveryWidth, makeSource, sourceRecipes, viewOptions } from '../../conformance/inputs.mjs';
import { referenceGray } from '../../image/reference/gray.mjs';
import { paint } from '../../image/reference/neighbourhoods.mjs';
import { referenceView } from '../../image/reference/view.mjs';
import { renderInk } from '../../scenes/page/ink.mjs';
import { renderScene } from '../../scenes/page/photos.mjs';
import { blankImage, fillRect } from '../../scenes/page/print.mjs';
import { referenceEvenLight, referenceHideSlivers } from './reference-light.mjs';
import { referenceBinarize } from './reference.mjs';

async function checkBinarize(vision, source) {
  assertSame(await vision.binarize(source), referenceBinarize(referenceGray(source)));
}

/** `source` is packed RGB. Its page is all of it, so that flattening changes nothing. */
async function checkScan(vision, source, mode) {
  const { width, height } = source;
  const planeOf = (c) => paint(width, height, (x, y) => source.data[3 * (y * width + x) + c]);
  const planes = mode === 'color' ? [0, 1, 2].map(planeOf) : [referenceGray(source)];
  const clean = mode === 'binary' ? planes.map(referenceBinarize) : referenceEvenLight(planes);
  referenceHideSlivers(clean);
  const expected = new Uint8ClampedArray(4 * width * height).map((_, i) =>
    i % 4 === 3 ? 255 : clean[(i % 4) % clean.length].data[i >> 2],
  );
  const corners = { x: [0, width, width, 0], y: [0, 0, height, height] };
  const page = { width, height, corners, matrix: [1, 0, 0, 0, 1, 0, 0, 0, 1] };
  assertSame((await vision.scan(source, { page, mode })).data, expected);
}

/** Light marks on a band, a pale tint, black lines, and the soft stripes of a back that shows through. */
function busyPage() {
  const page = blankImage(150, 200, [230, 225, 215]);
  fillRect(page, 0, 0, 150, 50, [70, 80, 90]);
  fillRect(page, 30, 20, 80, 8, [230, 225, 215]);
  fillRect(page, 90, 70, 40, 30, [190, 215, 215]);
  for (let y = 70; y < 120; y += 10) fillRect(page, 10, y, 60, 3, [10, 10, 10]);
  for (let y = 130; y < 200; y++) fillRect(page, 0, y, 150, 1, Array(3).fill(195 + 30 * Math.cos(y / 2)));
  return page;
}

export const inkCases = [
  {
    name: 'binarize at every width',
    run: (vision) => forEveryWidth([], (recipe) => checkBinarize(vision, makeSource(recipe)), 2),
  },
  {
    name: 'binarize with larger cells and reaches, solid ink and show-through',
    async run(vision) {
      for (const [width, height] of [
        [1483, 17],
        [14, 2570],
        [5500, 19],
      ]) {
        await checkBinarize(vision, makeSource({ width, height, content: 'patches' }));
      }
      for (const source of [renderInk(2, 160).photo, busyPage()]) await checkBinarize(vision, source);
    },
  },
  {
    name: 'binarize with region and maxSide',
    run: (vision) =>
      forAll(
        [sourceRecipes([40, 120], [40, 90]), viewOptions],
        async (recipe, view) => {
          const source = makeSource(recipe);
          assertSame(
            await vision.binarize(source, view),
            referenceBinarize(referenceView(referenceGray(source), view).image),
          );
        },
        12,
      ),
  },
  {
    name: 'scan at every width',
    run: (vision) =>
      forEveryWidth(
        [],
        (recipe) => checkScan(vision, makeSource({ ...recipe, channels: 3, padding: 0 }), 'color'),
        1,
      ),
  },
  {
    name: 'scan in every mode',
    async run(vision) {
      const desk = renderScene(2, { width: 200, height: 150, ground: 'cluttered' }).photo;
      const strip = makeSource({ width: 1483, height: 17, channels: 3, content: 'patches' });
      for (const mode of ['color', 'gray', 'binary']) {
        for (const source of [busyPage(), desk, strip]) await checkScan(vision, source, mode);
      }
    },
  },
];
