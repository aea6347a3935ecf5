// Filters of single pixels, and of their histograms.
import { makeImage, pixelAt, roundHalfEven } from './basics.mjs';

const single = Math.fround;
const saturate = (value) => Math.min(255, Math.max(0, roundHalfEven(value)));

/** `level` gets the pixel at one place of each image. */
export const mapPixels = (images, level) =>
  makeImage(images[0].width, images[0].height, (x, y) =>
    saturate(level(...images.map((image) => pixelAt(image, x, y)))),
  );

export const OPERATIONS = {
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  difference: (a, b) => Math.abs(a - b),
  multiply: (a, b, scale) => single(single(single(scale) * a) * b),
  divide: (a, b, scale) => (b === 0 ? 0 : single(single(single(scale) * a) / b)),
  min: (a, b) => Math.min(a, b),
  max: (a, b) => Math.max(a, b),
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
};

export const mix = (a, b, weight) => single(single(a * single(1 - weight)) + single(b * single(weight)));

function hsv(r, g, b) {
  const value = Math.max(r, g, b);
  const chroma = value - Math.min(r, g, b);
  const ratio = (above, scale, below) =>
    below && Math.round((above * Math.round((4096 * scale) / below)) / 4096);
  const sixths = [g - b, b - r + 2 * chroma, r - g + 4 * chroma][[r, g, b].indexOf(value)];
  return [(ratio(sixths, 30, chroma) + 180) % 180, ratio(chroma, 255, value), value];
}

const TO_XYZ = [
  [0.412453, 0.35758, 0.180423].map((weight) => weight / 0.950456),
  [0.212671, 0.71516, 0.072169],
  [0.019334, 0.119193, 0.950227].map((weight) => weight / 1.088754),
];

function lab(...levels) {
  const linear = levels
    .map((level) => level / 255)
    .map((v) => Math.round(2040 * (v > 0.04045 ? ((v + 0.055) / 1.055) ** 2.4 : v / 12.92)));
  const [x, y, z] = TO_XYZ.map((weights) => {
    const step = Math.round(
      weights.reduce((sum, weight, i) => sum + Math.round(4096 * weight) * linear[i], 0) / 4096,
    );
    const v = step / 2040;
    const root =
      32768 *
      (v > (6 / 29) ** 3 ? Math.cbrt(single(single(1 / 2040) * step)) : v / (3 * (6 / 29) ** 2) + 4 / 29);
    // OpenCV's root is cut off at single precision.
    return roundHalfEven(Math.floor(root * 1024) / 1024) / 32768;
  });
  return [296 * y - 1336934 / 32768, 500 * (x - y) + 128, 200 * (y - z) + 128].map(Math.round);
}

export const SPACES = { rgb: (...levels) => levels, hsv, lab };
export const CHANNELS = {
  rgb: ['red', 'green', 'blue'],
  hsv: ['hue', 'saturation', 'value'],
  lab: ['lightness', 'a', 'b'],
};

/** Every level whose two classes have the most variance between them, but for rounding. */
export function otsuLevels({ data }) {
  const counts = Array(256).fill(0);
  for (const level of data) counts[level]++;
  const sum = data.reduce((all, level) => all + level, 0);
  let [dark, darkSum] = [0, 0];
  const variances = counts.map((count, level) => {
    [dark, darkSum] = [dark + count, darkSum + level * count];
    const bright = data.length - dark;
    return dark * bright && dark * bright * (darkSum / dark - (sum - darkSum) / bright) ** 2;
  });
  const most = Math.max(...variances);
  return most === 0
    ? [0]
    : [...variances.keys()].filter((level) => counts[level] && variances[level] > most * (1 - 1e-9));
}

export function referenceClahe(image, { clip, tiles: [columns, rows] }) {
  const fits = image.width % columns === 0 && image.height % rows === 0;
  const tileSide = (side, count) => (fits ? side : side + count - (side % count)) / count;
  const [width, height] = [tileSide(image.width, columns), tileSide(image.height, rows)];
  const curves = Array.from({ length: columns * rows }, (_, tile) => {
    const [left, top] = [(tile % columns) * width, Math.floor(tile / columns) * height];
    const limit = clip === 0 ? Infinity : Math.max(1, Math.floor((clip * width * height) / 256));
    const counts = Array(256).fill(0);
    let excess = 0;
    for (const level of makeImage(width, height, (x, y) => pixelAt(image, left + x, top + y)).data) {
      if (counts[level] < limit) counts[level]++;
      else excess++;
    }
    const rest = excess % 256;
    for (let i = 0; i < rest; i++) counts[i * Math.floor(256 / rest)]++;
    let sum = 0;
    return counts.map((count) =>
      saturate(single((sum += count + (excess >> 8)) * single(255 / (width * height)))),
    );
  });
  const between = (pixel, side, count, valueAt) => {
    const position = single(single(pixel * single(1 / side)) - 0.5);
    const before = Math.floor(position);
    return mix(
      valueAt(Math.max(before, 0)),
      valueAt(Math.min(before + 1, count - 1)),
      single(position - before),
    );
  };
  return makeImage(image.width, image.height, (x, y) =>
    saturate(
      between(y, height, rows, (row) =>
        between(x, width, columns, (column) => curves[row * columns + column][pixelAt(image, x, y)]),
      ),
    ),
  );
}
