import { assertSame } from '../../../conformance/compare.mjs';
import { cropImage } from '../../../image/reference/basics.mjs';
import { boxSet, openCvClassifier } from '../../../support/opencv-cascade.mjs';
import { itemsOf, openCvInput } from './shared.mjs';

const HAAR_FACE = 'haarcascade_frontalface_default';

function cascadeJob(id, title, cascade, sizes, region) {
  return {
    id,
    title,
    sizes,
    cascade,
    async prepare(kit) {
      const { cv, own, gray } = kit;
      const xml = await kit.loadCascade(cascade);
      const [model, classifier] = [kit.parseCascade(xml), own(openCvClassifier(cv, xml))];
      // The peers are given the region already cut out.
      const frames = region ? gray.map((image) => cropImage(image, region)) : gray;
      const [input, found] = [openCvInput(kit, frames), own(new cv.RectVector())];
      const inRegion = (box) => ({ ...box, x: box.x - (region?.x ?? 0), y: box.y - (region?.y ?? 0) });
      return {
        ours: ({ vision }) => ({
          run: (frame) => vision.detect(gray[frame], model, { region }),
          answer: (boxes) => boxes.map(inRegion),
        }),
        opencv: {
          run: (frame) => classifier.detectMultiScale(input(frame), found, 1.1, 3),
          answer: () => itemsOf(found),
        },
        native: { frames, xml },
        agree: (ours, theirs = ours) => assertSame(boxSet(ours), boxSet(theirs)),
      };
    },
  };
}

export const cascadeJobs = [
  cascadeJob('haar', 'Haar face', HAAR_FACE, ['480p', '1080p']),
  cascadeJob('lbp', 'LBP face', 'lbpcascade_frontalface_improved', ['480p', '1080p']),
  cascadeJob('haar-tree', 'Haar face, trees', 'haarcascade_frontalface_alt2', ['480p']),
  cascadeJob('haar-tilted', 'Haar body, tilted', 'haarcascade_fullbody', ['480p']),
  cascadeJob('haar-region', 'Haar face, 64×64 region', HAAR_FACE, ['480p'], {
    x: 250,
    y: 80,
    width: 64,
    height: 64,
  }),
];
