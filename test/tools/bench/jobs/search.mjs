import { canny, gaussianBlur } from 'ocellus/image';
import { assert, assertSame } from '../../../conformance/compare.mjs';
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

/** The two libraries' methods differ, so they need only both find something. docs/accuracy/shapes.md judges them. */
const bothFind = (ours, theirs = ours) => assert(ours > 0 && theirs > 0, `found ${ours} and ${theirs}`);

const linesJob = {
  id: 'hough-lines',
  title: 'Lines in an edge image',
  sizes: ['480p', '12mp'],
  async prepare(kit) {
    const { cv, own, gray, vision } = kit;
    const edges = await Promise.all(
      gray.map((frame) => vision.gray(canny(gaussianBlur(frame, { size: 5 }), { low: 20, high: 50 }))),
    );
    const [input, lines] = [openCvInput(kit, edges), own(new cv.Mat())];
    return {
      ours: (build) => ({
        run: (frame) => build.vision.houghLines(edges[frame]),
        answer: ({ length }) => length,
      }),
      opencv: {
        run: (frame) => cv.HoughLinesP(input(frame), lines, 1, Math.PI / 180, 40, 40, 5),
        answer: () => lines.total(),
      },
      native: { frames: edges, code: 'len(cv2.HoughLinesP(image, 1, numpy.pi / 180, 40, None, 40, 5))' },
      agree: bothFind,
    };
  },
};

/** A copy with a white disc in the middle. */
function withDisc({ data, width, height }) {
  const isInside = (i) =>
    ((i % width) - width / 2) ** 2 + (Math.floor(i / width) - height / 2) ** 2 < (height / 12) ** 2;
  return { data: data.map((level, i) => (isInside(i) ? 255 : level)), width, height };
}

const circlesJob = {
  id: 'hough-circles',
  title: 'Circles in a photo',
  sizes: ['480p', '12mp'],
  prepare(kit) {
    const { cv, own } = kit;
    const frames = kit.gray.map(withDisc);
    const [input, smooth, circles] = [openCvInput(kit, frames), own(new cv.Mat()), own(new cv.Mat())];
    // The most accurate of OpenCV's settings, after a Gaussian of 7×7.
    const settings = [2, 10, 50, 0.9, Math.floor(frames[0].height / 80), frames[0].height >> 2];
    const [dp, minDist, ...rest] = settings;
    return {
      ours: ({ vision }) => ({
        run: (frame) => vision.houghCircles(frames[frame]),
        answer: ({ length }) => length,
      }),
      opencv: {
        run(frame) {
          cv.GaussianBlur(input(frame), smooth, new cv.Size(7, 7), 0);
          cv.HoughCircles(smooth, circles, cv.HOUGH_GRADIENT_ALT, ...settings);
        },
        answer: () => circles.total(),
      },
      native: {
        frames,
        code: `len(cv2.HoughCircles(cv2.GaussianBlur(image, (7, 7), 0), cv2.HOUGH_GRADIENT_ALT, ${dp}, ${minDist}, None, ${rest}))`,
      },
      agree: bothFind,
    };
  },
};

export const searchJobs = [
  templateJob('template-16', 'Template of 16×16', () => ({ width: 16, height: 16 })),
  templateJob('template-64', 'Template of 64×64', () => ({ width: 64, height: 64 })),
  templateJob('template-half', 'Template of half the sides', ({ width, height }) => ({
    width: width >> 1,
    height: height >> 1,
  })),
  linesJob,
  circlesJob,
];
