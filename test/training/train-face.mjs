// Trains the two networks that verify faces: a small one that screens and centres the cascade's candidates, and
// a larger one that judges what is left. README.md says what FOLDER holds.
//   node test/training/train-face.mjs FOLDER WORK
// Each step keeps its result in WORK, and is skipped if that is there.
import haar from 'ocellus/models/face';
import lbp from 'ocellus/models/face-lbp';
import { correctionOf, fit, samplesOf, writeNetworks } from './networks.mjs';
import { cached, photosIn, scannerOf, square } from './photos.mjs';
import { importSource } from './source.mjs';
import { chance, CROP, mirror, normal, pick, uniform, varyFace } from './vary-face.mjs';

const { blankImage, samplerOf } = await importSource('ops/detect/sampler');
const { containmentOf, overlapOf } = await importSource('ops/detect/poses');

const SCREEN = { cells: 6, cellSize: 3, context: 1.1, hidden: 16, epochs: 8 };
const JUDGE = { cells: 8, cellSize: 4, context: 1, hidden: 32, epochs: 12 };
/** How many variations of a face there are, by its set. Snapshots are few, and count most. */
const VARIATIONS = { openimages: 16, coco: 16, london: 6, congress: 4, caltech101: 2 };

const [folder, work] = process.argv.slice(2);
const photos = photosIn(folder, work);
// Fewer stages than the models use, for more mistakes to learn from.
const scanners = [scannerOf(haar, 11), scannerOf(lbp, 10)];

/** Crops with a varied face in the middle, and some that have its outline but something else inside. */
const crops = await cached(work, 'crops', async () => {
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
  console.log(`${originals.length} faces`);
  const side = () => (chance(0.25) ? uniform(17, 26) : uniform(26, 40));
  return {
    faces: originals.flatMap(({ crop, set }) =>
      Array.from({ length: VARIATIONS[set] }, () =>
        varyFace(crop, pick(originals).crop, pick(scenes), side()),
      ),
    ),
    blanks: Array.from({ length: 3000 }, () => varyFace(pick(scenes), pick(scenes), pick(scenes), side())),
  };
});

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

/** Visits each knot of windows that a cascade accepts where there is no face, and `isClear` of its photo. */
async function forEachMistake(isMirrored, visit) {
  const isSample = ({ set, path }, i) =>
    (!/congress|london/.test(set) && !path.includes('Faces_easy')) || i % 10 === 0;
  for (const [i, photo] of photos.filter(isSample).entries()) {
    const loaded = await photo.load();
    const candidates = await cached(work, `${photo.path}.windows`, () => scanners[i % 2](loaded.image));
    const place = (pose) => (isMirrored ? { ...pose, centreX: loaded.image.width - pose.centreX } : pose);
    const faces = loaded.faces.map(place);
    const sample = samplerOf(isMirrored ? mirror(loaded.image) : loaded.image);
    const isClear = (pose) =>
      faces.every(
        (face) => overlapOf(face, pose) < 0.15 && (face.isFrontal || containmentOf(face, pose) < 0.5),
      );
    for (const candidate of candidates.map(place).filter(isClear)) visit(sample, candidate, isClear);
  }
}

const screenFaces = await samplesOf(work, 'screen-faces', SCREEN, (add) => {
  for (const crop of crops.faces) {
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
  forEachMistake(false, (sample, candidate) => chance(0.25) && add(sample, candidate)),
);
const screen = fit(work, 'screen', SCREEN, [screenFaces, screenOthers]);

const judgeFaces = await samplesOf(work, 'judge-faces', JUDGE, (add) => {
  for (const crop of crops.blanks) add(samplerOf(crop), near(middleOf(crop), 0.4));
  for (const crop of crops.faces) {
    const [sample, face] = [samplerOf(crop), middleOf(crop)];
    const centred = (spread) => screen.examine(sample, near(face, spread));
    for (const pose of [
      near(face, 0.3),
      near(face, 0.5),
      centred(0.6),
      centred(0.8),
      centred(1),
      centred(3),
    ]) {
      const overlap = overlapOf(face, pose);
      if (overlap < 0.25) add(sample, pose);
      else if (overlap > 0.5 && Math.abs(pose.angle) < 25)
        add(sample, pose, overlap > 0.6 ? 1 : -1, correctionOf(pose, face));
    }
  }
});
const judgeOthers = await samplesOf(work, 'judge-others', JUDGE, (add) =>
  forEachMistake(false, (sample, candidate, isClear) => {
    const pose = screen.examine(sample, candidate);
    if (pose.score > -2 && isClear(pose)) add(sample, pose);
  }),
);
const draft = fit(work, 'draft', { ...JUDGE, epochs: 4 }, [judgeFaces, judgeOthers]);

// Hard negative mining, on mirrored photos, which the draft has not seen.
const hardOthers = await samplesOf(work, 'hard-others', JUDGE, (add) =>
  forEachMistake(true, (sample, candidate, isClear) => {
    const pose = screen.examine(sample, candidate);
    if (pose.score < -2.5 || !isClear(pose) || draft.examine(sample, pose).score < -2.5) return;
    add(sample, pose);
    for (let i = 0; i < 2; i++) add(sample, { ...near(pose, 0.2), angle: pose.angle + normal(3) });
  }),
);
const judge = fit(work, 'judge', JUDGE, [judgeFaces, judgeOthers, hardOthers]);

await writeNetworks('face', { screen: screen.network, judge: judge.network });
