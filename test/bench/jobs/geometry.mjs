import { assert } from '../../conformance/compare.mjs';
import { seededRandom } from '../../conformance/inputs.mjs';
import { apply, cornerError } from '../../geometry/reference/projective.mjs';

/** A turn of 10° with some perspective. It enlarges one side and shrinks the other, by up to about 1.3. */
function viewOf({ width, height }) {
  return [1.07, -0.17, 0.04 * width, 0.25, 1.03, -0.12 * height, 0.16 / width, 0.02 / height, 1];
}

export const geometryJobs = [
  {
    id: 'findTransform',
    title: 'Homography, 500 pairs, half wrong',
    oneSize: true,
    async prepare({ cv, own, gray, vision }) {
      const [truth, random] = [viewOf(gray), seededRandom(1)];
      const from = await vision.fast(gray, { maxCorners: 500 });
      const to = { x: new Float32Array(from.count), y: new Float32Array(from.count) };
      for (let i = 0; i < from.count; i++) {
        [to.x[i], to.y[i]] =
          random() < 0.5
            ? apply(truth, from.x[i], from.y[i]).map((value) => value + 2 * (random() - random()))
            : [gray.width * random(), gray.height * random()];
      }
      const [first, second] = [from, to].map(({ x, y }) =>
        own(
          cv.matFromArray(
            x.length,
            1,
            cv.CV_32FC2,
            [...x].flatMap((value, i) => [value, y[i]]),
          ),
        ),
      );
      const mask = own(new cv.Mat());
      return {
        ours: (instance) => instance.findTransform(from, to),
        opencv() {
          const found = cv.findHomography(first, second, cv.RANSAC, 3, mask);
          const result = { matrix: [...found.data64F], inliers: mask.data.slice() };
          found.delete();
          return result;
        },
        agree: (ours, theirs) =>
          assert(cornerError(ours.matrix, theirs.matrix, gray) < 3, 'the homographies differ'),
      };
    },
  },
  {
    id: 'warp',
    title: 'Warp, RGBA',
    prepare({ cv, own, rgba }) {
      const { width, height } = rgba;
      const matrix = viewOf(rgba);
      const [input, output] = [own(new cv.Mat(height, width, cv.CV_8UC4)), own(new cv.Mat())];
      const theirMatrix = own(cv.matFromArray(3, 3, cv.CV_64F, matrix));
      return {
        ours: (vision) => vision.warp(rgba, matrix, { width, height }),
        opencv() {
          input.data.set(rgba.data);
          cv.warpPerspective(input, output, theirMatrix, new cv.Size(width, height));
          return output.data.slice();
        },
        // OpenCV does not smooth where it shrinks, and blends the outline with black.
        agree({ data }, theirs) {
          const difference = data.reduce((sum, value, i) => sum + Math.abs(value - theirs[i]), 0);
          assert(difference / data.length < 1, 'the images differ by a level or more on average');
        },
      };
    },
  },
];
