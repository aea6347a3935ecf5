// Quadrilaterals whose sides lie on edges that stop at the corners. The contour score follows Skoryukina,
// Nikolaev, Sheshkus and Polevoy, "Real time rectangular document detection on mobile devices" (2015).
import type { Point } from '../../base/matrix';
import { cornersWhere, findLines, meeting, supportAlong } from './lines';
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
  /** Up to 4. */
  score: number;
}

export const MIN_SIDE = 14;
const MIN_SUPPORT = 0.3;
const MAX_CORNER_COSINE = 0.65;
// The stretch past a corner, in pixels. It starts beyond the corner's blur.
const OVERSHOOT_FROM = 2;
const OVERSHOOT_TO = 10;
// No other cue can make up for a lower score.
const MIN_SCORE = 1.9;
const MAX_QUADS = 20;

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

/** The best few, best first. */
export function findQuads(edges: Edges): Quad[] {
  const lines = findLines(edges);
  const count = lines.length;
  // A corner lies near what was seen of its two lines.
  const reaches = lines.map(({ spread }) => Math.ceil(6 * Math.sqrt(spread)) + 30);
  const totals = lines.map((line, i) => supportAlong(edges, line, reaches[i] + OVERSHOOT_TO));

  // Entry `a * count + b` is where line a meets line b, as an index into a's totals, or 0 if that is no corner.
  const stops = new Int16Array(count * count);
  // For each line, those that make a corner with it, in rising order.
  const crossing = lines.map((): number[] => []);
  for (let a = 0; a < count; a++) {
    for (let b = 0; b < a; b++) {
      if (Math.abs(lines[a].dx * lines[b].dx + lines[a].dy * lines[b].dy) > MAX_CORNER_COSINE) continue;
      const alongA = meeting(lines[a], lines[b]);
      const alongB = meeting(lines[b], lines[a]);
      if (Math.abs(alongA) > reaches[a] || Math.abs(alongB) > reaches[b]) continue;
      // A corner may be a tenth of the image outside it.
      const { x, y, dx, dy } = lines[a];
      if (Math.abs((x + alongA * dx) / edges.width - 0.5) > 0.6) continue;
      if (Math.abs((y + alongA * dy) / edges.height - 0.5) > 0.6) continue;
      stops[a * count + b] = reaches[a] + OVERSHOOT_TO + Math.round(alongA);
      stops[b * count + a] = reaches[b] + OVERSHOOT_TO + Math.round(alongB);
      crossing[a].push(b);
      crossing[b].push(a);
    }
  }

  /** Of the side on `line` between two others. */
  const supportOf = (line: number, before: number, after: number): number => {
    const from = stops[line * count + before];
    const to = stops[line * count + after];
    return Math.abs(to - from) < MIN_SIDE ? 0 : (totals[line][to] - totals[line][from]) / (to - from);
  };
  /** Of that side past `after`. */
  const overshootOf = (line: number, before: number, after: number): number => {
    const to = stops[line * count + after];
    const way = Math.sign(to - stops[line * count + before]);
    const total = totals[line][to + way * OVERSHOOT_TO] - totals[line][to + way * OVERSHOOT_FROM];
    return (way * total) / (OVERSHOOT_TO - OVERSHOOT_FROM);
  };
  const meritOf = (line: number, before: number, after: number): number => {
    const support = supportOf(line, before, after);
    if (support < MIN_SUPPORT) return -Infinity;
    return support - (overshootOf(line, before, after) + overshootOf(line, after, before)) / 4;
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
    quads.sort((a, b) => b.score - a.score).splice(MAX_QUADS);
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
        if (first + 3 <= least) continue;
        const opposites = crossing[b];
        for (let k = opposites.length - 1; k >= 0 && opposites[k] > a; k--) {
          const c = opposites[k];
          if (!stops[c * count + d]) continue;
          const two = first + meritOf(b, a, c);
          if (two + 2 <= least) continue;
          const score = two + meritOf(c, b, d) + meritOf(d, a, c);
          if (score > least) consider([a, b, c, d], score);
        }
      }
    }
  }
  return quads;
}
