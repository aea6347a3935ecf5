import { assert, assertSame } from '../conformance/compare.mjs';
import { forEveryWidth, makeSource } from '../conformance/inputs.mjs';
import { referenceGray } from '../image/reference/gray.mjs';
import { inkCases } from './ink/cases.mjs';
import { pageErrors, renderScene } from '../scenes/page/photos.mjs';

export const cases = [
  ...inkCases,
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
