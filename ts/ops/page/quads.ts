// Quadrilaterals whose sides lie on edges that stop at the corners. The contour score follows Skoryukina,
// Nikolaev, Sheshkus and Polevoy, "Real time rectangular document detection on mobile devices" (2015).
import type { Point } from '../../base/matrix';
import { cornersWhere, meeting } from './lines';
import { findSides, MIN_SIDE, OVERSHOOT_TO } from './sides';
import type { Edges } from './wasm';

export interface Quad {
  /** Clockwise. */
  corners: Point[];
  /** The share of each side that lies on an edge. */
  support: number[];
  /** The same share for the short stretches that continue the sides past the corners. */
  overshoot: number;
  /** The most that two sides both run on past a third, as they do past a band printed across the page. */
  divider: number;
  /** The sum of the sides' support, less a little for overshoot and for a small area. Up to 4. */
  score: number;
}

const MAX_CORNER_COSINE = 0.65;
// The stretch past a corner starts this many pixels on, beyond the corner's blur.
const OVERSHOOT_FROM = 2;
// No other cue can make up for a lower score.
const MIN_SCORE = 2.1;
// A side may be wholly hidden, but not the one on the heaviest line.
const MIN_FIRST_MERIT = 0.3;
const MAX_QUADS = 16;
// Each side of a printed box has two edges, which gives 16 quadrilaterals. Only a few of them are kept.
const MAX_TWINS = 3;
const TWIN_DISTANCE = 8;
// Below this share of the image the score falls with the area, so that cells and tiles do not crowd out the page.
const FULL_AREA = 0.2;

/** Twice the area of a triangle, and negative unless it is clockwise. */
function turnAt(a: Point, b: Point, c: Point): number {
  return (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0]);
}

export function areaOf([a, b, c, d]: Point[]): number {
  return (turnAt(a, b, c) + turnAt(c, d, a)) / 2;
}

/** Whether `point` is inside `corners`, or less than `slack` pixels outside. */
export function holds(corners: Point[], point: Point, slack: number): boolean {
  return corners.every((from, i) => {
    const to = corners[(i + 1) % 4];
    const turn = turnAt(from, to, point);
    return turn > 0 || -turn < slack * Math.hypot(to[0] - from[0], to[1] - from[1]);
  });
}

function areTwins(a: Point[], b: Point[]): boolean {
  return a.every(([x, y]) =>
    b.some((corner) => Math.abs(corner[0] - x) + Math.abs(corner[1] - y) < TWIN_DISTANCE),
  );
}

