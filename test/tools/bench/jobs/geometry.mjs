import { assert } from '../../../conformance/compare.mjs';
import { seededRandom } from '../../../conformance/inputs.mjs';
import { apply, cornerError } from '../../../geometry/reference/projective.mjs';
import { openCvInput, reusingOutput } from './shared.mjs';

/** A turn of 10° with some perspective. It enlarges one side and shrinks the other, by up to about 1.3. */
function viewOf({ width, height }) {
  return [1.07, -0.17, 0.04 * width, 0.25, 1.03, -0.12 * height, 0.16 / width, 0.02 / height, 1];
}

/** Where a matrix takes the points, give or take two pixels, but with every other one anywhere in the image. */
function halfWrong(from, matrix, { width, height }, random) {
  const points = Array.from(from.x, (x, i) =>
    random() < 0.5
      ? apply(matrix, x, from.y[i]).map((value) => value + 2 * (random() - random()))
      : [width * random(), height * random()],
  );
  return { x: Float32Array.from(points, ([x]) => x), y: Float32Array.from(points, ([, y]) => y) };
}

export const geometryJobs = [
  {
    id: 'findTransform',
    title: 'Homography, 500 pairs, half wrong',
    sizes: ['480p'],
    async prepare({ cv, own, gray, vision }) {
      const [size, random] = [gray[0], seededRandom(1)];
      const from = await vision.fast(size, { maxCorners: 500 });
      const targets = gray.map(() => halfWrong(from, viewOf(size), size, random));
      const [first, ...second] = [from, ...targets].map(({ x, y }) => {
        const interleaved = [...x].flatMap((value, i) => [value, y[i]]);
        return own(cv.matFromArray(x.length, 1, cv.CV_32FC2, interleaved));
      });
      const mask = own(new cv.Mat());
      return {
        ours: (build) => ({
          run: (frame) => build.vision.findTransform(from, targets[frame]),
          answer: ({ matrix }) => matrix,
        }),
        opencv: {
          run: (frame) => own(cv.findHomography(first, second[frame], cv.RANSAC, 3, mask)),
          answer: (matrix) => [...matrix.data64F],
        },
        agree: (ours, theirs = viewOf(size)) =>
          assert(cornerError(ours, theirs, size) < 3, 'the homographies differ'),
      };
    },
  },
  {
    id: 'align',
    title: 'Align two photos, RGBA',
    sizes: ['480p', '12mp'],
    async prepare({ rgba, vision }) {
      const matrix = viewOf(rgba[0]);
      const moved = await vision.warp(rgba[0], matrix, rgba[0]);
      return {
        ours: (build) => ({ run: (frame) => build.vision.align(rgba[frame], moved) }),
        agree: (found) =>
          assert(cornerError(found.matrix, matrix, moved) < 1.5, 'it is 1.5 pixels off or more'),
      };
    },
  },
  {
    id: 'warp',
    title: 'Warp, RGBA',
    sizes: ['480p', '1080p'],
    prepare(kit) {
      const { cv, own, rgba } = kit;
      const { width, height } = rgba[0];
      const matrix = viewOf(rgba[0]);
      const [input, output] = [openCvInput(kit, rgba), own(new cv.Mat())];
      const [theirMatrix, size] = [own(cv.matFromArray(3, 3, cv.CV_64F, matrix)), new cv.Size(width, height)];
      return {
        ours: async ({ vision }) => ({
          run: await reusingOutput((frame, options) =>
            vision.warp(rgba[frame], matrix, { width, height, ...options }),
          ),
          answer: ({ data }) => data,
        }),
        opencv: {
          run: (frame) => cv.warpPerspective(input(frame), output, theirMatrix, size),
          answer: () => output.data,
        },
        // OpenCV does not smooth where it shrinks, and blends the outline with black.
        agree(ours, theirs = ours) {
          const difference = ours.reduce((sum, value, i) => sum + Math.abs(value - theirs[i]), 0);
          assert(difference / ours.length < 1, 'the images differ by a level or more on average');
        },
      };
    },
  },
];
