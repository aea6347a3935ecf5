// Quadrilaterals whose sides lie on edges that stop at the corners. The contour score follows Skoryukina,
// Nikolaev, Sheshkus and Polevoy, "Real time rectangular document detection on mobile devices" (2015).
import type { Point } from '../../../base/matrix';
import { TUNING } from '../tuning';
import { addCrossings, meritOf, newCrossings, NO_MERIT, ROW } from './crossings';
import { addFourthSides } from './fourth-sides';
import { cornersWhere } from '../lines';
import { findSides } from './sides';
import type { Thumbnail } from './wasm';

export interface Quad {
  /** Clockwise. */
  corners: Point[];
  /** The least share of a side that lies on an edge. */
  weakest: number;
  /** The same share for the short stretches that continue the sides past the corners. */
  overshoot: number;
  /** The most that two sides both run on past a third, as they do past a band printed across the page. */
  divider: number;
  /** The sum of the sides' support, less a little for overshoot and for a small area. Up to 4. */
  score: number;
}

/** Twice the area of a triangle, and negative unless it is clockwise. */
function turnAt(a: Point, b: Point, c: Point): number {
  return (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0]);
}

function areTwins(a: Point[], b: Point[]): boolean {
  return a.every(([x, y]) =>
    b.some((corner) => Math.abs(corner[0] - x) + Math.abs(corner[1] - y) < TUNING.search.quads.twinDistance),
  );
}

/** The best few, best first. */
export function findQuads(thumbnail: Thumbnail): Quad[] {
  const limits = TUNING.search.quads;
  const lines = findSides(thumbnail);
  const crossings = newCrossings();
  addCrossings(crossings, lines, thumbnail);
  addFourthSides(thumbnail, crossings, lines);
  addCrossings(crossings, lines, thumbnail);
  const { crossing, stops, totalAt, beyond } = crossings;

  /** Of the side on `line` between two others. It is negative if the side runs against the line. */
  const lengthOf = (line: number, before: number, after: number): number =>
    stops[line * ROW + after] - stops[line * ROW + before];
  const supportOf = (line: number, before: number, after: number): number =>
    (totalAt[line * ROW + after] - totalAt[line * ROW + before]) / lengthOf(line, before, after);
  /** Of that side past `after`. */
  const overshootOf = (line: number, before: number, after: number): number =>
    beyond[2 * (line * ROW + after) + +(lengthOf(line, before, after) > 0)];

  const quads: Quad[] = [];
  let least = limits.score;
  const consider = (sides: number[], score: number): void => {
    const corners = cornersWhere(sides.map((side) => lines[side]));
    const turns = corners.map((corner, i) => turnAt(corner, corners[(i + 1) % 4], corners[(i + 2) % 4]));
    if (turns.some((turn) => turn * turns[0] <= 0)) return;
    const quad = { corners, weakest: 1, overshoot: 0, divider: 0, score };
    sides.forEach((side, i) => {
      const [after, opposite, before] = [sides[(i + 1) % 4], sides[(i + 2) % 4], sides[(i + 3) % 4]];
      const [first, second] = [overshootOf(before, opposite, side), overshootOf(after, opposite, side)];
      quad.weakest = Math.min(quad.weakest, supportOf(side, before, after));
      quad.overshoot += (first + second) / 8;
      quad.divider = Math.max(quad.divider, Math.min(first, second));
    });
    if (turns[0] < 0) corners.reverse();
    quads.push(quad);
    quads.sort((a, b) => b.score - a.score);
    const twins = quads.filter((other) => areTwins(other.corners, corners));
    if (twins.length > limits.twins) quads.splice(quads.indexOf(twins[limits.twins]), 1);
    quads.splice(limits.most);
    least = quads[limits.most - 1]?.score ?? limits.score;
  };

  // Line a has the lowest index of the four, and c lies opposite it. No side's merit is above 1.
  const bounds = new Float64Array(ROW);
  for (let a = 0; a < lines.length; a++) {
    const others = crossing[a];
    // The most merit that each can have as a side next to a.
    for (const b of others) {
      bounds[b] = NO_MERIT;
      const opposites = crossing[b];
      for (let k = opposites.length - 1; opposites[k] > a && b > a; k--) {
        bounds[b] = Math.max(bounds[b], meritOf(crossings, b, a, opposites[k]));
      }
    }
    for (let i = 0; i < others.length; i++) {
      const b = others[i];
      if (b < a) continue;
      for (let j = i + 1; j < others.length; j++) {
        const d = others[j];
        const first = meritOf(crossings, a, b, d);
        if (first < limits.firstMerit || first + bounds[b] + bounds[d] + 1 <= least) continue;
        const opposites = crossing[b];
        for (let k = opposites.length - 1; k >= 0 && opposites[k] > a; k--) {
          const c = opposites[k];
          if (!stops[c * ROW + d]) continue;
          const two = first + meritOf(crossings, b, a, c);
          if (two + bounds[d] + 1 <= least) continue;
          const merit = two + meritOf(crossings, c, b, d) + meritOf(crossings, d, a, c);
          if (merit <= least) continue;
          const share =
            Math.abs(lengthOf(a, b, d) * lengthOf(b, a, c)) / (thumbnail.width * thumbnail.height);
          const score = merit + limits.areaCost * Math.min(0, Math.log(share / limits.fullArea));
          if (score > least) consider([a, b, c, d], score);
        }
      }
    }
  }
  return quads;
}
