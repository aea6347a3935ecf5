// Trains the two networks that verify faces: a perceptron that screens and centres the cascade's candidates, and
// a convolutional one that judges what is left. README.md says what FOLDER holds.
//   node test/tools/training/train-face.mjs FOLDER WORK
// Each step keeps its result in WORK, and is skipped if that is there.
import haar from 'ocellus/models/face-haar';
import lbp from 'ocellus/models/face-lbp';
import { correctionOf, examinerFor, fit, samplesOf, writeNetworks } from './networks.mjs';
import { cached, photosIn, scannerOf, square } from './photos.mjs';
import { importSource } from './source.mjs';
import { chance, CROP, normal, pick, uniform, varyFace } from './vary-face.mjs';

const { blankImage, samplerOf } = await importSource('ops/detect/sampler');
const { containmentOf, moveCentre, overlapOf } = await importSource('ops/detect/poses');

const SCREEN = { cells: 6, cellSize: 3, context: 1.1, hidden: 16, epochs: 8 };
const JUDGE = { patch: 28, context: 1.1, epochs: 12 };
/** How many variations of a face there are, by its set. Snapshots are few, and count most. */
const VARIATIONS = { openimages: 16, coco: 16, london: 6, congress: 4, caltech101: 2 };

const [folder, work] = process.argv.slice(2);
const photos = photosIn(folder, work);
// Fewer stages than the models use, for more mistakes to learn from.
const scanners = [scannerOf(haar, 11), scannerOf(lbp, 10)];

/** Upright crops about faces, and crops of scenes that have none. */
const { originals, scenes } = await cached(work, 'originals', async () => {
  const cropAt = (image, pose) => samplerOf(image)(pose, blankImage({ width: 96, height: 96 }));
  const [originals, scenes] = [[], []];
  for (const photo of photos.filter(({ hasPeople }) => hasPeople || chance(0.1))) {
    const { image, faces } = await photo.load();
    if (faces.length === 0)
      scenes.push(cropAt(image, square(image.width / 2, image.height / 2, uniform(50, 200))));
    for (const { centreX, centreY, width, angle, confidence, isFrontal } of photo.hasPeople ? faces : []) {
      if (confidence < 0.75 || !isFrontal || width < 20) continue;
      originals.push({ crop: cropAt(image, square(centreX, centreY, CROP * width, angle)), set: photo.set });
    }
  }
  return { originals, scenes };
});

const side = () => (chance(0.25) ? uniform(17, 26) : uniform(26, 40));

/** Crops with a varied face in the middle. */
function* variedFaces(rounds) {
  for (const { crop, set } of originals) {
    for (let left = rounds * VARIATIONS[set]; left > 0; left--) {
      yield chance(0.15) ? crop : varyFace(crop, pick(originals).crop, pick(scenes), side());
    }
  }
}

const middleOf = ({ width }) => square(width / 2, width / 2, width / CROP);

/** With a `spread` of 1, about as far from a face as the cascade's windows are. */
function near({ centreX, centreY, width }, spread) {
  const shift = () => normal(0.08 * spread) * width;
  return square(
    centreX + shift(),
    centreY + shift(),
    width * Math.exp(normal(0.15 * spread)),
    normal(13 * spread),
  );
}

/** Visits each cluster of windows that a cascade accepts where there is no face, and `isClear` of its photo. */
async function forEachMistake(visit) {
  const isSample = ({ set, path }, i) =>
    (!/congress|london/.test(set) && !path.includes('Faces_easy')) || i % 10 === 0;
  for (const [i, photo] of photos.filter(isSample).entries()) {
    const { image, faces } = await photo.load();
    const candidates = await cached(work, `${photo.path}.windows`, () => scanners[i % 2](image));
    const sample = samplerOf(image);
    const isClear = (pose) =>
      faces.every(
        (face) => overlapOf(face, pose) < 0.15 && (face.isFrontal || containmentOf(face, pose) < 0.5),
      );
    for (const candidate of candidates.filter(isClear)) visit(sample, candidate, isClear);
  }
}

const screenFaces = await samplesOf(work, 'screen-faces', SCREEN, (add) => {
  for (const crop of variedFaces(1)) {
    const [sample, face] = [samplerOf(crop), middleOf(crop)];
    for (const spread of [0.5, 0.8, 1, 1, 1, 1.2, 1.4, 3]) {
      const pose = near(face, spread);
      const overlap = overlapOf(face, pose);
      if (overlap < 0.2) add(sample, pose);
      else if (overlap > 0.4 && Math.abs(pose.angle) < 35)
        add(sample, pose, overlap > 0.5 ? 1 : -1, correctionOf(pose, face));
    }
  }
});
const screenOthers = await samplesOf(work, 'screen-others', SCREEN, (add) =>
  forEachMistake((sample, candidate) => chance(0.25) && add(sample, candidate)),
);
const screen = fit(work, 'screen', SCREEN, [screenFaces, screenOthers]);

const examine = examinerFor(screen);

/** The box that is given out: a little tighter than the cascade's, which takes in the hair and ears. */
const boxOf = (face) => ({ ...face, ...moveCentre(face, 0, 0.02 * face.width), width: 0.93 * face.width });

const judgeFaces = await samplesOf(work, 'judge-face-patches', JUDGE, (add) => {
  // These have a face's outline and lighting, but something else inside.
  for (let i = 0; i < 4000; i++) {
    const crop = varyFace(pick(scenes), pick(scenes), pick(scenes), side());
    add(samplerOf(crop), near(middleOf(crop), 0.4));
  }
  for (const crop of variedFaces(3)) {
    const [sample, face] = [samplerOf(crop), middleOf(crop)];
    const poses = [near(face, 0.4), near(face, 0.7), examine(sample, near(face, 1))];
    for (const pose of chance(0.4) ? [...poses, examine(sample, near(face, 3.5))] : poses) {
      const overlap = overlapOf(face, pose);
      if (overlap < 0.25) add(sample, pose);
      else if (overlap > 0.5 && Math.abs(pose.angle) < 25)
        add(sample, pose, overlap > 0.58 ? 1 : -1, correctionOf(pose, boxOf(face)));
    }
  }
});
const judgeOthers = await samplesOf(work, 'judge-other-patches', JUDGE, (add) =>
  forEachMistake((sample, candidate, isClear) => {
    const first = examine(sample, candidate);
    if (first.score < -3 || !isClear(first)) return;
    add(sample, first);
    const second = first.score > -2 && examine(sample, first);
    if (second && second.score > -2 && isClear(second)) add(sample, second);
  }),
);

await writeNetworks('face', {
  screen,
  judge: fit(work, 'judge-convolution', JUDGE, [judgeFaces, judgeOthers]),
});
