// Makes many faces of one: studio portraits are sharp, frontal and evenly lit, and faces in snapshots are not.
import { importSource } from './source.mjs';

const { blankImage } = await importSource('ops/detect/sampler');

let state = 1;
export const uniform = (low = 0, high = 1) =>
  low + ((high - low) * ((state = (Math.imul(state, 1664525) + 1013904223) | 0) >>> 0)) / 2 ** 32;
export const normal = (deviation) => 2 * deviation * (uniform() + uniform() + uniform() - 1.5);
export const pick = (list) => list[Math.floor(uniform(0, list.length))];
export const chance = (probability) => uniform() < probability;

/** A crop is this many faces wide. */
export const CROP = 2;

export function mirror({ data, width, height }) {
  const flipped = data.slice();
  for (let y = 0; y < height; y++) flipped.subarray(y * width, (y + 1) * width).reverse();
  return { data: flipped, width, height };
}

function pixelAt({ data, width }, u, v) {
  const x = clamp(u / CROP + 0.5) * (width - 1.001);
  const y = clamp(v / CROP + 0.5) * (width - 1.001);
  const at = (y | 0) * width + (x | 0);
  const above = data[at] + (data[at + 1] - data[at]) * (x - (x | 0));
  const below = data[at + width] + (data[at + width + 1] - data[at + width]) * (x - (x | 0));
  return above + (below - above) * (y - (y | 0));
}

const clamp = (value) => Math.max(0, Math.min(1, value));

/**
 * `crop` and `other` are square crops about upright faces, and `scene` is one without. The result is a crop of
 * the same extent, with the face `side` pixels wide. Coordinates here are in face widths from its centre.
 */
export function varyFace(crop, other, scene, side) {
  const size = Math.round(CROP * side);
  const result = blankImage({ width: size, height: size });
  const [flip, stretch] = [pick([-1, 1]), 1 + normal(0.05)];
  // Turning the head moves its middle, and the nose most, against its outline.
  const [yaw, pitch] = [normal(0.05), normal(0.035)];
  const blend = chance(0.25) ? uniform(0.2, 0.5) : 0;
  const outline = chance(0.4) ? uniform(0.42, 0.6) : Infinity;
  const skin = chance(0.15) ? uniform(0.4, 0.8) : 1;
  const light = [normal(0.45), normal(0.3), chance(0.3) ? normal(0.35) : 0];
  const cover = chance(0.2) && [normal(0.3), pick([-0.45, -0.35, 0.4, 0.5]), uniform(0.12, 0.3)];
  const [gamma, contrast, noise] = [Math.exp(normal(0.35)), uniform(0.4, 1.15), uniform(0, 1.7) ** 2];
  for (let y = 0, at = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const u = (x / (size - 1) - 0.5) * CROP;
      const v = (y / (size - 1) - 0.5) * CROP;
      const depth =
        clamp(1 - (u * u + (v * v) / 1.6) / 0.2) + 0.6 * clamp(1 - (u * u + (v - 0.08) ** 2) / 0.03);
      const fromU = flip * (u * stretch + yaw * (depth - 0.8));
      const fromV = v / stretch + pitch * (depth - 0.8);
      let value = pixelAt(crop, fromU, fromV);
      if (blend) value += blend * (pixelAt(other, fromU, fromV) - value);
      const radius = Math.sqrt(u * u + (v * v) / 1.6);
      value *= skin + (1 - skin) * clamp((radius - 0.38) * 10);
      value *= Math.max(0.15, 1 + light[0] * u + light[1] * v + light[2] * Math.max(-1, Math.min(1, 12 * u)));
      const covered = cover ? clamp((cover[2] - Math.hypot((u - cover[0]) / 1.5, v - cover[1])) * 30) : 0;
      const hidden = Math.max(covered, clamp((radius - outline) * 20));
      if (hidden) value += hidden * (pixelAt(scene, u, v) - value);
      result.data[at++] = 255 * clamp(contrast * (value / 255) ** gamma + normal(noise) / 255);
    }
  }
  return result;
}
