// The photo's colours along short lines across a page's sides, and the chance that the page begins at each place.
import { PROBE_PLACES, PROBE_STEPS } from '../../../cpp/built/interface';
import type { Heap } from '../../backends/wasm/heap';
import { clamp } from '../../base/numbers';
import { displayedPixel, type Pixels } from '../../base/pixels';
import type { Line } from './lines';
import { judgeProbes } from './wasm';
import { EDGE_WEIGHTS } from './weights/edge';

export const PROBES = 12;
/** The edge is sought this many steps to either side. */
export const REACH = (PROBE_PLACES - 1) / 2;
// Each step averages this many pixels along the side.
const TAPS = 8;

export interface Probe {
  /** How far it lies from the middle of its side. */
  along: number;
  /** For each place from `-REACH` to `REACH` steps inward. They add up to 1. */
  chances: Float32Array;
  /** The size of the change of colour at each place. */
  changes: Float32Array;
}

export const alongOf = (length: number, probe: number): number => length * ((probe + 1) / (PROBES + 1) - 0.5);

/**
 * The mean red, green and blue of each step of each probe of each side. This is script because the pixels are the
 * caller's, and copying those around a probe into the heap would touch many more than are read.
 */
export function readProbes(pixels: Pixels, sides: (Line & { length: number })[], step: number): Float32Array {
  const { width, height, stride, channels } = pixels;
  const colours = new Float32Array(sides.length * PROBES * PROBE_STEPS * 3);
  for (let probe = 0; probe < sides.length * PROBES; probe++) {
    const { x, y, dx, dy, length } = sides[Math.floor(probe / PROBES)];
    const start = 3 * PROBE_STEPS * probe;
    for (let tap = 0; tap < TAPS; tap++) {
      // The taps are staggered over one step, so that their mean interpolates between pixels.
      const aside = ((((tap * 3) % TAPS) + 0.5) / TAPS - PROBE_STEPS / 2) * step;
      const t = alongOf(length, probe % PROBES) + (tap - (TAPS - 1) / 2) * step;
      let u = x + t * dx - aside * dy + 0.5;
      let v = y + t * dy + aside * dx + 0.5;
      for (let i = start; i < start + 3 * PROBE_STEPS; i += 3, u -= step * dy, v += step * dx) {
        const column = clamp(u | 0, 0, width - 1);
        const row = clamp(v | 0, 0, height - 1);
        const pixel = displayedPixel(pixels, row * stride + column * channels);
        colours[i] += (pixel & 255) * (1 / TAPS);
        colours[i + 1] += ((pixel >> 8) & 255) * (1 / TAPS);
        colours[i + 2] += ((pixel >> 16) & 255) * (1 / TAPS);
      }
    }
  }
  return colours;
}

/** The probes of each side. `pixels` may be a view of the heap: all are read before anything is allocated. */
export function probeSides(
  heap: Heap,
  pixels: Pixels,
  sides: (Line & { length: number })[],
  step: number,
): Probe[][] {
  const { chances, changes } = judgeProbes(heap, readProbes(pixels, sides, step), EDGE_WEIGHTS);
  return sides.map(({ length }, side) =>
    Array.from({ length: PROBES }, (_, probe) => {
      const start = (side * PROBES + probe) * PROBE_PLACES;
      const ofProbe = (all: Float32Array): Float32Array => all.subarray(start, start + PROBE_PLACES);
      return { along: alongOf(length, probe), chances: ofProbe(chances), changes: ofProbe(changes) };
    }),
  );
}