/** The best few, best first. */
export function findQuads(edges: Edges): Quad[] {
  const lines = findSides(edges);
  const count = lines.length;

  // Entry `a * count + b` is where line a meets line b, as an index into a's totals, or 0 if that is no corner.
  const stops = new Int16Array(count * count);
  // The total there, and the support just before and just after it.
  const totalAt = new Float32Array(count * count);
  const beyond = new Float32Array(2 * count * count);
  // For each line, those that make a corner with it, in rising order.
  const crossing = lines.map((): number[] => []);
  const addStop = (line: number, other: number, along: number): void => {
    const { reach, totals } = lines[line];
    const [at, stop] = [line * count + other, reach + OVERSHOOT_TO + Math.round(along)];
    const stretch = OVERSHOOT_TO - OVERSHOOT_FROM;
    stops[at] = stop;
    totalAt[at] = totals[stop];
    beyond[2 * at] = (totals[stop - OVERSHOOT_FROM] - totals[stop - OVERSHOOT_TO]) / stretch;
    beyond[2 * at + 1] = (totals[stop + OVERSHOOT_TO] - totals[stop + OVERSHOOT_FROM]) / stretch;
    crossing[line].push(other);
  };
  for (let a = 0; a < count; a++) {
    for (let b = 0; b < a; b++) {
      if (Math.abs(lines[a].dx * lines[b].dx + lines[a].dy * lines[b].dy) > MAX_CORNER_COSINE) continue;
      const alongA = meeting(lines[a], lines[b]);
      const alongB = meeting(lines[b], lines[a]);
      if (Math.abs(alongA) > lines[a].reach || Math.abs(alongB) > lines[b].reach) continue;
      // A corner may be a tenth of the image outside it.
      const { x, y, dx, dy } = lines[a];
      if (Math.abs((x + alongA * dx) / edges.width - 0.5) > 0.6) continue;
      if (Math.abs((y + alongA * dy) / edges.height - 0.5) > 0.6) continue;
      addStop(a, b, alongA);
      addStop(b, a, alongB);
    }
  }

  /** Of the side on `line` between two others. It is negative if the side runs against the line. */
  const lengthOf = (line: number, before: number, after: number): number =>
    stops[line * count + after] - stops[line * count + before];
  const supportOf = (line: number, before: number, after: number): number =>
    (totalAt[line * count + after] - totalAt[line * count + before]) / lengthOf(line, before, after);
  /** Of that side past `after`. */
  const overshootOf = (line: number, before: number, after: number): number =>
    beyond[2 * (line * count + after) + +(lengthOf(line, before, after) > 0)];
  // This is supportOf, less a quarter of each overshootOf. It runs too often to call them.
  const meritOf = (line: number, before: number, after: number): number => {
    const from = line * count + before;
    const to = line * count + after;
    const length = stops[to] - stops[from];
    if (length < MIN_SIDE && length > -MIN_SIDE) return -4;
    const way = +(length > 0);
    return (totalAt[to] - totalAt[from]) / length - (beyond[2 * to + way] + beyond[2 * from + 1 - way]) / 4;
  };

  const quads: Quad[] = [];
  let least = MIN_SCORE;
  const consider = (sides: number[], score: number): void => {
    const corners = cornersWhere(sides.map((side) => lines[side]));
    const turns = corners.map((corner, i) => turnAt(corner, corners[(i + 1) % 4], corners[(i + 2) % 4]));
    if (turns.some((turn) => turn * turns[0] <= 0)) return;
    const quad = { corners, support: [0, 0, 0, 0], overshoot: 0, divider: 0, score };
    sides.forEach((side, i) => {
      const [after, opposite, before] = [sides[(i + 1) % 4], sides[(i + 2) % 4], sides[(i + 3) % 4]];
      const [first, second] = [overshootOf(before, opposite, side), overshootOf(after, opposite, side)];
      quad.support[i] = supportOf(side, before, after);
      quad.overshoot += (first + second) / 8;
      quad.divider = Math.max(quad.divider, Math.min(first, second));
    });
    if (turns[0] < 0) corners.reverse();
    quads.push(quad);
    quads.sort((a, b) => b.score - a.score);
    const twins = quads.filter((other) => areTwins(other.corners, corners));
    if (twins.length > MAX_TWINS) quads.splice(quads.indexOf(twins[MAX_TWINS]), 1);
    quads.splice(MAX_QUADS);
    least = quads[MAX_QUADS - 1]?.score ?? MIN_SCORE;
  };

  // Line a has the lowest index of the four, and c lies opposite it. No side's merit is above 1.
  for (let a = 0; a < count; a++) {
    const others = crossing[a];
    for (let i = 0; i < others.length; i++) {
      const b = others[i];
      if (b < a) continue;
      for (let j = i + 1; j < others.length; j++) {
        const d = others[j];
        const first = meritOf(a, b, d);
        if (first < MIN_FIRST_MERIT || first + 3 <= least) continue;
        const opposites = crossing[b];
        for (let k = opposites.length - 1; k >= 0 && opposites[k] > a; k--) {
          const c = opposites[k];
          if (!stops[c * count + d]) continue;
          const two = first + meritOf(b, a, c);
          if (two + 2 <= least) continue;
          const merit = two + meritOf(c, b, d) + meritOf(d, a, c);
          if (merit <= least) continue;
          const share = Math.abs(lengthOf(a, b, d) * lengthOf(b, a, c)) / edges.across.length;
          const score = merit + 0.15 * Math.min(0, Math.log(share / FULL_AREA));
          if (score > least) consider([a, b, c, d], score);
        }
      }
    }
  }
  return quads;
}
