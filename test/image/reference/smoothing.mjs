// Blurs, and the threshold against a blur. A size is a number or [width, height].
import { makeImage, pixelAt, roundHalfEven } from './basics.mjs';

const sidesOf = (size) => (Array.isArray(size) ? size : [size, size]);
const sumOf = (values) => values.reduce((sum, value) => sum + value, 0);
const ones = (length) => new Array(length).fill(1);

/** Gives `(x, y) =>` the sum about that pixel, with these taps along the rows and down the columns. */
export function weightedSums(image, along, down, border) {
  const weigh = (taps, valueAt) =>
    taps.reduce((sum, tap, i) => sum + tap * valueAt(i - (taps.length >> 1)), 0);
  // Rows go first, so that large windows stay quick to test.
  const data = Float64Array.from(image.data, (_, i) =>
    weigh(along, (u) => pixelAt(image, (i % image.width) + u, Math.floor(i / image.width), border)),
  );
  const rows = { ...image, data };
  return (x, y) => weigh(down, (v) => pixelAt(rows, x, y + v, border));
}

const SMALL_GAUSSIANS = {
  1: [1],
  3: [1, 2, 1],
  5: [1, 4, 6, 4, 1],
  7: [2, 7, 14, 18, 14, 7, 2],
  9: [4, 13, 30, 51, 60, 51, 30, 13, 4],
};

function gaussian(side, sigma) {
  const deviation = sigma || 0.3 * ((side - 1) / 2 - 1) + 0.8;
  const heights =
    (!sigma && SMALL_GAUSSIANS[side]) ||
    ones(side).map((_, i) => Math.exp(-((i - (side - 1) / 2) ** 2) / (2 * deviation ** 2)));
  const area = sumOf(heights);
  return heights.map((height) => height / area);
}

/** In 256ths, so that every sum from an edge towards the centre is rounded to the nearest. */
function inFixedPoint(taps) {
  const upTo = (i) => Math.round(256 * sumOf(taps.slice(0, i)));
  const outer = taps.slice(0, taps.length >> 1).map((_, i) => upTo(i + 1) - upTo(i));
  return [...outer, 256 - 2 * sumOf(outer), ...[...outer].reverse()];
}

export function referenceGaussianBlur(
  image,
  { sigma = 0, size = sigma ? roundHalfEven(6 * sigma + 1) | 1 : 5 } = {},
) {
  const sumAt = weightedSums(
    image,
    ...sidesOf(size).map((side) => inFixedPoint(gaussian(side, sigma))),
    'reflect',
  );
  return makeImage(image.width, image.height, (x, y) => Math.round(sumAt(x, y) / 65536));
}

/** OpenCV divides by a small area in fixed point, which for some even areas rounds up early. */
function boxMean(sum, area) {
  if (area === 1 || area > 256) return roundHalfEven(sum * (1 / area));
  const factor = 2 ** 23 / area;
  const bias = Math.floor(area / 2) + (factor % 1 < 0.5 ? 1 : 0);
  return Math.min(255, Math.floor(((sum + bias) * Math.round(factor)) / 2 ** 23));
}

export function referenceBoxBlur(image, { size = 3 } = {}, border = 'reflect') {
  const [width, height] = sidesOf(size);
  const sumAt = weightedSums(image, ones(width), ones(height), border);
  return makeImage(image.width, image.height, (x, y) => boxMean(sumAt(x, y), width * height));
}

export function referenceMedianBlur(image, { size = 3 } = {}) {
  const reach = size >> 1;
  const window = new Uint8Array(size * size);
  return makeImage(image.width, image.height, (x, y) => {
    for (let i = 0; i < window.length; i++)
      window[i] = pixelAt(image, x - reach + (i % size), y - reach + Math.floor(i / size), 'replicate');
    return window.sort()[window.length >> 1];
  });
}

/** `error` is added to a Gaussian mean before it is rounded. */
export function referenceAdaptiveThreshold(image, options = {}, error = 0) {
  const { size = 11, offset = 2, method = 'gaussian', invert = false } = options;
  const { width, height, data } = image;
  let means;
  if (method === 'mean') means = referenceBoxBlur(image, { size }, 'replicate').data;
  else {
    const meanAt = weightedSums(image, ...sidesOf(size).map((side) => gaussian(side, 0)), 'replicate');
    means = Array.from(data, (_, i) => roundHalfEven(meanAt(i % width, Math.floor(i / width)) + error));
  }
  return makeImage(width, height, (x, y) => {
    const excess = data[y * width + x] - means[y * width + x];
    return (invert ? excess <= -Math.floor(offset) : excess > -Math.ceil(offset)) ? 255 : 0;
  });
}
