// The photos that FOLDER/faces.json labels, in grey, with the windows that a cascade accepts in them.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { createVision } from 'ocellus';
import sharp from 'sharp';
import { grayOf } from '../../support/rgb.mjs';
import { importSource } from './source.mjs';

const { checkModel, firstStages } = await importSource('ops/detect/model');
const { thin } = await importSource('ops/detect/verifier/verify');
const vision = await createVision();

const LONGEST_SIDE = 800;

export const square = (centreX, centreY, width, angle = 0) => ({
  centreX,
  centreY,
  width,
  height: width,
  angle,
});

/** The square that the Haar cascade draws, on average, about these landmarks. */
function faceOf(label, scale) {
  const [leftX, leftY, rightX, rightY, , , ...mouth] = label.slice(4, 14).map((value) => value * scale);
  const [eyesX, eyesY] = [(leftX + rightX) / 2, (leftY + rightY) / 2];
  const [downX, downY] = [(mouth[0] + mouth[2]) / 2 - eyesX, (mouth[1] + mouth[3]) / 2 - eyesY];
  const [across, down] = [Math.hypot(rightX - leftX, rightY - leftY), Math.hypot(downX, downY)];
  const side = 1.38 * (Math.max(across, 0.85 * down) + down);
  const angle = (Math.atan2(rightY - leftY - downX, rightX - leftX + downY) * 180) / Math.PI;
  return {
    ...square(eyesX + 0.27 * downX, eyesY + 0.27 * downY, side, angle),
    eyes: [
      { centreX: leftX, centreY: leftY },
      { centreX: rightX, centreY: rightY },
    ],
    isFrontal: across > 0.65 * down,
    confidence: label[14],
  };
}

/** Keeps what `make` gives in the folder `work`, so that a later step need not decode or scan again. */
export async function cached(work, name, make) {
  const path = join(work, 'cache', name.replaceAll('/', '-'));
  if (existsSync(path)) return deserialize(readFileSync(path));
  const value = await make();
  mkdirSync(join(work, 'cache'), { recursive: true });
  writeFileSync(path, serialize(value));
  return value;
}

export function photosIn(folder, work) {
  const labels = Object.entries(JSON.parse(readFileSync(join(folder, 'faces.json'), 'utf8')));
  return labels.map(([path, faces]) => ({
    path,
    set: path.split('/')[0],
    // Caltech's other classes hold statues, drawings and animals that the labeller takes for faces.
    hasPeople: faces.length > 0 && !/^caltech101\/(?!Faces\/)/.test(path),
    load: () =>
      cached(work, path, async () => {
        const photo = sharp(join(folder, path));
        const { width } = await photo.metadata();
        const image = await grayOf(
          photo.resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true }),
        );
        return { image, faces: faces.map((face) => faceOf(face, image.width / width)) };
      }),
  }));
}

/** Makes the function that gives the candidates that a verifier would meet after a cascade's first stages. */
export function scannerOf(cascade, stages, options) {
  const model = firstStages(checkModel(cascade).detector, stages);
  const toCandidate = ({ x, y, width, score, neighbors }) => ({
    ...square(x + width / 2, y + width / 2, width),
    score,
    neighbors,
  });
  return async (image) =>
    thin((await vision.detect(image, model, { ...options, minNeighbors: 0 })).map(toCandidate));
}
