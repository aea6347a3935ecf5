import { assert } from '../../conformance/compare.mjs';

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
];
