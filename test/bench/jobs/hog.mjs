import { assertSame } from '../../conformance/compare.mjs';

const inRasterOrder = (boxes) =>
  boxes
    .map(({ x, y, width, height }) => ({ x, y, width, height }))
    .sort((a, b) => a.y - b.y || a.x - b.x || a.width - b.width);

export const hogJobs = [
  {
    id: 'people',
    title: 'HOG people',
    prepare({ cv, own, gray, models }) {
      const input = own(new cv.Mat(gray.height, gray.width, cv.CV_8UC1));
      const detector = own(new cv.HOGDescriptor());
      const { weights, bias } = models.people;
      detector.setSVMDetector(own(cv.matFromArray(weights.length + 1, 1, cv.CV_32F, [...weights, bias])));
      const [found, scores] = [own(new cv.RectVector()), own(new cv.DoubleVector())];
      const [stride, padding] = [new cv.Size(8, 8), new cv.Size(0, 0)];
      return {
        ours: (vision) => vision.detect(gray, models.people),
        opencv() {
          input.data.set(gray.data);
          detector.detectMultiScale(input, found, scores, 0, stride, padding, 1.05, 2, false);
          return Array.from({ length: found.size() }, (_, i) => found.get(i));
        },
        agree: (ours, theirs) => assertSame(inRasterOrder(ours), inRasterOrder(theirs)),
      };
    },
  },
  {
    id: 'hog',
    title: 'HOG descriptor',
    prepare: ({ gray }) => ({ ours: (vision) => vision.hog(gray) }),
  },
];
