// Trains the network that verifies eyes. README.md says what FOLDER holds.
//   node test/tools/training/train-eye.mjs FOLDER WORK
// Each step keeps its result in WORK, and is skipped if that is there.
import eyeModel from 'ocellus/models/eye';
import { correctionOf, fit, samplesOf, writeNetworks } from './networks.mjs';
import { photosIn, scannerOf, square } from './photos.mjs';
import { importSource } from './source.mjs';
import { chance, mirror, normal, uniform } from './vary-face.mjs';

const { blankImage, samplerOf } = await importSource('ops/detect/sampler');
const { finish } = await importSource('base/tasks');
const { stretchContrast } = await importSource('ops/detect/contrast');
const { moveCentre, overlapOf, rotation } = await importSource('ops/detect/poses');

/** An eye is told from a nostril by what lies around it, so the patch is much larger than the box. */
const JUDGE = { cells: 6, cellSize: 4, context: 1.8, hidden: 16, epochs: 12 };
/** The cascade's box about an eye, as a share of the face's. */
const EYE_SHARE = 0.27;
const VARIATIONS = { openimages: 6, coco: 6, london: 3 };

const [folder, work] = process.argv.slice(2);
const candidatesIn = scannerOf(eyeModel, 13, { scaleFactor: 1.2 });

/** What `detect` works on when it is given a face as its region: that face alone, at some size, and its eyes. */
function regionOf(image, face) {
  const [width, side] = [face.width * uniform(0.9, 1.3), Math.round(uniform(45, 130))];
  const region = {
    ...square(0, 0, width, face.angle + normal(7)),
    ...moveCentre(face, normal(0.04 * width), normal(0.04 * width)),
  };
  const small = samplerOf(image)(region, blankImage({ width: side, height: side }));
  const size = Math.max(side, 128);
  const crop = samplerOf(small)(square(side / 2, side / 2, side), blankImage({ width: size, height: size }));
  finish(stretchContrast(crop));
  const [[cos, sin], isMirrored] = [rotation(region.angle), chance(0.5)];
  const sign = isMirrored ? -1 : 1;
  const eyes = face.eyes.map(({ centreX, centreY }) => {
    const [x, y] = [(centreX - region.centreX) / width, (centreY - region.centreY) / width];
    const [across, down] = [0.5 + sign * (x * cos + y * sin), 0.5 + y * cos - x * sin];
    return square(
      size * across,
      size * down,
      (EYE_SHARE * size * face.width) / width,
      sign * (face.angle - region.angle),
    );
  });
  return { crop: isMirrored ? mirror(crop) : crop, eyes };
}

const samples = await samplesOf(work, 'eye', JUDGE, async (add) => {
  const addRegion = async ({ crop, eyes }) => {
    const sample = samplerOf(crop);
    const near = ({ centreX, centreY, width }, spread) =>
      square(
        centreX + normal(spread * width),
        centreY + normal(spread * width),
        width * Math.exp(normal(1.6 * spread)),
        normal(5),
      );
    const displaced = eyes.flatMap((eye) => [0.04, 0.08, 0.12, 0.16, 0.6].map((spread) => near(eye, spread)));
    const anywhere = near(square(crop.width / 2, crop.height * 0.65, crop.width / 4), 0.5);
    for (const pose of [...displaced, anywhere, ...(await candidatesIn(crop))]) {
      const eye = eyes.find((eye) => overlapOf(eye, pose) > 0.17);
      if (!eye) add(sample, pose);
      else if (overlapOf(eye, pose) > 0.33)
        add(sample, pose, overlapOf(eye, pose) > 0.45 ? 1 : -1, correctionOf(pose, eye));
    }
  };
  for (const [i, photo] of photosIn(folder, work).entries()) {
    if (!photo.hasPeople && i % 16 > 0) continue;
    const { image, faces } = await photo.load();
    if (faces.length === 0)
      for (const pose of await candidatesIn(image)) if (chance(0.5)) add(samplerOf(image), pose);
    for (const face of photo.hasPeople ? faces : []) {
      if (face.confidence < 0.85 || !face.isFrontal || face.width < 45) continue;
      for (let count = VARIATIONS[photo.set] ?? 1; count > 0; count--) await addRegion(regionOf(image, face));
    }
  }
});

await writeNetworks('eye', { judge: fit(work, 'eye', JUDGE, [samples]) });
