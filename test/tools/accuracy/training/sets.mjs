// The labelled sets on which training is judged. Each is `{ examples, tuning, test }`, lists of `{ load(), boxes }`.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { readSet, toGray } from '../faces/sets.mjs';

/** How many photos a detector is trained on. */
const EXAMPLES = 10;
/** Neighbouring files often show one scene, so they are dealt in runs of this many. */
const RUN = 6;
/** A box whose longer side has fewer pixels is not learnt from, and need not be found. */
export const isLargeEnough = ({ width, height }) => Math.max(width, height) >= 32;

const photoAt = (path, boxes) => ({ path, boxes, load: () => toGray(sharp(path)) });
const inOrder = (folder, ending) =>
  readdirSync(folder)
    .filter((file) => file.endsWith(ending))
    .sort(new Intl.Collator('en', { numeric: true }).compare);

/** Deals the photos into thirds. The examples are spread evenly over those of the first that show the object. */
function split(photos) {
  const [first, tuning, test] = [0, 1, 2].map((third) =>
    photos.filter((_, i) => Math.floor(i / RUN) % 3 === third),
  );
  const usable = first.filter(({ boxes }) => boxes.length > 0 && boxes.every(isLargeEnough));
  const examples = Array.from(
    { length: EXAMPLES },
    (_, i) => usable[Math.floor((i * usable.length) / EXAMPLES)],
  );
  return { examples, tuning, test };
}

function faces(folder) {
  const withBoxes = (photo) => ({ ...photo, boxes: photo.faces });
  const photos = readSet(folder, 'dlib').map(withBoxes);
  const listed = readFileSync(join(folder, 'faces/dlib/training.xml'), 'utf8');
  const isExample = ({ path }) => listed.includes(path.split('/').at(-1));
  return {
    examples: photos.filter(isExample),
    tuning: readSet(folder, 'cmu').map(withBoxes),
    test: photos.filter((photo) => !isExample(photo)),
  };
}

function plates(folder) {
  const root = join(folder, 'train/plates/eu');
  return split(
    inOrder(root, '.txt').map((file) => {
      const [name, ...fields] = readFileSync(join(root, file), 'utf8').split('\t');
      const [x, y, width, height] = fields.map(Number);
      return photoAt(join(root, name), [{ x, y, width, height }]);
    }),
  );
}

const signs = (kind) => (folder) => {
  const root = join(folder, 'train/signs');
  return split(
    inOrder(join(root, 'annotations'), '.xml').map((file) => {
      const objects = readFileSync(join(root, 'annotations', file), 'utf8').split('<object>');
      const boxes = objects
        .filter((object) => object.includes(`<name>${kind}</name>`))
        .map((object) => {
          const edge = (tag) => Number(object.match(new RegExp(`<${tag}>(\\d+)`))[1]);
          const [x, y, right, bottom] = ['xmin', 'ymin', 'xmax', 'ymax'].map(edge);
          return { x, y, width: right - x, height: bottom - y };
        });
      return photoAt(join(root, 'images', file.replace('.xml', '.png')), boxes);
    }),
  );
};

/** Each with the folder that it needs, and its reader. */
export const SETS = {
  Faces: ['faces/dlib', faces],
  'Number plates': ['train/plates', plates],
  'Speed limit signs': ['train/signs', signs('speedlimit')],
  'Stop signs': ['train/signs', signs('stop')],
  'Crossing signs': ['train/signs', signs('crosswalk')],
};
