import * as filters from 'ocellus/image';
import { assert, assertSame } from '../../../conformance/compare.mjs';
import { openCvMeasurer } from '../../../image/opencv-measures.mjs';
import { componentsFrom, contoursFrom, withoutHoleFlags } from '../../../shapes/opencv.mjs';
import { openCvInput, reusingOutput } from './shared.mjs';

const sizes = ['480p', '12mp'];

const thresholded = (frames) =>
  frames.map((frame) => ({ ...frame, data: frame.data.map((level) => (level > 110 ? 255 : 0)) }));

/** Native OpenCV gives only how many it found. */
const sameShapes =
  (countOf) =>
  (ours, theirs = ours) =>
    assertSame(typeof theirs === 'number' ? countOf(ours) : ours, theirs);

/** `ours(frame)` gives the source of the contours, `opencv(kit)` a function from a matrix to it, and `native` its expression. */
function contourJob({
  id,
  title,
  mode,
  framesOf,
  ours = (frame) => frame,
  opencv = () => (mat) => mat,
  native = 'image',
}) {
  const retrieval = `RETR_${mode.toUpperCase()}`;
  return {
    id,
    title,
    sizes,
    prepare(kit) {
      const { cv, own } = kit;
      const frames = framesOf(kit);
      const [sources, input, prepared] = [frames.map(ours), openCvInput(kit, frames), opencv(kit)];
      const [found, hierarchy] = [own(new cv.MatVector()), own(new cv.Mat())];
      return {
        ours: ({ vision }) => ({
          run: (frame) => vision.findContours(sources[frame], { mode }),
          answer: withoutHoleFlags,
        }),
        opencv: {
          run: (frame) =>
            cv.findContours(prepared(input(frame)), found, hierarchy, cv[retrieval], cv.CHAIN_APPROX_SIMPLE),
          answer: () => contoursFrom(found, hierarchy),
        },
        native: {
          frames,
          code: `len(cv2.findContours(${native}, cv2.${retrieval}, cv2.CHAIN_APPROX_SIMPLE)[0])`,
        },
        agree: sameShapes(({ length }) => length),
      };
    },
  };
}

export const shapeJobs = [
  contourJob({
    id: 'contours',
    title: 'External contours',
    mode: 'external',
    framesOf: ({ gray }) => thresholded(gray),
  }),
  contourJob({
    id: 'contours-tree',
    title: 'Tree of contours',
    mode: 'tree',
    framesOf: ({ gray }) => thresholded(gray),
  }),
  contourJob({
    id: 'contours-chain',
    title: 'Grey, Gaussian 5×5, Canny, dilate, contours',
    mode: 'external',
    framesOf: ({ rgba }) => rgba,
    ours: (frame) => filters.dilate(filters.canny(filters.gaussianBlur(filters.gray(frame)))),
    opencv({ cv, own }) {
      const [gray, blurred, edges, thick] = [0, 1, 2, 3].map(() => own(new cv.Mat()));
      const element = own(cv.Mat.ones(3, 3, cv.CV_8U));
      return (rgba) => {
        cv.cvtColor(rgba, gray, cv.COLOR_RGBA2GRAY);
        cv.GaussianBlur(gray, blurred, new cv.Size(5, 5), 0);
        cv.Canny(blurred, edges, 50, 150);
        cv.dilate(edges, thick, element);
        return thick;
      };
    },
    native:
      'cv2.dilate(cv2.Canny(cv2.GaussianBlur(cv2.cvtColor(image, cv2.COLOR_RGBA2GRAY), (5, 5), 0), 50, 150), None)',
  }),
  {
    id: 'components',
    title: 'Connected components',
    sizes,
    prepare(kit) {
      const { cv, own } = kit;
      const frames = thresholded(kit.gray);
      const [input, outputs] = [openCvInput(kit, frames), [0, 1, 2].map(() => own(new cv.Mat()))];
      return {
        ours: async ({ vision }) => ({
          run: await reusingOutput((frame, options) => vision.connectedComponents(frames[frame], options)),
          answer: (result) => ({ ...result, labels: result.labels.slice() }),
        }),
        opencv: {
          run: (frame) => cv.connectedComponentsWithStats(input(frame), ...outputs, 8),
          answer: () => componentsFrom(...outputs),
        },
        native: { frames, code: 'cv2.connectedComponentsWithStats(image)[0] - 1' },
        agree: sameShapes(({ components }) => components.length),
      };
    },
  },
  {
    id: 'measure',
    title: 'Histogram, mean, deviation and sharpness',
    sizes,
    prepare(kit) {
      const [input, measure] = [openCvInput(kit, kit.gray), openCvMeasurer(kit.cv, kit.own)];
      const parts =
        'cv2.calcHist([image], [0], None, [256], [0, 256]), cv2.minMaxLoc(image), cv2.meanStdDev(image)';
      return {
        ours: ({ vision }) => ({ run: (frame) => vision.measure(kit.gray[frame]) }),
        opencv: { run: (frame) => measure(input(frame)) },
        native: {
          frames: kit.gray,
          code: `(${parts}, cv2.meanStdDev(cv2.Laplacian(image, cv2.CV_16S))[1].item() ** 2)[-1]`,
        },
        agree: (ours, theirs = ours) =>
          assertSame(typeof theirs === 'number' ? ours.sharpness : ours, theirs, 1e-6),
      };
    },
  },
  {
    id: 'good-features',
    title: 'Good features, 500',
    sizes,
    prepare(kit) {
      const { cv, own, gray } = kit;
      const [input, found] = [openCvInput(kit, gray), own(new cv.Mat())];
      const placesOf = (pairs) =>
        Array.from({ length: pairs.length / 2 }, (_, i) => `${pairs[2 * i]} ${pairs[2 * i + 1]}`);
      return {
        ours: ({ vision }) => ({
          run: (frame) => vision.goodFeatures(gray[frame]),
          answer: ({ x, y }) => [...x].flatMap((value, i) => [value, y[i]]),
        }),
        opencv: {
          run: (frame) => cv.goodFeaturesToTrack(input(frame), found, 500, 0.01, 10),
          answer: () => [...found.data32F],
        },
        native: { frames: gray, code: 'cv2.goodFeaturesToTrack(image, 500, 0.01, 10).ravel().tolist()' },
        agree(ours, theirs = ours) {
          const [mine, others] = [placesOf(ours), new Set(placesOf(theirs))];
          const same = mine.filter((place) => others.has(place)).length;
          assert(same >= 0.99 * Math.max(mine.length, others.size), `only ${same} corners are the same`);
        },
      };
    },
  },
];
