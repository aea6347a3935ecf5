// Draws grey targets of the kinds that are hard to tell apart or to find. The same seed gives the same picture.
import qrcode from 'qrcode-generator';
import { seededRandom } from '../../conformance/inputs.mjs';

function blank(width, height, level) {
  return { data: new Uint8Array(width * height).fill(level), width, height };
}

/** Sets each pixel of a box to `shade(u, v)`, unless that is undefined. Both run from 0 to 1 across the box. */
function paint(image, [left, top, width, height], shade) {
  for (let y = Math.max(0, Math.round(top)); y < Math.min(image.height, top + height); y++) {
    for (let x = Math.max(0, Math.round(left)); x < Math.min(image.width, left + width); x++) {
      image.data[y * image.width + x] =
        shade(Math.max(0, x - left) / width, Math.max(0, y - top) / height) ??
        image.data[y * image.width + x];
    }
  }
}

export const pixelAt = ({ data, width, height }, u, v) =>
  data[Math.floor(v * height) * width + Math.floor(u * width)];

/** A line of made-up letters, each of 3×5 blocks. */
function write(image, [left, top, width, height], seed, level = 20) {
  const random = seededRandom(seed);
  for (let x = left; x + 0.6 * height <= left + width; x += 0.8 * height) {
    const blocks = Array.from({ length: 15 }, () => (random() < 0.55 ? level : undefined));
    paint(image, [x, top, 0.6 * height, height], (u, v) =>
      pixelAt({ data: blocks, width: 3, height: 5 }, u, v),
    );
  }
}

/** A card of one series: all share a frame, a heading and small print. `number` is printed in a corner. */
export function card(art, { artHeight = 330, number = 0 } = {}) {
  const image = blank(400, 540, 235);
  paint(image, [6, 6, 388, 528], () => 15);
  paint(image, [13, 13, 374, 514], () => 235);
  write(image, [30, 28, 280, 34], 1);
  write(image, [320, 28, 60, 34], 1000 + number);
  paint(image, [30, 76, 340, artHeight], (u, v) => pixelAt(art, u, v));
  for (let top = artHeight + 90; top < 505; top += 26) write(image, [30, top, 340, 16], top);
  return image;
}

/** Like a QR code of 25 modules: finder and timing patterns, and random data. */
export function code(seed) {
  const random = seededRandom(seed);
  const image = blank(348, 348, 245);
  for (let i = 0; i < 625; i++) {
    const [x, y] = [i % 25, Math.floor(i / 25)];
    const ringOf = (centreX, centreY) => Math.max(Math.abs(x - centreX), Math.abs(y - centreY));
    const ring = Math.min(
      ringOf(3, 3),
      ringOf(21, 3),
      ringOf(3, 21),
      ringOf(18, 18) < 3 ? ringOf(18, 18) + 1 : 9,
    );
    let isDark = x === 6 || y === 6 ? (x + y) % 2 === 0 : random() < 0.5;
    if (ring < 5) isDark = ring !== 2 && ring !== 4;
    if (isDark) paint(image, [24 + 12 * x, 24 + 12 * y, 12, 12], () => 15);
  }
  return image;
}

/** A real QR code, in a white margin of so many modules. */
export function qrCode(text, { level = 'M', margin = 4 } = {}) {
  const modules = qrcode(0, level);
  modules.addData(text);
  modules.make();
  const count = modules.getModuleCount();
  const image = blank(10 * (count + 2 * margin), 10 * (count + 2 * margin), 245);
  paint(image, [10 * margin, 10 * margin, 10 * count, 10 * count], (u, v) =>
    modules.isDark(Math.floor(v * count + 1e-6), Math.floor(u * count + 1e-6)) ? 15 : undefined,
  );
  return image;
}

/** A copy in which each pixel is `shade(u, v)`, unless that is undefined. */
export function repainted(image, shade) {
  const copy = { ...image, data: image.data.slice() };
  paint(copy, [0, 0, image.width, image.height], shade);
  return copy;
}

const SHAPES = [
  () => true,
  (u, v) => Math.hypot(u - 0.5, v - 0.5) < 0.5,
  (u, v) => Math.abs(u - 0.5) < v / 2,
  (u, v) => u > v,
];

function scatter(image, random, count, [least, most], level) {
  for (let i = 0; i < count; i++) {
    const [width, height] = [0, 1].map(() => least + (most - least) * random() ** 2);
    const [left, top] = [(image.width - width - 40) * random(), (image.height - height - 40) * random()];
    const [isInside, shade] = [SHAPES[i % SHAPES.length], level(i)];
    paint(image, [20 + left, 20 + top, width, height], (u, v) => (isInside(u, v) ? shade : undefined));
  }
}

/** A few flat shapes and a short word, on white. */
export function logo(seed) {
  const image = blank(400, 300, 250);
  const top = { ...image, height: 220 };
  scatter(top, seededRandom(seed), 4, [80, 170], (i) => 30 + 45 * i);
  write(image, [90, 220, 220, 50], seed);
  return image;
}

/** Shapes of all sizes and a title. */
export function poster(seed) {
  const random = seededRandom(seed);
  const image = blank(400, 300, 60 + 140 * random());
  scatter(image, random, 30, [40, 200], () => 255 * random());
  scatter(image, random, 150, [6, 50], () => 255 * random());
  write(image, [40, 30 + 200 * random(), 320, 30], seed, 255 * (seed % 2));
  return image;
}

/** The sleeve of a film: art to its very edge, which may be dark, with a title and small print on it. */
export function sleeve(art, seed) {
  const random = seededRandom(seed);
  const [image, gamma] = [blank(300, 420, 0), 2 ** (2 * random() - 0.5)];
  paint(image, [0, 0, 300, 420], (u, v) => 255 * (pixelAt(art, 0.6 * u, v) / 255) ** gamma);
  const ink = random() < 0.6 ? 235 : 20;
  write(image, [25, 20 + 60 * random(), 250, 20 + 25 * random()], seed, ink);
  for (const top of [365, 380, 395]) write(image, [40, top, 220, 9], seed + top, ink);
  return image;
}
