// Moves the sides of a page onto its edges in the source's own pixels, by iteratively reweighted least squares.
import type { Point } from '../../base/matrix';
import { displayedPixel, type Pixels } from '../../base/pixels';
import { cornersWhere, pointOn, type Line } from './lines';
import { indexAt, toPhoto, type Thumbnail } from './thumbnail';

const PROBES = 32;
// Each probe has this many steps to either side, and averages this many pixels along the side at each.
const REACH = 9;
const TAPS = 6;
// The share of a side that is probed. Its ends are left out, since corners may be rounded.
const SPAN = 0.88;
// A change that is steeper than this is no more likely to be the page's edge.
const FULL_CHANGE = 0.6;
// On the way into a page that is the brighter, a probe falls by at most this share of the contrast in a step.
const MAX_FALL = 0.1;
// Page and ground are compared this many of the thumbnail's pixels from a side. Any farther is often in the print.
const CONTRAST_OFFSET = 1.5;

/**
 * The change of colour at each step across a side, about the point `t` along it, as a share of the contrast
 * between page and ground.
 */
function probe(
  pixels: Pixels,
  { x, y, dx, dy }: Line,
  t: number,
  step: number,
  [red, green, blue]: number[],
): Float32Array {
  const { width, height, stride, channels } = pixels;
  const sums = new Float32Array(2 * REACH + 3);
  for (let i = 0; i < sums.length; i++) {
    for (let tap = 0; tap < TAPS; tap++) {
      // The taps are staggered over one step, so that their sum interpolates between pixels.
      const aside = (i - REACH - 1.5 + (tap + 0.5) / TAPS) * step;
      const along = t + (tap - (TAPS - 1) / 2) * step;
      const column = Math.min(width - 1, Math.max(0, Math.round(x + along * dx - aside * dy)));
      const row = Math.min(height - 1, Math.max(0, Math.round(y + along * dy + aside * dx)));
      const pixel = displayedPixel(pixels, row * stride + column * channels);
      sums[i] += (pixel & 255) * red + ((pixel >> 8) & 255) * green + ((pixel >> 16) & 255) * blue;
    }
  }
  const whole = TAPS * (red * red + green * green + blue * blue + 1);
  // The far edge of a printed rule changes the same way as the page's. Filling in dark strokes removes it.
  if (red + green + blue > 0) {
    for (let i = 1; i < sums.length; i++) sums[i] = Math.max(sums[i], sums[i - 1] - MAX_FALL * whole);
  }
  return sums.subarray(2).map((sum, k) => (sum - sums[k]) / whole);
}

/** The offset of the strongest peak, with those far from `expected` discounted, or NaN. */
function peakNear(changes: Float32Array, expected: number, tolerance: number): number {
  let [offset, best] = [NaN, 0];
  for (let k = 1; k < 2 * REACH; k++) {
    const before = changes[k - 1];
    const after = changes[k + 1];
    if (changes[k] <= before || changes[k] < after) continue;
    const at = k - REACH + (before - after) / (2 * (before + after - 2 * changes[k]));
    const merit = Math.min(changes[k], FULL_CHANGE) * Math.exp(-(((at - expected) / tolerance) ** 2));
    if (merit > best) [offset, best] = [at, merit];
  }
  return offset;
}

/** The offsets at the first and last probe of the line with most change along it: a small Hough transform. */
function likeliestEnds(probes: Float32Array[]): number[] {
  let [ends, best] = [[0, 0], 0];
  for (let first = 1 - REACH; first < REACH; first++) {
    for (let last = 1 - REACH; last < REACH; last++) {
      const slope = (last - first) / (PROBES - 1);
      let votes = 0;
      for (let i = 0; i < PROBES; i++) {
        const change = probes[i][(REACH + 0.5 + first + slope * i) | 0];
        votes += Math.max(0, Math.min(change, FULL_CHANGE));
      }
      votes /= 1 + (first * first + last * last) / (5 * REACH * REACH);
      if (votes > best) [ends, best] = [[first, last], votes];
    }
  }
  return ends;
}

function refineSide(pixels: Pixels, thumbnail: Thumbnail, from: Point, to: Point): Line {
  const { factor: cell, closed, planeStep } = thumbnail;
  const [[x0, y0], [x1, y1]] = [toPhoto(thumbnail, from), toPhoto(thumbnail, to)];
  const length = Math.hypot(x1 - x0, y1 - y0);
  const side = { x: (x0 + x1) / 2, y: (y0 + y1) / 2, dx: (x1 - x0) / length, dy: (y1 - y0) / length };
  const step = Math.max(1, cell / 3);
  const places = Array.from({ length: PROBES }, (_, i) => SPAN * length * (i / (PROBES - 1) - 0.5));
  const probes = places.map((t) => {
    const [x, y] = pointOn({ ...side, x: from[0], y: from[1] }, (t + length / 2) / cell);
    const [inner, outer] = [CONTRAST_OFFSET, -CONTRAST_OFFSET].map((aside) =>
      indexAt(thumbnail, x - aside * side.dy, y + aside * side.dx),
    );
    const contrast = [0, 1, 2].map((c) => closed[inner + c * planeStep] - closed[outer + c * planeStep]);
    return probe(pixels, side, t, step, contrast);
  });

  const [first, last] = likeliestEnds(probes);
  let [shift, slope] = [(first + last) / 2, (last - first) / (SPAN * length)];
  for (const cells of [0.8, 0.6, 0.4]) {
    const tolerance = Math.max(1, (cells * cell) / step);
    // The side starts out with the weight of a fraction of a probe, so it stays put where nothing is seen.
    let [total, sumT, sumTT, sumE, sumTE] = [0.1, 0, 0.01 * length ** 2, 0, 0];
    places.forEach((t, i) => {
      const expected = shift + slope * t;
      const error = peakNear(probes[i], expected, 1.5 * tolerance) - expected;
      if (Number.isNaN(error)) return;
      const weight = 1 / (1 + (error / tolerance) ** 2 * 2) ** 2;
      total += weight;
      sumT += weight * t;
      sumTT += weight * t * t;
      sumE += weight * error;
      sumTE += weight * t * error;
    });
    const whole = total * sumTT - sumT * sumT;
    shift += (sumE * sumTT - sumTE * sumT) / whole;
    slope += (sumTE * total - sumE * sumT) / whole;
  }
  const angle = Math.atan2(side.dy, side.dx) + Math.atan(slope * step);
  const [x, y] = [side.x - shift * step * side.dy, side.y + shift * step * side.dx];
  return { x, y, dx: Math.cos(angle), dy: Math.sin(angle) };
}

/** Takes corners in the thumbnail, and gives them in `pixels`. */
export function refineCorners(pixels: Pixels, thumbnail: Thumbnail, corners: Point[]): Point[] {
  return cornersWhere(
    corners.map((corner, i) => refineSide(pixels, thumbnail, corner, corners[(i + 1) % 4])),
  );
}
