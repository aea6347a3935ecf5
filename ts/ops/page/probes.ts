// The source's colours along short lines across a page's sides, and the cues in them that tell where the page begins.
import type { Point } from '../../base/matrix';
import { clamp } from '../../base/numbers';
import { displayedPixel, type Pixels } from '../../base/pixels';
import { lineBetween, type Line } from './lines';
import { soften } from './network';
import {
  DARK,
  NEUTRAL,
  quantile,
  ringOf,
  samplerOf,
  tintBetween,
  tintOf,
  type Sample,
  type Tint,
} from './samples';
import { toPhoto, type Thumbnail } from './thumbnail';

export const PROBES = 12;
/** The edge is sought this many steps to either side. A step is half a pixel of the thumbnail. */
export const REACH = 11;
// The cues of a place look this many steps farther.
const WINDOW = 4;
const LENGTH = 2 * (REACH + WINDOW) + 1;
// Each step averages this many pixels along the side.
const TAPS = 8;
// The page's colour is read this many of the thumbnail's pixels within a side.
const PAPER_INSET = 3;
const CUES = 26;

export interface Probe {
  /** How far it lies from the middle of its side. */
  along: number;
  /** For each place from `-REACH` to `REACH` steps inward, what was made of its cues. */
  odds: number[];
  /** The size of the change of colour at each place. */
  changes: number[];
}

/** Fills `colours` with the mean red, green and blue of each step, plus `DARK`. */
function readAcross(
  pixels: Pixels,
  { x, y, dx, dy }: Line,
  along: number,
  step: number,
  colours: Float32Array,
): void {
  const { width, height, stride, channels } = pixels;
  colours.fill(DARK);
  for (let tap = 0; tap < TAPS; tap++) {
    // The taps are staggered over one step, so that their mean interpolates between pixels.
    const aside = ((((tap * 3) % TAPS) + 0.5) / TAPS - LENGTH / 2) * step;
    const t = along + (tap - (TAPS - 1) / 2) * step;
    let u = x + t * dx - aside * dy + 0.5;
    let v = y + t * dy + aside * dx + 0.5;
    for (let i = 0; i < 3 * LENGTH; i += 3, u -= step * dy, v += step * dx) {
      const column = clamp(u | 0, 0, width - 1);
      const row = clamp(v | 0, 0, height - 1);
      const pixel = displayedPixel(pixels, row * stride + column * channels);
      colours[i] += (pixel & 255) * (1 / TAPS);
      colours[i + 1] += ((pixel >> 8) & 255) * (1 / TAPS);
      colours[i + 2] += ((pixel >> 16) & 255) * (1 / TAPS);
    }
  }
}

/** `page` is the colour of the whole margin, and `paper` that beside this probe. The arrays are scratch. */
function judge(
  colours: Float32Array,
  page: Tint & { level: number },
  paper: Sample,
  [cues, rises, fades, shades, stains]: Float32Array[],
  oddsOf: (cues: Float32Array) => number,
): Omit<Probe, 'along'> {
  for (let i = 0, lastLevel = 0, lastTint = 0; i < LENGTH; i++) {
    const red = colours[3 * i];
    const green = colours[3 * i + 1];
    const blue = colours[3 * i + 2];
    // JPEG keeps this mix of the colours sharp.
    const level = Math.log(0.3 * red + 0.6 * green + 0.1 * blue);
    const tint =
      Math.abs(Math.log(red / blue) - page.warmth) +
      Math.abs(Math.log((green * green) / (red * blue)) / 2 - page.green);
    // How light and how unlike the page a step is, and how both have changed since the step before.
    shades[i] = soften(level - paper.level - paper.green / 4 - paper.warmth / 10, 0.15);
    stains[i] = soften(tint, 0.1);
    rises[i] = soften(level - lastLevel, 0.05);
    fades[i] = soften(lastTint - tint, 0.03);
    lastLevel = level;
    lastTint = tint;
  }
  // A coloured card or a band along an edge reads differently from white paper.
  cues[0] = 1;
  cues[1] = soften(tintBetween(page, NEUTRAL), 0.3);
  cues[2] = soften(tintBetween(page, paper), 0.2);
  cues[3] = soften(paper.level - page.level, 0.3);
  // A printed rule has paper and another edge outside it.
  cues[4] = 1;
  cues[5] = 0;
  const odds = [];
  const changes = [];
  for (let at = WINDOW; at < LENGTH - WINDOW; at++) {
    cues[4] = Math.min(cues[4], stains[at - 2] + Math.abs(shades[at - 2]) / 2);
    cues[5] = Math.max(0.9 * cues[5], Math.abs(rises[at - 2]));
    for (let i = 0; i < 4; i++) {
      const far = at + 2 * i - (i < 2 ? 4 : 2);
      cues[6 + i] = rises[at - 3 + i];
      cues[10 + i] = rises[at + 1 + i];
      cues[14 + i] = fades[at - 1 + i];
      cues[18 + i] = shades[far];
      cues[22 + i] = stains[far];
    }
    odds.push(oddsOf(cues));
    let change = 0;
    for (let i = 3 * at; i < 3 * at + 3; i++) change += (colours[i + 3] - colours[i - 3]) ** 2;
    changes.push(Math.sqrt(change));
  }
  return { odds, changes };
}

/** Probes each side of `corners`, which are in the thumbnail. The sides are in `pixels`, about their middles. */
export function probeSides(
  pixels: Pixels,
  thumbnail: Thumbnail,
  corners: Point[],
  oddsOf: (cues: Float32Array) => number,
): { side: Line; probes: Probe[] }[] {
  const ring = ringOf(samplerOf(thumbnail), corners, -PAPER_INSET, PROBES);
  const page = { ...tintOf(ring), level: quantile(ring, (each) => each.level, 0.5) };
  const colours = new Float32Array(3 * LENGTH);
  const scratch = [CUES, LENGTH, LENGTH, LENGTH, LENGTH].map((length) => new Float32Array(length));
  return corners.map((corner, i) => {
    const side = lineBetween(toPhoto(thumbnail, corner), toPhoto(thumbnail, corners[(i + 1) % 4]));
    const probes = ring.slice(i * PROBES, (i + 1) * PROBES).map((paper, k) => {
      const along = side.length * ((k + 1) / (PROBES + 1) - 0.5);
      readAcross(pixels, side, along, thumbnail.factor / 2, colours);
      return { along, ...judge(colours, page, paper, scratch, oddsOf) };
    });
    return { side, probes };
  });
}
