import { assertSame } from '../../../conformance/compare.mjs';
import { openCvInput } from './shared.mjs';

function templateJob(id, title, sizeIn) {
  return {
    id,
    title,
    sizes: ['480p', '12mp'],
    async prepare(kit) {
      const { cv, own, gray } = kit;
      const region = { x: gray[0].width >> 2, y: gray[0].height >> 2, ...sizeIn(gray[0]) };
      const template = await kit.vision.gray(gray[0], { region });
      const [input, templateInput] = [gray, [template]].map((frames) => openCvInput(kit, frames));
      const scores = own(new cv.Mat());
      const crop = `[${region.y}:${region.y + region.height}, ${region.x}:${region.x + region.width}]`;
      const native = `cv2.minMaxLoc(cv2.matchTemplate(image, image${crop}, cv2.TM_CCOEFF_NORMED))`;
      return {
        ours: ({ vision }) => ({
          run: (frame) => vision.matchTemplate(gray[frame], template),
          answer: ([{ x, y, score }]) => [x, y, score],
        }),
        opencv: {
          run(frame) {
            cv.matchTemplate(input(frame), templateInput(0), scores, cv.TM_CCOEFF_NORMED);
            return cv.minMaxLoc(scores);
          },
          answer: ({ maxLoc, maxVal }) => [maxLoc.x, maxLoc.y, maxVal],
        },
        native: { frames: gray, code: `[*(best := ${native})[3], best[1]]` },
        // Where there is little contrast, OpenCV scores an exact copy as 0.9995.
        agree: (ours, theirs = ours) => assertSame(ours, theirs, 2e-3),
      };
    },
  };
}

export const searchJobs = [
  templateJob('template-16', 'Template of 16×16', () => ({ width: 16, height: 16 })),
  templateJob('template-64', 'Template of 64×64', () => ({ width: 64, height: 64 })),
  templateJob('template-half', 'Template of half the sides', ({ width, height }) => ({
    width: width >> 1,
    height: height >> 1,
  })),
];
