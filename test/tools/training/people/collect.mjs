// Gathers what train.py learns from: grey photos, their people, and the windows that the HOG detector proposes in
// them. README.md beside this file lays out DATA.
//   node test/tools/training/people/collect.mjs DATA WORK
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createVision } from 'ocellus';
import people from 'ocellus/models/people';
import sharp from 'sharp';

/**
 * @typedef {object} Photo
 * @property {string} path
 * @property {number} side The longer side that it is cut down to.
 * @property {number[][]} people Centre x and y, width and height, as shares of the photo, and 1 for one who is
 *   upright and whole.
 */

// COCO's numbers for CC BY 2.0, "no known copyright restrictions" and works of the US government.
const FREE_LICENCES = [4, 7, 8];
const SHOULDERS = [5, 6];
const ANKLES = [15, 16];
const PHOTOS_A_CLASS = 8;
const PROPOSALS = { scaleFactor: 1.15, threshold: -1.5, minNeighbors: 0, padding: 24 };
const MOST_PROPOSALS = 400;

const [data, work] = process.argv.slice(2);
if (!work) throw new Error('Name the folder of the data, and a folder to write to.');

const pathsIn = (/** @type {string} */ folder) =>
  readdirSync(join(data, folder))
    .sort()
    .map((name) => join(data, folder, name));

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
    return [x, y, w, h, Number(isWhole)];
  });
  return { path: join(data, 'coco/images', name), side: 640, people: labelled };
}

/** @type {Record<string, number[]>} */
const whole = JSON.parse(readFileSync(new URL('whole.json', import.meta.url), 'utf8'));

/** @returns {Photo} */
function openImagesPhoto(/** @type {string} */ path) {
  const name = basename(path);
  const boxes = readLabels(join(data, 'openimages/boxes', name.replace('jpg', 'txt')));
  return { path, side: 640, people: boxes.map((box, i) => [...box, Number(!!whole[name]?.includes(i))]) };
}

/** @type {{ images: { file_name: string, width: number, height: number, license: number }[] }} */
const coco = JSON.parse(readFileSync(join(data, 'coco/captions_val2017.json'), 'utf8'));
const things = readdirSync(join(data, 'caltech101'))
  .filter((name) => name !== 'BACKGROUND_Google')
  .flatMap((name) => pathsIn(join('caltech101', name)).slice(0, PHOTOS_A_CLASS));
/** @type {Photo[]} */
const photos = [
  ...coco.images.filter(({ license }) => FREE_LICENCES.includes(license)).map(cocoPhoto),
  ...pathsIn('openimages/images').map(openImagesPhoto),
  ...[...pathsIn('openimages/nobody'), ...things].map((path) => ({ path, side: 560, people: [] })),
].filter(({ path }) => existsSync(path));

mkdirSync(work, { recursive: true });
const vision = await createVision();
const plainModel = { ...people, defaults: undefined };
const index = [];
for (const [i, { path, side, people: labels }] of photos.entries()) {
  const { data: pixels, info } = await sharp(path)
    .resize(side, side, { fit: 'inside', withoutEnlargement: true })
    .removeAlpha()
    .toColourspace('b-w')
    .raw()
    .toBuffer({ resolveWithObject: true });
  await sharp(pixels, { raw: info })
    .toColourspace('b-w')
    .jpeg({ quality: 72 })
    .toFile(join(work, `${i}.jpg`));
  const image = { data: new Uint8Array(pixels), width: info.width, height: info.height };
  const proposals = (await vision.detect(image, plainModel, PROPOSALS))
    .slice(0, MOST_PROPOSALS)
    .map(({ x, y, width, height }) => [x + width / 2, y + height / 2, 0.75 * height].map(Math.round));
  const scales = [info.width, info.height, info.width, info.height, 1];
  index.push({ people: labels.map((label) => label.map((value, k) => value * scales[k])), proposals });
}
writeFileSync(join(work, 'index.json'), JSON.stringify(index));
