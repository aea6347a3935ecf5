// The lines that may be sides of a page. A short side is often lost to a thumb or to noise, but the two long sides
// still end on it. So the line through their ends is a side too.
import type { Point } from '../../base/matrix';
import { findLines, pointOn, supportAlong, type Line } from './lines';
import type { Edges } from './wasm';

export interface Side extends Line {
  /** A corner lies within this many pixels of the line's point. */
  reach: number;
  /** Running totals of the support along it. The line's point is at entry `reach + OVERSHOOT_TO`. */
  totals: Float32Array;
}

export const MIN_SIDE = 14;
// How far past a corner a side is followed, in pixels.
export const OVERSHOOT_TO = 10;
const NOISE_SUPPORT = 0.38;
// Only the heaviest lines are paired, and only those within about 20 degrees of each other.
const PAIRED_LINES = 20;
const MIN_PAIR_COSINE = 0.93;
const MAX_END_COSINE = 0.4;
const MAX_INFERRED = 16;

function sideOf(edges: Edges, { x, y, dx, dy }: Line, reach: number): Side {
  return { x, y, dx, dy, reach, totals: supportAlong(edges, { x, y, dx, dy }, reach + OVERSHOOT_TO) };
}

/** The ends of the stretch with most support above that of noise: Kadane's maximum subarray. */
function endsOf(side: Side): Point[] {
  const { totals, reach } = side;
  const gain = (at: number): number => totals[at] - NOISE_SUPPORT * at;
  let [start, from, to] = [0, 0, 0];
  for (let at = 0; at < totals.length; at++) {
    if (gain(at) < gain(start)) start = at;
    if (gain(at) - gain(start) > gain(to) - gain(from)) [from, to] = [start, at];
  }
  return [from - 1, to].map((at) => pointOn(side, at - reach - OVERSHOOT_TO));
}

function passesThrough({ x, y, dx, dy, reach }: Side, [atX, atY]: Point): boolean {
  return Math.abs((atX - x) * dy - (atY - y) * dx) < 2 && Math.abs((atX - x) * dx + (atY - y) * dy) < reach;
}

export function findSides(edges: Edges): Side[] {
  const sides = findLines(edges).map((line) =>
    sideOf(edges, line, Math.ceil(6 * Math.sqrt(line.spread)) + 30),
  );
  const ends = sides.slice(0, PAIRED_LINES).map(endsOf);
  const limit = sides.length + MAX_INFERRED;
  ends.forEach((endsOfA, a) => {
    for (let b = 0; b < a && sides.length < limit; b++) {
      const cosine = sides[a].dx * sides[b].dx + sides[a].dy * sides[b].dy;
      if (Math.abs(cosine) < MIN_PAIR_COSINE) continue;
      endsOfA.forEach((from, end) => {
        const to = ends[b][cosine > 0 ? end : 1 - end];
        const [[x0, y0], [x1, y1]] = [from, to];
        const length = Math.hypot(x1 - x0, y1 - y0);
        const line = { x: (x0 + x1) / 2, y: (y0 + y1) / 2, dx: (x1 - x0) / length, dy: (y1 - y0) / length };
        if (length < MIN_SIDE || Math.abs(line.dx * sides[a].dx + line.dy * sides[a].dy) > MAX_END_COSINE)
          return;
        const isKnown = sides.some((side) => passesThrough(side, from) && passesThrough(side, to));
        if (!isKnown) sides.push(sideOf(edges, line, Math.ceil(length / 2) + 5));
      });
    }
  });
  return sides;
}
