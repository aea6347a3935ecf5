// Box reduction, morphology and sampling on a lattice, slowly and obviously.
import { pixelAt } from './basics.mjs';

export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

export function paint(width, height, levelAt, Type = Uint8Array) {
  return {
    data: new Type(width * height).map((_, i) => levelAt(i % width, Math.floor(i / width))),
    width,
    height,
  };
}

/** The border is replicated. */
export const at = (image, x, y) => pixelAt(image, x, y, 'replicate');

/** A plane for each colour of raw pixels that have a `stride` and `channels`. */
export function referenceBoxReduce(
  { data, width, height, channels, stride },
  factor,
  { rowsPerCell = factor, margin = 0 },
) {
  const [columns, rows] = [Math.floor(width / factor), Math.floor(height / factor)];
  const mean = (x, y, channel) => {
    const [left, top] = [clamp(x - margin, 0, columns - 1) * factor, clamp(y - margin, 0, rows - 1) * factor];
    let sum = 0;
    const count = Math.min(factor, rowsPerCell);
    for (let k = 0; k < count; k++) {
      const j = top + Math.floor(((k + 0.5) * factor) / count);
      for (let i = left; i < left + factor; i++) sum += data[j * stride + i * channels + channel];
    }
    return Math.round(sum / (factor * count));
  };
  return Array.from({ length: Math.min(channels, 3) }, (_, channel) =>
    paint(columns + 2 * margin, rows + 2 * margin, (x, y) => {
      const alpha = channels === 4 ? mean(x, y, 3) : 255;
      return 255 - Math.round(((255 - mean(x, y, channel)) * alpha) / 255);
    }),
  );
}

/** `extreme` is `Math.min` to erode, and `Math.max` to dilate. */
export function referenceMorphology(image, radius, extreme) {
  return paint(image.width, image.height, (x, y) => {
    let level = at(image, x, y);
    for (let j = -radius; j <= radius; j++) {
      for (let i = -radius; i <= radius; i++) level = extreme(level, at(image, x + i, y + j));
    }
    return level;
  });
}

function blend(image, x, y, across, down) {
  const row = (j) => (1 - across) * at(image, x, j) + across * at(image, x + 1, j);
  return Math.round((1 - down) * row(y) + down * row(y + 1));
}

export function referenceLattice(image, lattice, size) {
  if (lattice.level > 0) {
    const half = paint(Math.ceil(image.width / 2), Math.ceil(image.height / 2), (x, y) =>
      blend(image, 2 * x, 2 * y, 0.5, 0.5),
    );
    return referenceLattice(half, { ...lattice, level: lattice.level - 1 }, size);
  }
  return paint(size.width, size.height, (column, row) => {
    const x = Math.floor((lattice.startX + column * lattice.acrossX + row * lattice.downX) / 16) / 256;
    const y = Math.floor((lattice.startY + column * lattice.acrossY + row * lattice.downY) / 16) / 256;
    return blend(image, Math.floor(x), Math.floor(y), x - Math.floor(x), y - Math.floor(y));
  });
}

/** The planes, one below the other. */
export function stacked(planes) {
  const { width, height } = planes[0];
  return {
    data: Uint8Array.from(planes.flatMap(({ data }) => [...data])),
    width,
    height: planes.length * height,
  };
}
