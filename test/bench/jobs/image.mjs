import { assertSame } from '../../conformance/compare.mjs';

function jsfeatImage(jsfeat, { width, height }) {
  return new jsfeat.matrix_t(width, height, jsfeat.U8C1_t);
}

export const imageJobs = [
  {
    id: 'gray',
    title: 'Grey',
    prepare({ cv, jsfeat, own, rgba }) {
      const [input, output] = [own(new cv.Mat(rgba.height, rgba.width, cv.CV_8UC4)), own(new cv.Mat())];
      const jsfeatOutput = jsfeatImage(jsfeat, rgba);
      return {
        ours: (vision) => vision.gray(rgba),
        opencv() {
          input.data.set(rgba.data);
          cv.cvtColor(input, output, cv.COLOR_RGBA2GRAY);
          return output.data.slice();
        },
        jsfeat: () => jsfeat.imgproc.grayscale(rgba.data, rgba.width, rgba.height, jsfeatOutput),
        agree: (ours, theirs) => assertSame(ours.data, theirs),
      };
    },
  },
  {
    id: 'pyramid',
    title: 'Pyramid, 4 levels',
    prepare({ cv, own, gray }) {
      const levels = [
        new cv.Mat(gray.height, gray.width, cv.CV_8UC1),
        new cv.Mat(),
        new cv.Mat(),
        new cv.Mat(),
      ].map(own);
      return {
        ours: (vision) => vision.pyramid(gray),
        opencv() {
          levels[0].data.set(gray.data);
          for (let i = 1; i < 4; i++) cv.pyrDown(levels[i - 1], levels[i]);
          return levels.map((level) => level.data.slice());
        },
        agree: (ours, theirs) =>
          assertSame(
            ours.map(({ data }) => data),
            theirs,
          ),
      };
    },
  },
  {
    id: 'fast',
    title: 'FAST, threshold 20',
    prepare({ cv, jsfeat, own, gray }) {
      const input = own(new cv.Mat(gray.height, gray.width, cv.CV_8UC1));
      const [detector, found] = [own(new cv.FastFeatureDetector(20, true)), own(new cv.KeyPointVector())];
      const jsfeatInput = jsfeatImage(jsfeat, gray);
      const jsfeatCorners = Array.from({ length: gray.data.length >> 3 }, () => new jsfeat.keypoint_t());
      jsfeat.fast_corners.set_threshold(20);
      return {
        ours: (vision) => vision.fast(gray, { threshold: 20 }),
        opencv() {
          input.data.set(gray.data);
          detector.detect(input, found);
          return Array.from({ length: found.size() }, (_, i) => found.get(i));
        },
        jsfeat() {
          jsfeatInput.data.set(gray.data);
          return jsfeat.fast_corners.detect(jsfeatInput, jsfeatCorners, 3);
        },
        agree: ({ x, y, score }, theirs) =>
          assertSame(
            Array.from(x, (_, i) => [x[i], y[i], score[i]]),
            theirs.map(({ pt, response }) => [pt.x, pt.y, response]),
          ),
      };
    },
  },
];
