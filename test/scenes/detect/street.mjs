// The people of street.png, and new scenes made of them.
import { seededRandom } from '../../conformance/inputs.mjs';
import { grayPhoto } from '../../support/fixtures.mjs';
import { grayOf, sharpOf } from '../../support/rgb.mjs';

export const street = await grayPhoto('street');

/** Model-labelled, from head to feet and from left to right. The third stands behind a sign. */
export const PEOPLE = [
  { x: 223, y: 164, width: 53, height: 114 },
  { x: 262, y: 132, width: 54, height: 118 },
  { x: 333, y: 133, width: 43, height: 120 },
  { x: 440, y: 87, width: 39, height: 109 },
  { x: 474, y: 92, width: 38, height: 106 },
  { x: 587, y: 95, width: 39, height: 121 },
];
export const IN_FULL_VIEW = [0, 1, 3, 4, 5];

/** A part of an image, so many times as large. */
export function cut(image, { x, y, ...size }, scale = 1) {
  const part = sharpOf(image).extract({ left: x, top: y, ...size });
  return grayOf(part.resize(Math.round(size.width * scale)));
}

const PAVEMENT = 190;

export const pavement = (width, height) => ({
  data: new Uint8Array(width * height).fill(PAVEMENT),
  width,
  height,
});

/** A dark figure, in which the pavement around it is 255. `lift` gives it lighter clothes. */
export async function walker(height, lift = 0) {
  const figure = await cut(street, { ...PEOPLE[0], x: 222, width: 54 }, height / PEOPLE[0].height);
  const isNeighbour = (i) => i % figure.width > 0.7 * figure.width && i < 0.6 * figure.data.length;
  return {
    ...figure,
    data: figure.data.map((level, i) => (level > 135 || isNeighbour(i) ? 255 : level + lift)),
  };
}

/** Draws a walker with its corner at a point, as far as it fits, and gives its box. */
export function place(image, { data, width, height }, x, y) {
  data.forEach((level, i) => {
    const [u, v] = [x + (i % width), y + Math.floor(i / width)];
    if (level < 255 && u >= 0 && u < image.width) image.data[v * image.width + u] = level;
  });
  return { x, y, width, height };
}

/** Makes the function that copies an image with fresh sensor noise of this deviation. */
export function sensor(deviation) {
  const random = seededRandom(7);
  const noise = () => (random() + random() + random() - 1.5) * 2 * deviation;
  return (image) => ({ ...image, data: new Uint8ClampedArray(image.data).map((level) => level + noise()) });
}
