import { assert } from '../../conformance/compare.mjs';
import { cornerError } from '../../geometry/reference/projective.mjs';
import { poseOf, render } from '../../support/sequences.mjs';

export const flowJobs = [
  {
    id: 'flow',
    title: 'Flow, 500 points',
    oneSize: true,
    async prepare({ cv, own, gray, vision }) {
      const { width, height } = gray;
      // A turn of 1°, a zoom of 1% and a shift: points move by up to 12 pixels.
      const moved = await vision.warp(gray, [1.01, -0.018, 4.3, 0.018, 1.01, -5.6, 0, 0, 1], {
        width,
        height,
      });
      const next = await vision.gray(moved);
      const points = await vision.fast(gray, { maxCorners: 500 });
      const [first, second] = [0, 1].map(() => own(new cv.Mat(height, width, cv.CV_8UC1)));
      const interleaved = [...points.x].flatMap((x, i) => [x, points.y[i]]);
      const starts = own(cv.matFromArray(points.count, 1, cv.CV_32FC2, interleaved));
      const [ends, status, errors] = [0, 1, 2].map(() => own(new cv.Mat()));
      return {
        ours: (instance) => instance.flow(gray, next, points, { backCheck: false }),
        opencv() {
          first.data.set(gray.data);
          second.data.set(next.data);
          cv.calcOpticalFlowPyrLK(first, second, starts, ends, status, errors);
          return { ends: ends.data32F.slice(), status: status.data.slice(), errors: errors.data32F.slice() };
        },
        agree({ x, y, found }, theirs) {
          const isSame = (tracked, i) =>
            tracked === found[i] &&
            (!tracked || Math.hypot(x[i] - theirs.ends[2 * i], y[i] - theirs.ends[2 * i + 1]) < 0.05);
          assert(theirs.status.filter(isSame).length >= 0.98 * points.count, 'over 2% of the points differ');
        },
      };
    },
  },
  {
    id: 'track',
    title: 'Tracker, a followed frame',
    oneSize: true,
    async prepare({ gray, vision }) {
      const target = await vision.gray(gray, { maxSide: 400 });
      // Mirrored, the photo is a cluttered background that is not the target.
      const background = {
        ...gray,
        data: gray.data.map((_, i) => gray.data[i + gray.width - 1 - 2 * (i % gray.width)]),
      };
      // A closed path, of about 8 pixels a frame.
      const poses = Array.from({ length: 24 }, (_, i) => {
        const [cos, sin] = [Math.cos((i * Math.PI) / 12), Math.sin((i * Math.PI) / 12)];
        return poseOf(target, gray, {
          x: 320 + 30 * cos,
          y: 240 + 30 * sin,
          scale: 1 + cos / 20,
          angle: 0.4 + sin / 20,
          tilt: 0.4,
        });
      });
      const frames = poses.map((pose, seed) =>
        render(target, background, () => pose, { blur: 0.7, noise: 3, seed }),
      );
      const wanted = await vision.orb(target, { maxFeatures: 1000 });
      const trackers = new Map();
      let turn = 0;
      return {
        async ours(instance) {
          if (!trackers.has(instance))
            trackers.set(instance, { tracker: await instance.createTracker(target), next: 0 });
          const state = trackers.get(instance);
          const index = state.next++ % frames.length;
          return { ...(await state.tracker.update(frames[index])), truth: poses[index] };
        },
        baseline: async () =>
          vision.match(wanted, await vision.orb(frames[turn++ % frames.length], { maxFeatures: 1000 })),
        agree: ({ matrix, truth }) =>
          assert(cornerError(matrix, truth, target) < 1, 'the target is misplaced'),
      };
    },
  },
];
