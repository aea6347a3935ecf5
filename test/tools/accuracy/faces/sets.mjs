// The labelled sets under FOLDER/faces. A set is a list of photos, each `{ path, load(), faces }`.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { grayOf } from '../../../support/rgb.mjs';
import { ORDINARY_READERS } from './ordinary-sets.mjs';

const text = (...path) => readFileSync(join(...path), 'utf8');
const lines = (...path) =>
  text(...path)
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/));

export const toGray = (image) => grayOf(image.flatten());

const photoAt = (path, faces) => ({ path, faces, load: () => toGray(sharp(path)) });

/** From rows that each start with a file's name, and then describe one face. */
function photosOf(folder, rows, toFace) {
  const faces = new Map();
  for (const [file, ...numbers] of rows)
    faces.set(file, [...(faces.get(file) ?? []), toFace(numbers.map(Number))]);
  return [...faces.keys()].sort().map((file) => photoAt(join(folder, file), faces.get(file)));
}

function pascal(folder) {
  const images = (text(folder, 'training.xml') + text(folder, 'testing.xml')).split("<image file='").slice(1);
  const rows = images.flatMap((image) =>
    [...image.matchAll(/<box top='(.*?)' left='(.*?)' width='(.*?)' height='(.*?)'/g)].map(
      ([, ...numbers]) => [image.split("'")[0], ...numbers],
    ),
  );
  return photosOf(folder, rows, ([y, x, width, height]) => ({ x, y, width, height }));
}

function cmu(folder) {
  const rows = lines(folder, 'ground_truth_bboxes.txt');
  return photosOf(join(folder, 'test_jpg'), rows, ([x, y, right, bottom]) => ({
    x,
    y,
    width: right - x,
    height: bottom - y,
  }));
}

/** Labelled with eyes and mouth, from which comes a square from the brow to the chin. */
function web(folder) {
  return photosOf(
    folder,
    lines(folder, 'WebFaces_GroundThruth.txt'),
    ([x1, y1, x2, y2, , , mouthX, mouthY]) => {
      const [downX, downY] = [mouthX - (x1 + x2) / 2, mouthY - (y1 + y2) / 2];
      const side = 1.3 * (Math.hypot(x2 - x1, y2 - y1) + Math.hypot(downX, downY));
      const [x, y] = [mouthX - 0.7 * downX - side / 2, mouthY - 0.7 * downY - side / 2];
      const angle = (Math.atan((y2 - y1) / (x2 - x1)) * 180) / Math.PI;
      return {
        x,
        y,
        width: side,
        height: side,
        angle,
        eyes: [
          [x1, y1],
          [x2, y2],
        ],
      };
    },
  );
}

/** The face fills these portraits, which are too tight for a window to fit around some of them. */
function orl(folder) {
  const [width, height] = [92, 112];
  return readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.pgm'))
    .sort()
    .map((file) => ({
      path: join(folder, file),
      faces: [{ x: 6, y: 24, width: 80, height: 80 }],
      load: async () => ({ data: readFileSync(join(folder, file)).subarray(-width * height), width, height }),
    }));
}

const faceless = (folder, skipped = /^$/) =>
  readdirSync(folder)
    .filter((file) => /\.(jpg|png)$/.test(file) && !skipped.test(file))
    .map((file) => photoAt(join(folder, file), []));

const READERS = {
  ...ORDINARY_READERS,
  dlib: pascal,
  cmu,
  webfaces: web,
  orl,
  scenes: faceless,
  opencv: (folder) => faceless(folder, /^(basketball|left|right|messi|lena)/),
};

/** A set whose folder is absent is empty. */
export function readSet(folder, name) {
  const path = join(folder, 'faces', name);
  if (existsSync(path)) return READERS[name](path);
  console.log(`There is no ${path}: its rows are left out.\n`);
  return [];
}
