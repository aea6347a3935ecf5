// The source's colours along short lines across a page's sides, and the cues in them that tell where the page begins.
import { PROBE_PLACES, PROBE_STEPS, type ProbeContext } from '../../../cpp/built/interface';
import type { Heap } from '../../backends/wasm/heap';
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
import { judgeProbe } from './wasm';

export const PROBES = 12;
/** The edge is sought this many steps to either side. A step is half a pixel of the thumbnail. */
export const REACH = (PROBE_PLACES - 1) / 2;
// Each step averages this many pixels along the side.
const TAPS = 8;
// The page's colour is read this many of the thumbnail's pixels within a side.
const PAPER_INSET = 3;

export interface Probe {
  /** How far it lies from the middle of its side. */
  along: number;
  /** For each place from `-REACH` to `REACH` steps inward, what was made of its cues. */
  odds: number[];
  /** The size of the change of colour at each place. */
  changes: Float32Array;
}

/**
 * The mean red, green and blue of each step, plus `DARK`. This is script because the pixels are the caller's, and
 * copying those around a probe into the heap would touch many more than are read.
 */
function readAcross(pixels: Pixels, { x, y, dx, dy }: Line, along: number, step: number): Float32Array {
  const { width, height, stride, channels } = pixels;
  const colours = new Float32Array(3 * PROBE_STEPS).fill(DARK);
  for (let tap = 0; tap < TAPS; tap++) {
    // The taps are staggered over one step, so that their mean interpolates between pixels.
    const aside = ((((tap * 3) % TAPS) + 0.5) / TAPS - PROBE_STEPS / 2) * step;
    const t = along + (tap - (TAPS - 1) / 2) * step;
    let u = x + t * dx - aside * dy + 0.5;
    let v = y + t * dy + aside * dx + 0.5;
    for (let i = 0; i < 3 * PROBE_STEPS; i += 3, u -= step * dy, v += step * dx) {
      const column = clamp(u | 0, 0, width - 1);
      const row = clamp(v | 0, 0, height - 1);
      const pixel = displayedPixel(pixels, row * stride + column * channels);
      colours[i] += (pixel & 255) * (1 / TAPS);
      colours[i + 1] += ((pixel >> 8) & 255) * (1 / TAPS);
      colours[i + 2] += ((pixel >> 16) & 255) * (1 / TAPS);
    }
  }
  return colours;
}

/** `page` is the colour of the whole margin, and `paper` that beside one probe. */
function contextOf(page: Tint & { level: number }, paper: Sample): ProbeContext {
  return {
    warmth: page.warmth,
    green: page.green,
    level: paper.level + paper.green / 4 + paper.warmth / 10,
    // After the bias come three cues that tell a coloured card, or a band along an edge, from white paper.
    common: [
      1,
      soften(tintBetween(page, NEUTRAL), 0.3),
      soften(tintBetween(page, paper), 0.2),
      soften(paper.level - page.level, 0.3),
    ],
  };
}

/** Probes each side of `corners`, which are in the thumbnail. The sides are in `pixels`, about their middles. */
export function probeSides(
  heap: Heap,
  pixels: Pixels,
  thumbnail: Thumbnail,
  corners: Point[],
  oddsOf: (cues: Float32Array) => number,
): { side: Line; probes: Probe[] }[] {
  const ring = ringOf(samplerOf(thumbnail), corners, -PAPER_INSET, PROBES);
  const page = { ...tintOf(ring), level: quantile(ring, (each) => each.level, 0.5) };
  const sides = corners.map((corner, i) =>
    lineBetween(toPhoto(thumbnail, corner), toPhoto(thumbnail, corners[(i + 1) % 4])),
  );
  // All are read before anything is allocated in the heap, since `pixels` may be a view of it.
  const probes = ring.map((paper, i) => {
    const side = sides[Math.floor(i / PROBES)];
    const along = side.length * (((i % PROBES) + 1) / (PROBES + 1) - 0.5);
    return { paper, along, colours: readAcross(pixels, side, along, thumbnail.factor / 2) };
  });
  const judged = probes.map(({ paper, along, colours }) => ({
    along,
    ...judgeProbe(heap, colours, contextOf(page, paper), oddsOf),
  }));
  return sides.map((side, i) => ({ side, probes: judged.slice(i * PROBES, (i + 1) * PROBES) }));
}
