// Labelled photos of people. A photo is a function that decodes it, with a change of size or brightness if any.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { rgbaOf } from '../../../support/rgb.mjs';

const namesIn = (folder) => (existsSync(folder) ? readdirSync(folder).sort() : []);

function photo(path, boxes) {
  return async ({ longerSide, brightness = 1 } = {}) => {
    const { width, height } = await sharp(path).metadata();
    const scale = longerSide ? longerSide / Math.max(width, height) : 1;
    const image = await rgbaOf(
      sharp(path)
        .resize(Math.round(width * scale))
        .linear(brightness),
    );
    const labels = boxes.map((box) =>
      Object.fromEntries(Object.entries(box).map(([key, length]) => [key, length * scale])),
    );
    return { image, labels };
  };
}

/** `half` is 'Penn' or 'Fudan'. Its labels count from 1, and include both corners. */
export function readPennFudan(folder, half) {
  const root = join(folder, 'PennFudanPed');
  return namesIn(join(root, 'Annotation'))
    .filter((name) => name.startsWith(half))
    .map((name) => {
      const text = readFileSync(join(root, 'Annotation', name), 'utf8');
      const boxes = [...text.matchAll(/\((\d+), (\d+)\) - \((\d+), (\d+)\)/g)].map((match) => {
        const [left, top, right, bottom] = match.slice(1).map(Number);
        return { x: left - 1, y: top - 1, width: right - left + 1, height: bottom - top + 1 };
      });
      return photo(join(root, 'PNGImages', name.replace('txt', 'png')), boxes);
    });
}

/** The training part of COCO128, since the verifier learnt from COCO's validation part. Crowds have no boxes. */
export function readEveryday(folder) {
  const [root, person] = [join(folder, 'people/coco128'), 1];
  if (!existsSync(root)) return [];
  const { images, annotations } = JSON.parse(
    readFileSync(join(root, 'annotations/instances_train2017.json')),
  );
  return images.map(({ id, file_name: name }) => {
    const boxes = annotations
      .filter((label) => label.image_id === id && label.category_id === person && !label.iscrowd)
      .map(({ bbox: [x, y, width, height] }) => ({ x, y, width, height }));
    return photo(join(root, 'train2017', name), boxes);
  });
}

export const readEmptyScenes = (folder, set) =>
  namesIn(join(folder, set)).map((name) => photo(join(folder, set, name), []));
