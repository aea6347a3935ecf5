import { assert } from '../../../conformance/compare.mjs';
import { renderInk } from '../../../scenes/page/ink.mjs';
import { pageErrors, renderScene } from '../../../scenes/page/photos.mjs';

/** What a release without `scan` is timed on. */
async function scanInThreeCalls(vision, photo) {
  const page = await vision.findPage(photo);
  return { ...(await vision.binarize(await vision.warp(photo, page.matrix, page))), page };
}

export const pageJobs = [
  {
    id: 'findPage',
    title: 'findPage, cluttered desk',
    sizes: ['480p', '1080p', '12mp'],
    async prepare({ gray, vision }) {
      const { width, height } = gray[0];
      const settings = { width, height, kind: 'sheet', ground: 'cluttered', fill: 0.85 };
      const scenes = gray.map((_, frame) => renderScene(1 + frame, settings));
      const frames = await Promise.all(scenes.map(({ photo }) => vision.read(photo)));
      return {
        ours: (build) => ({ run: (frame) => build.vision.findPage(frames[frame]) }),
        agree: (page) =>
          assert(
            page && scenes.some((scene) => pageErrors(page, scene).corner < 0.005),
            'the page is missed',
          ),
      };
    },
  },
  ...['color', 'binary'].map((mode) => ({
    id: mode === 'color' ? 'scan' : 'scanBinary',
    title: `scan, mode '${mode}'`,
    sizes: ['480p', '1080p', '12mp'],
    async prepare({ gray: [{ width, height }], vision }) {
      const scene = renderScene(1, { width, height, kind: 'sheet', ground: 'cluttered', fill: 0.85 });
      const photo = await vision.read(scene.photo);
      return {
        ours: (build) => ({
          run: () =>
            build.vision.scan ? build.vision.scan(photo, { mode }) : scanInThreeCalls(build.vision, photo),
        }),
        agree: ({ page }) => assert(page && pageErrors(page, scene).corner < 0.005, 'the page is missed'),
      };
    },
  })),
  {
    id: 'binarize',
    title: 'binarize, shadowed page',
    sizes: ['480p', '1080p', '12mp'],
    async prepare({ gray, vision }) {
      const { photo, score } = renderInk(1, Math.round(Math.sqrt(gray[0].data.length / 1.3)));
      const page = await vision.gray(photo);
      return {
        ours: (build) => ({ run: () => build.vision.binarize(page) }),
        agree: (scan) => assert(Math.min(...Object.values(score(scan))) > 0.97, 'ink or paper is lost'),
      };
    },
  },
];
