// The face models with no options, on grey photos and on harder ones made from those, beside OpenCV's defaults.
import { startTable } from '../../support/text-table.mjs';
import { stored } from '../../support/fixtures.mjs';
import { models } from '../../support/models.mjs';
import { changed, collage, dimmed, filling, scaled, scattered, tilted, unchanged } from './faces/changes.mjs';
import { describeTally, matchBoxes, percent } from './faces/score.mjs';
import { readSet } from './faces/sets.mjs';

/** Smaller faces need not be found, and a box on one is not false. */
const LEAST_SIDE = 24;
const WORKING_SIDE = 1280;

function rowsOf(folder) {
  const read = (name) => readSet(folder, name);
  const each = (photos, change = unchanged) => photos.map((photo) => changed(photo, change));
  // The defaults were calibrated on every sixth of these photos from the first, and on the even scenes.
  const web = read('webfaces').filter((_, i) => i % 12 === 3);
  const scenes = read('scenes').filter((_, i) => i % 2 === 1);
  const groups = [...read('dlib'), ...read('cmu')];
  const portraits = web.filter(({ faces }) => faces.length === 1 && faces[0].width >= 60).slice(0, 60);
  const leaning = (angle) => portraits.map((photo, i) => changed(photo, tilted(i % 2 ? angle : -angle)));
  const toSide = (side) => scaled(({ width, height }) => side / Math.max(width, height));
  return {
    'PASCAL VOC': each(groups.filter(({ path }) => path.includes('dlib'))),
    'CMU+MIT': each(groups.filter(({ path }) => path.includes('cmu'))),
    'Web Faces': each(web.filter((_, i) => i % 2 === 0)),
    'ORL portraits': each(read('orl').filter((_, i) => i % 4 === 0)),
    'Faces of 24 px': each(
      portraits,
      scaled((_, [face]) => 24.5 / face.width),
    ),
    'Avatars of 200 px': each(portraits, toSide(200)),
    '60 faces in 48 MP': portraits.length > 0 ? [{ open: () => collage(portraits, 10, 894) }] : [],
    'Faces of 40 px in 12 MP':
      portraits.length > 0 ? [{ open: () => scattered(portraits, 40), least: 0 }] : [],
    'Filling 12 MP': each(portraits.slice(0, 20), filling),
    'Tilted by 20°': leaning(20),
    'Tilted by 35°': leaning(35),
    '15% brightness': each([...groups.slice(0, 9), ...portraits], dimmed(0.15)),
    'No face: scenes': each(scenes),
    'No face: scenes at 1280 px': each(
      scenes.filter((_, i) => i % 2 === 0),
      toSide(WORKING_SIDE),
    ),
    "No face: OpenCV's samples": each(read('opencv')),
  };
}

export async function measure({ folder, vision }) {
  const calls = {
    face: [models.face],
    'face-haar': [models.faceHaar],
    'face-lbp': [models.faceLbp],
    "OpenCV's defaults": [stored('models').face],
  };
  const rows = Object.entries(rowsOf(folder)).filter(([, photos]) => photos.length > 0);
  const print = startTable(['Set', 'Size', ...Object.keys(calls)]);
  const angleErrors = [];
  for (const [name, photos] of rows) {
    const tallies = Object.values(calls).map(() => ({ faces: 0, found: 0, wrong: 0, fooled: 0 }));
    for (const photo of photos) {
      const { image, faces } = await photo.open();
      const least =
        photo.least ?? LEAST_SIDE * Math.max(1, Math.max(image.width, image.height) / WORKING_SIDE);
      const counts = ({ width }) => width >= least;
      for (const [i, [model]] of Object.values(calls).entries()) {
        const { pairs, wrong } = matchBoxes(await vision.detect(image, model), faces);
        tallies[i].faces += faces.filter(counts).length;
        tallies[i].found += pairs.filter(({ label }) => counts(label)).length;
        tallies[i].wrong += wrong.length;
        tallies[i].fooled += wrong.length > 0;
        if (model === models.face && name.startsWith('Tilted'))
          angleErrors.push(...pairs.map(({ box, label }) => Math.abs(box.angle - label.angle)));
      }
    }
    const size = tallies[0].faces > 0 ? `${tallies[0].faces} faces` : `${photos.length} photos`;
    print([name, size, ...tallies.map(describeTally)]);
  }
  const close = angleErrors.filter((error) => error <= 10).length;
  if (close > 0)
    console.log(
      `\nOf the tilted faces found, ${percent(close, angleErrors.length)} have an angle within 10°.`,
    );
}
