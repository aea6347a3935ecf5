import { assert } from '../../../conformance/compare.mjs';
import { openCvInput } from './shared.mjs';

// A turn of 1°, a zoom of 1% and a shift: points move by up to 12 pixels.
const MOTION = [1.01, -0.018, 4.3, 0.018, 1.01, -5.6, 0, 0, 1];

export const flowJobs = [
  {
    id: 'flow',
    title: 'Flow, 500 points',
    sizes: ['480p'],
    async prepare(kit) {
      const { cv, own, gray, vision } = kit;
      const { width, height } = gray[0];
      const warped = await Promise.all(gray.map((image) => vision.warp(image, MOTION, { width, height })));
      // Reversed, so that the two frames of a pair have different noise.
      const moved = await Promise.all(warped.reverse().map((image) => vision.gray(image)));
      const points = await vision.fast(gray[0], { maxCorners: 500 });
      const [first, second] = [gray, moved].map((frames) => openCvInput(kit, frames));
      const interleaved = [...points.x].flatMap((x, i) => [x, points.y[i]]);
      const starts = own(cv.matFromArray(points.count, 1, cv.CV_32FC2, interleaved));
      const [ends, status, errors] = [0, 1, 2].map(() => own(new cv.Mat()));
      return {
        ours: (build) => ({
          run: (frame) => build.vision.flow(gray[frame], moved[frame], points, { backCheck: false }),
          answer: ({ x, y, found }) => Array.from(found, (isFound, i) => isFound && [x[i], y[i]]),
        }),
        opencv: {
          run: (frame) => cv.calcOpticalFlowPyrLK(first(frame), second(frame), starts, ends, status, errors),
          answer: () =>
            Array.from(status.data, (isFound, i) => isFound && ends.data32F.slice(2 * i, 2 * i + 2)),
        },
        agree(ours, theirs = ours) {
          const isSame = (a, b) => (a && b ? Math.hypot(a[0] - b[0], a[1] - b[1]) < 0.05 : a === b);
          const same = ours.filter((point, i) => isSame(point, theirs[i])).length;
          assert(same >= 0.98 * points.count, 'over 2% of the points differ');
        },
      };
    },
  },
  {
    id: 'flow-loop',
    title: 'Flow in a loop, 100 points',
    sizes: ['480p', '1080p'],
    async prepare({ gray, vision }) {
      const points = await vision.fast(gray[0], { maxCorners: 100 });
      return {
        ours: (build) => ({
          run: (frame) => build.vision.flow(gray.at(frame - 1), gray[frame], points, { backCheck: false }),
        }),
        agree: ({ x, found }) =>
          assert(
            found.every((isFound, i) => isFound && Math.abs(x[i] - points.x[i]) < 0.5),
            'a still point moved',
          ),
      };
    },
  },
];
