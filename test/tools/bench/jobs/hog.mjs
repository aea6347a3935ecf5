import { assert, assertSame } from '../../../conformance/compare.mjs';
import { boxSet } from '../../../support/opencv-cascade.mjs';
import { itemsOf, openCvInput, reusingOutput } from './shared.mjs';

function detectorJob(id, title, sizes, stride) {
  return {
    id,
    title,
    sizes,
    prepare(kit) {
      const { cv, own, gray } = kit;
      // OpenCV has no such defaults, and older builds refuse their name.
      const model = { ...kit.models.people };
      delete model.defaults;
      const svm = [...model.weights, model.bias];
      const [input, detector] = [openCvInput(kit, gray), own(new cv.HOGDescriptor())];
      detector.setSVMDetector(own(cv.matFromArray(svm.length, 1, cv.CV_32F, svm)));
      const [found, scores] = [own(new cv.RectVector()), own(new cv.DoubleVector())];
      const [steps, padding] = [new cv.Size(stride, stride), new cv.Size(0, 0)];
      return {
        ours: ({ vision }) => ({ run: (frame) => vision.detect(gray[frame], model, { stride }) }),
        opencv: {
          run: (frame) =>
            detector.detectMultiScale(input(frame), found, scores, 0, steps, padding, 1.05, 2, false),
          answer: () => itemsOf(found),
        },
        native: { frames: gray, svm, stride },
        agree: (ours, theirs = ours) => assertSame(boxSet(ours), boxSet(theirs)),
      };
    },
  };
}

export const hogJobs = [
  detectorJob('hog-people', 'HOG people', ['480p', '1080p'], 8),
  {
    id: 'hog',
    title: 'HOG descriptor',
    sizes: ['480p', '1080p'],
    prepare: ({ gray }) => ({
      ours: async ({ vision }) => ({
        run: await reusingOutput((frame, options) => vision.hog(gray[frame], options)),
      }),
      agree: ({ descriptor }) => assert(descriptor.some(Boolean), 'the descriptor is blank'),
    }),
  },
];
