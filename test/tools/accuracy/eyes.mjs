// The eye model inside labelled faces, beside OpenCV's defaults.
import { centreOf, distance } from '../../scenes/detect/faces.mjs';
import { startTable } from '../../support/text-table.mjs';
import { models } from '../../support/models.mjs';
import { dimmed, unchanged } from './faces/changes.mjs';
import { describeTally, matchBoxes } from './faces/score.mjs';
import { readSet } from './faces/sets.mjs';

const wholeFace = (face) => ({ region: face });
const upperFace = (face) => ({ region: { ...face, height: 0.6 * face.height }, maxSide: 128 });

const ROWS = [
  ['Faces of 100 px and up', [100, Infinity], wholeFace, unchanged],
  ['Faces of 48 to 100 px', [48, 100], wholeFace, unchanged],
  ['Top 60% of a face', [100, Infinity], upperFace, unchanged],
  ['15% brightness', [100, Infinity], wholeFace, dimmed(0.15)],
];

/** A box is right if its centre is within a quarter of the distance between the eyes. */
const isOnEye = (face) => (box, eye) => Number(distance(centreOf(box), eye) < distance(...face.eyes) / 4);

export async function measure({ folder, vision }) {
  // The defaults were calibrated on every sixth of these photos from the first.
  const photos = readSet(folder, 'webfaces').filter((_, i) => i % 24 === 3);
  if (photos.length === 0) return;
  const print = startTable(['Region', 'Size', "OpenCV's defaults", 'eye']);
  for (const [name, [least, most], optionsFor, change] of ROWS) {
    const tallies = [{ ...models.eye, defaults: undefined }, models.eye].map((model) => ({
      model,
      faces: 0,
      found: 0,
      wrong: 0,
    }));
    for (const photo of photos) {
      const faces = photo.faces.filter(({ width }) => width >= least && width < most);
      if (faces.length === 0) continue;
      const { image } = change(await photo.load());
      for (const face of faces) {
        for (const tally of tallies) {
          const boxes = await vision.detect(image, tally.model, optionsFor(face));
          const { pairs, wrong } = matchBoxes(boxes, face.eyes, isOnEye(face));
          tally.faces += 2;
          tally.found += pairs.length;
          tally.wrong += wrong.length;
        }
      }
    }
    print([name, `${tallies[0].faces} eyes`, ...tallies.map(describeTally)]);
  }
}
