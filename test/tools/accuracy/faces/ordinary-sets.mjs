// The colour sets under FOLDER/faces: ordinary photos, portraits, masks and webcams. Each photo is as in sets.mjs.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { rgbaOf } from '../../../support/rgb.mjs';

const photoAt = (path, fields) => ({ ...fields, path, load: () => rgbaOf(sharp(path)) });

export const inColour = (photo) => photoAt(photo.path, photo);

/** `labels.json` is `{ photos: [{ file, faces: [{ x, y, width, height }] }] }`. Further fields are kept. */
function listed(folder) {
  const { photos } = JSON.parse(readFileSync(join(folder, 'labels.json'), 'utf8'));
  return photos.map((photo) => photoAt(join(folder, photo.file), photo));
}

/** It has no boxes. A face takes up the middle of each portrait. */
function fairFace(folder) {
  const files = new Set(readdirSync(join(folder, 'val')).map((file) => `val/${file}`));
  return readFileSync(join(folder, 'fairface_label_val.csv'), 'utf8')
    .split('\n')
    .map((line) => line.split(','))
    .filter(([file]) => files.has(file))
    .map(([file, , gender, race]) =>
      photoAt(join(folder, file), { gender, race, faces: [{ x: 22, y: 22, width: 180, height: 180 }] }),
    );
}

export const ORDINARY_READERS = { wider: listed, masked: listed, webcam: listed, fairface: fairFace };
