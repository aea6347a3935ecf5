import { assertSame } from '../../conformance/compare.mjs';
import { boxSet, openCvClassifier } from '../../support/opencv-cascade.mjs';

function cascadeJob(id, title, file, oneSize) {
  return {
    id,
    title,
    oneSize,
    cascade: file,
    async prepare({ cv, own, gray, models, loadCascade }) {
      const xml = await loadCascade(file);
      const [model, classifier] = [models.parseCascade(xml), own(openCvClassifier(cv, xml))];
      const [input, found] = [own(new cv.Mat(gray.height, gray.width, cv.CV_8UC1)), own(new cv.RectVector())];
      return {
        ours: (vision) => vision.detect(gray, model),
        opencv() {
          input.data.set(gray.data);
          classifier.detectMultiScale(input, found, 1.1, 3);
          return Array.from({ length: found.size() }, (_, i) => found.get(i));
        },
        agree: (ours, theirs) => assertSame(boxSet(ours), boxSet(theirs)),
      };
    },
  };
}

export const cascadeJobs = [
  cascadeJob('haar', 'Haar face', 'haarcascade_frontalface_default', false),
  cascadeJob('lbp', 'LBP face', 'lbpcascade_frontalface_improved', false),
  cascadeJob('haar-tree', 'Haar face, trees', 'haarcascade_frontalface_alt2', true),
  cascadeJob('haar-tilted', 'Haar body, tilted', 'haarcascade_fullbody', true),
];
