// One linear equation for each pixel of a small target: its grey level, as a sum of the miniature's channels.
import type { Matrix } from '../../base/matrix';
import type { Agreement } from './agreement';
import { CHANNELS, type Miniature } from './miniature';
import type { Overlay } from './overlay';
import { PRODUCT_COLUMNS } from './wasm';

// The first eight terms are the homography's, and the next is the gain.
export const GAIN = 8;
// This term and the next are the blur along each axis.
export const BLUR = 12;
export const TERMS = PRODUCT_COLUMNS - 1;
// The sums have single precision, so grey levels and places are measured from their middles.
const MID_GREY = 128;
// Keeps the term that divides by the grey level finite in black.
const DARKEST = 20;

/** The last step's coefficients, and how far from them a pixel may be. */
export interface Step {
  fit: number[];
  limit: number;
}

/** The overlay's pixels, by number, onto which `m` maps the miniature's spots, and where the target is not hidden. */
export function pixelsUnder(
  { spots, width }: Miniature,
  m: Matrix,
  { part, toSource }: Overlay,
  explains: Agreement['explains'],
): number[] {
  const isTaken = new Uint8Array(part.width * part.height);
  const pixels: number[] = [];
  for (const spot of spots) {
    const v = (spot / width) | 0;
    const u = spot - v * width;
    const scale = 1 / (m[6] * u + m[7] * v + m[8]);
    const x = Math.floor((m[0] * u + m[1] * v + m[2]) * scale + 0.5);
    const y = Math.floor((m[3] * u + m[4] * v + m[5]) * scale + 0.5);
    const at = (y * part.width + x) | 0;
    if (x < 0 || y < 0 || x >= part.width || y >= part.height || isTaken[at]) continue;
    isTaken[at] = 1;
    if (explains(toSource[0] * x + toSource[2], toSource[4] * y + toSource[5])) pixels.push(at);
  }
  return pixels;
}

/**
 * A row holds a pixel's terms, and what they should add up to. `m` maps the pixels to the samples, and `toPlane` those
 * to the target's plane. Returns the number of rows.
 */
export function fillRows(
  rows: Float32Array,
  pixels: number[],
  { seen, part }: Overlay,
  { samples, width, height }: Miniature,
  m: Matrix,
  toPlane: Matrix,
  last?: Step,
): number {
  let end = 0;
  const t = new Float64Array(CHANNELS);
  for (const pixel of pixels) {
    const row = (pixel / part.width) | 0;
    const column = pixel - row * part.width;
    const scale = 1 / (m[6] * column + m[7] * row + m[8]);
    const u = (m[0] * column + m[1] * row + m[2]) * scale;
    const v = (m[3] * column + m[4] * row + m[5]) * scale;
    if (!(u >= 0 && v >= 0 && u < width - 1 && v < height - 1)) continue;
    const right = u - (u | 0);
    const down = v - (v | 0);
    const corner = CHANNELS * ((v | 0) * width + (u | 0));
    for (let i = 0; i < CHANNELS; i++) {
      const at = corner + i;
      const below = at + CHANNELS * width;
      const upper = samples[at] + (samples[at + CHANNELS] - samples[at]) * right;
      t[i] = upper + (samples[below] + (samples[below + CHANNELS] - samples[below]) * right - upper) * down;
    }
    // Interpolation blurs more between samples than at them.
    const grey = t[0] - (right * (1 - right) * t[3] + down * (1 - down) * t[4]) / 8;
    const x = toPlane[0] * u + toPlane[2];
    const y = toPlane[4] * v + toPlane[5];
    const alongX = t[1] / toPlane[0];
    const alongY = t[2] / toPlane[4];
    const outward = -alongX * x - alongY * y;
    rows[end] = alongX * x;
    rows[end + 1] = alongX * y;
    rows[end + 2] = alongX;
    rows[end + 3] = alongY * x;
    rows[end + 4] = alongY * y;
    rows[end + 5] = alongY;
    rows[end + 6] = outward * x;
    rows[end + 7] = outward * y;
    // The light: its gain, the slope of that, and its bias.
    rows[end + 8] = grey - MID_GREY;
    rows[end + 9] = grey * x;
    rows[end + 10] = grey * y;
    rows[end + 11] = 1;
    // Blur and sharpening.
    rows[end + 12] = t[3];
    rows[end + 13] = t[4];
    rows[end + 14] = t[5];
    rows[end + 15] = t[6];
    // The gamma, within the miniature's blur and beyond it, and the tone curve.
    rows[end + 16] = t[7];
    rows[end + 17] = (t[1] * t[1] + t[2] * t[2]) / (grey + DARKEST);
    rows[end + 18] = (grey - MID_GREY) ** 2 / MID_GREY;
    let residual = (rows[end + TERMS] = seen[pixel] - grey);
    if (last) for (let i = GAIN; i < TERMS; i++) residual -= rows[end + i] * last.fit[i];
    if (!last || Math.abs(residual) < last.limit) end += PRODUCT_COLUMNS;
  }
  return end / PRODUCT_COLUMNS;
}
