// Gathers what train-people.py learns from: grey photos, their people, and the windows that the HOG detector
// proposes in them. After a build:
//   node test/training/collect-people.mjs DATA WORK
// DATA holds:
//   inria/pos, inria/neg          The INRIA Person set's 96X160H96/Train/pos and Train/neg
//   coco/captions_val2017.json    COCO 2017's list of its validation photos, which gives each one's licence
//   coco/images                   Those of the photos that show people
//   coco/boxes, coco/keypoints    Their people's boxes, and their boxes with keypoints, as YOLO text files
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createVision } from 'ocellus';
import people from 'ocellus/models/people';
import sharp from 'sharp';

/**
 * @typedef {object} Photo
 * @property {string} path
 * @property {'scene' | 'cutout'} kind A cutout shows one labelled person, and perhaps others.
 * @property {number[][]} people Centre x and y, width and height, and 1 for one who is upright and whole.
 *   The width is 0 where it is not known.
 */

// COCO's numbers for CC BY 2.0, "no known copyright restrictions" and works of the US government.
const FREE_LICENCES = [4, 7, 8];
const SHOULDERS = [5, 6];
const ANKLES = [15, 16];
// The INRIA set centres each person, about 94 pixels tall, in a cutout of 96×160.
const CUTOUT_PERSON = [48, 80, 0, 94, 1];
const PROPOSALS = { scaleFactor: 1.15, threshold: -1.5, minNeighbors: 0, padding: 24 };
const MOST_PROPOSALS = 400;

const [data, work] = process.argv.slice(2);
if (!work) throw new Error('Name the folder of the data, and a folder to write to.');

const pathsIn = (/** @type {string} */ folder) =>
  readdirSync(join(data, folder)).map((name) => join(data, folder, name));

/** @returns {number[][]} The numbers of each line of a YOLO label file, after its class. */
function readLabels(/** @type {string} */ path) {
  const lines = existsSync(path) ? readFileSync(path, 'utf8').trim().split('\n') : [];
  return lines.map((line) => line.split(' ').slice(1).map(Number));
}

/**
 * @param {{ file_name: string, width: number, height: number }} image
 * @returns {Photo}
 */
function cocoPhoto({ file_name: name, width, height }) {
  const [boxes, poses] = ['boxes', 'keypoints'].map((folder) =>
    readLabels(join(data, 'coco', folder, name.replace('jpg', 'txt'))),
  );
  const labelled = boxes.map(([x, y, w, h]) => {
    const pose = poses.find((other) => Math.hypot(other[0] - x, other[1] - y) < 1e-3);
    const shows = (/** @type {number[]} */ joints) => joints.some((joint) => pose?.[6 + 3 * joint]);
    const isWhole = shows(SHOULDERS) && shows(ANKLES) && w * width < 0.7 * h * height && h * height > 45;
    return [x * width, y * height, w * width, h * height, Number(isWhole)];
  });
  return { path: join(data, 'coco/images', name), kind: 'scene', people: labelled };
}

/** @type {{ images: { file_name: string, width: number, height: number, license: number }[] }} */
const coco = JSON.parse(readFileSync(join(data, 'coco/captions_val2017.json'), 'utf8'));
/** @type {Photo[]} */
const photos = [
  ...coco.images.filter(({ license }) => FREE_LICENCES.includes(license)).map(cocoPhoto),
  ...pathsIn('inria/neg').map((path) => /** @type {Photo} */ ({ path, kind: 'scene', people: [] })),
  // Every other cutout is the mirror image of the one before.
  ...pathsIn('inria/pos')
    .filter((_, i) => i % 2 === 0)
    .map((path) => /** @type {Photo} */ ({ path, kind: 'cutout', people: [CUTOUT_PERSON] })),
].filter(({ path }) => existsSync(path));

mkdirSync(work, { recursive: true });
const vision = await createVision();
const plainModel = { ...people, defaults: undefined };
const index = [];
for (const [i, { path, ...labels }] of photos.entries()) {
  const gray = sharp(path).removeAlpha().toColourspace('b-w');
  await gray
    .clone()
    .jpeg({ quality: labels.kind === 'scene' ? 52 : 80 })
    .toFile(join(work, `${i}.jpg`));
  const { data: pixels, info } = await gray.raw().toBuffer({ resolveWithObject: true });
  const image = { data: new Uint8Array(pixels), width: info.width, height: info.height };
  const windows = labels.kind === 'scene' ? await vision.detect(image, plainModel, PROPOSALS) : [];
  const proposals = windows
    .slice(0, MOST_PROPOSALS)
    .map(({ x, y, width, height }) => [x + width / 2, y + height / 2, 0.75 * height].map(Math.round));
  index.push({ ...labels, proposals });
}
writeFileSync(join(work, 'index.json'), JSON.stringify(index));
