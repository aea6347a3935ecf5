import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import sharp from 'sharp';
import { referenceGray } from '../image/reference/gray.mjs';
import { rgbaOf } from './rgb.mjs';

export function fixturePath(name) {
  return fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
}

export function golden(name) {
  return JSON.parse(readFileSync(fixturePath(`golden/${name}.json`), 'utf8'));
}

/**
 * What an earlier version stored, such as its 'models'. In 0.1.0, the models `face` and `people` are OpenCV's
 * own, with no `defaults`, so they give OpenCV's answers whatever the bundled models become.
 */
export function stored(name, version = '0.1.0') {
  return JSON.parse(gunzipSync(readFileSync(fixturePath(`${version}/${name}.json.gz`))));
}

/** One of test/fixtures/photos as RGBA, stretched to `size` if that is given. */
export function photo(name, size) {
  const image = sharp(fixturePath(`photos/${name}.png`), { ignoreIcc: true });
  if (size) image.resize({ ...size, fit: 'fill' });
  return rgbaOf(image);
}

export async function grayPhoto(name, size) {
  return referenceGray(await photo(name, size));
}
