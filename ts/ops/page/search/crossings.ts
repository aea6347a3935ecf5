// Where the lines meet, and the support along them between those places, in flat tables for the search.
import type { Size } from '../../../base/rectangles';
import { meeting } from '../lines';
import { TUNING } from '../tuning';
import type { Side } from './sides';

/** The tables have room for this many lines. Entry `a * ROW + b` tells of line a where it meets line b. */
export const ROW = 88;

/** That of a side that is too short. The other three cannot make up for it. */
export const NO_MERIT = -4;

export interface Crossings {
  /** For each line, those that make a corner with it, in rising order. */
  crossing: number[][];
  /** The index into the line's totals, or 0 if that is no corner. */
  stops: Int16Array;
  /** The total there. */
  totalAt: Float32Array;
  /** Two to an entry: the support just before the corner, and just after it. */
  beyond: Float32Array;
}

export function newCrossings(): Crossings {
  return {
    crossing: [],
    stops: new Int16Array(ROW * ROW),
    totalAt: new Float32Array(ROW * ROW),
    beyond: new Float32Array(2 * ROW * ROW),
  };
}

/** Enters those of `lines` that the tables still lack. */
export function addCrossings(
  { crossing, stops, totalAt, beyond }: Crossings,
  lines: Side[],
  size: Size,
): void {
  const { cornerCosine, cornerBeyond, overshoot } = TUNING.search;
  const addStop = (line: number, other: number, along: number): void => {
    const { reach, totals } = lines[line];
    const at = line * ROW + other;
    const stop = reach + overshoot.to + Math.round(along);
    const stretch = overshoot.to - overshoot.from;
    stops[at] = stop;
    totalAt[at] = totals[stop];
    beyond[2 * at] = (totals[stop - overshoot.from] - totals[stop - overshoot.to]) / stretch;
    beyond[2 * at + 1] = (totals[stop + overshoot.to] - totals[stop + overshoot.from]) / stretch;
    crossing[line].push(other);
  };
  for (let a = crossing.length; a < lines.length; a++) {
    const { x, y, dx, dy, reach } = lines[a];
    crossing.push([]);
    for (let b = 0; b < a; b++) {
      if (Math.abs(dx * lines[b].dx + dy * lines[b].dy) > cornerCosine) continue;
      const alongA = meeting(lines[a], lines[b]);
      const alongB = meeting(lines[b], lines[a]);
      if (Math.abs(alongA) > reach || Math.abs(alongB) > lines[b].reach) continue;
      if (Math.abs((x + alongA * dx) / size.width - 0.5) > 0.5 + cornerBeyond) continue;
      if (Math.abs((y + alongA * dy) / size.height - 0.5) > 0.5 + cornerBeyond) continue;
      addStop(a, b, alongA);
      addStop(b, a, alongB);
    }
  }
}

/** The support of the side on `line` between two others, less a quarter of that past each end. At most 1. */
export function meritOf(
  { stops, totalAt, beyond }: Crossings,
  line: number,
  before: number,
  after: number,
): number {
  const from = line * ROW + before;
  const to = line * ROW + after;
  const length = stops[to] - stops[from];
  if (Math.abs(length) < TUNING.search.shortestSide) return NO_MERIT;
  const way = +(length > 0);
  return (totalAt[to] - totalAt[from]) / length - (beyond[2 * to + way] + beyond[2 * from + 1 - way]) / 4;
}
