// The lines that may be sides of a page. A short side is often lost to a thumb or to noise, but the two long sides
// still end on it. So the line through their ends is a side too.
import type { Point } from '../../../base/matrix';
import { lineBetween, pointOn, type Line } from '../lines';
import { TUNING } from '../tuning';
import { findLines } from './segments';
import { supportAlong, type Thumbnail } from './wasm';

export interface Side extends Line {
  /** A corner lies within this many pixels of the line's point. */
  reach: number;
  /** Running totals of the support along it. The line's point is at entry `reach + overshoot.to`. */
  totals: Float32Array;
}

function sideOf(thumbnail: Thumbnail, { x, y, dx, dy }: Line, reach: number): Side {
  const totals = supportAlong(thumbnail, { x, y, dx, dy }, reach + TUNING.search.overshoot.to);
  return { x, y, dx, dy, reach, totals };
}

/** The ends of the stretch with most support above that of noise: Kadane's maximum subarray. */
function endsOf(side: Side): Point[] {
  const { totals, reach } = side;
  const gain = (at: number): number => totals[at] - TUNING.search.noiseSupport * at;
  let [start, from, to] = [0, 0, 0];
  for (let at = 0; at < totals.length; at++) {
    if (gain(at) < gain(start)) start = at;
    if (gain(at) - gain(start) > gain(to) - gain(from)) [from, to] = [start, at];
  }
  return [from - 1, to].map((at) => pointOn(side, at - reach - TUNING.search.overshoot.to));
}

function passesThrough({ x, y, dx, dy, reach }: Side, [atX, atY]: Point): boolean {
  return Math.abs((atX - x) * dy - (atY - y) * dx) < 2 && Math.abs((atX - x) * dx + (atY - y) * dy) < reach;
}

/** Adds the side between two points, unless it is known. */
export function addSide(thumbnail: Thumbnail, sides: Side[], from: Point, to: Point): void {
  const line = lineBetween(from, to);
  const fits = line.length >= TUNING.search.shortestSide && line.length < thumbnail.width + thumbnail.height;
  if (fits && !sides.some((side) => passesThrough(side, from) && passesThrough(side, to))) {
    sides.push(sideOf(thumbnail, line, Math.ceil(line.length / 2) + 5));
  }
}

export function findSides(thumbnail: Thumbnail): Side[] {
  const { lines, most, pairCosine, endCosine } = TUNING.search.inferred;
  const sides = findLines(thumbnail).map((line) =>
    sideOf(thumbnail, line, Math.ceil(6 * Math.sqrt(line.spread)) + 30),
  );
  const ends = sides.slice(0, lines).map(endsOf);
  const limit = sides.length + most;
  ends.forEach((endsOfA, a) => {
    for (let b = 0; b < a && sides.length < limit; b++) {
      const cosine = sides[a].dx * sides[b].dx + sides[a].dy * sides[b].dy;
      if (Math.abs(cosine) < pairCosine) continue;
      endsOfA.forEach((from, end) => {
        const to = ends[b][cosine > 0 ? end : 1 - end];
        const { dx, dy } = lineBetween(from, to);
        if (Math.abs(dx * sides[a].dx + dy * sides[a].dy) < endCosine) addSide(thumbnail, sides, from, to);
      });
    }
  });
  return sides;
}
