import { assert, assertSame } from '../conformance/compare.mjs';
import { forAll, forEveryWidth, makeSource, sourceRecipes, viewOptions } from '../conformance/inputs.mjs';
import { referenceGray } from '../image/reference/gray.mjs';
import { referenceView } from '../image/reference/view.mjs';
import { referenceBinarize } from './reference.mjs';
import { pageErrors, renderScene } from '../scenes/page/photos.mjs';

async function checkBinarize(vision, source) {
  assertSame(await vision.binarize(source), referenceBinarize(referenceGray(source)));
}

export const cases = [
  {
    name: 'binarize at every width',
    run: (vision) => forEveryWidth([], (recipe) => checkBinarize(vision, makeSource(recipe)), 2),
  },
  {
    name: 'binarize with larger cells, and with solid ink',
    async run(vision) {
      for (const [width, height] of [
        [1283, 17],
        [14, 2570],
      ]) {
        await checkBinarize(vision, makeSource({ width, height, content: 'patches' }));
      }
      await checkBinarize(vision, renderScene(2, { width: 240, height: 180, ground: 'cluttered' }).photo);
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
    name: 'findPage finds rendered pages in colour and in grey, and none in noise',
    async run(vision) {
      for (const [seed, width, height] of [
        [1, 301, 233],
        [2, 333, 450],
      ]) {
        const scene = renderScene(seed, { width, height, kind: 'sheet', ground: 'dark', mat: false });
        for (const source of [scene.photo, referenceGray(scene.photo)]) {
          const { corner } = pageErrors(await vision.findPage(source), scene);
          assert(corner < 0.005, `a corner of page ${seed} is ${corner} of the diagonal off`);
        }
      }
      const check = async (recipe) =>
        assertSame(await vision.findPage(makeSource({ ...recipe, content: 'noise' })), null);
      await forEveryWidth([], check, 1);
    },
  },
];
