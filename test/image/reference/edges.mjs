// Derivatives, and Canny's edges.
import { makeImage, pixelAt, roundHalfEven } from './basics.mjs';
import { weightedSums } from './smoothing.mjs';

/** For each size: the taps that smooth, and those of the first and second derivative. */
const TAPS = {
  1: [[1], [-1, 0, 1], [1, -2, 1]],
  3: [
    [1, 2, 1],
    [-1, 0, 1],
    [1, -2, 1],
  ],
  5: [
    [1, 4, 6, 4, 1],
    [-1, -2, 0, 2, 1],
    [1, 0, -2, 0, 1],
  ],
  7: [
    [1, 6, 15, 20, 15, 6, 1],
    [-1, -4, -5, 0, 5, 4, 1],
    [1, 2, -1, -4, -1, 2, 1],
  ],
};

/** `(x, y) =>` the derivative along x, and the same along y. */
export function derivatives(image, size, order, border) {
  const [smooth, derive] = [TAPS[size][0], TAPS[size][order]];
  return [weightedSums(image, derive, smooth, border), weightedSums(image, smooth, derive, border)];
}

const sizeOf = (value) => Math.min(Math.abs(value), 255);

export function referenceSobel(image, { size = 3, axis = 'both' } = {}) {
  const both = derivatives(image, size, 1, 'reflect');
  return makeImage(image.width, image.height, (x, y) => {
    const [alongX, alongY] = both.map((at) => sizeOf(at(x, y)));
    return { x: alongX, y: alongY, both: roundHalfEven((alongX + alongY) / 2) }[axis];
  });
}

export function referenceLaplacian(image, { size = 3 } = {}) {
  const [alongX, alongY] = derivatives(image, size, 2, 'reflect');
  return makeImage(image.width, image.height, (x, y) => sizeOf(alongX(x, y) + alongY(x, y)));
}

export function referenceCanny(image, { low = 50, high = 150 } = {}) {
  const { width, height } = image;
  const [dxAt, dyAt] = derivatives(image, 3, 1, 'replicate');
  const everyPixel = (valueAt) => Array.from(image.data, (_, i) => valueAt(i % width, Math.floor(i / width)));
  const magnitudes = {
    width,
    height,
    data: everyPixel((x, y) => Math.abs(dxAt(x, y)) + Math.abs(dyAt(x, y))),
  };
  const tangent = 13573 / 32768;
  const peaks = everyPixel((x, y) => {
    const at = (u, v) => pixelAt(magnitudes, x + u, y + v, 'constant');
    const [dx, dy, own] = [dxAt(x, y), dyAt(x, y), at(0, 0)];
    if (Math.abs(dy) < tangent * Math.abs(dx)) return own > at(-1, 0) && own >= at(1, 0) ? own : 0;
    if (Math.abs(dy) > (tangent + 2) * Math.abs(dx)) return own > at(0, -1) && own >= at(0, 1) ? own : 0;
    const lean = Math.sign(dx * dy);
    return own > at(-lean, -1) && own > at(lean, 1) ? own : 0;
  });

  const edges = new Set(peaks.flatMap((peak, i) => (peak > Math.max(low, high) ? [i] : [])));
  // The loop also visits what is added during it.
  for (const i of edges) {
    for (const u of [-1, 0, 1].filter((step) => (i % width) + step >= 0 && (i % width) + step < width))
      for (const v of [-1, 0, 1])
        if (peaks[i + v * width + u] > Math.min(low, high)) edges.add(i + v * width + u);
  }
  return makeImage(width, height, (x, y) => (edges.has(y * width + x) ? 255 : 0));
}
