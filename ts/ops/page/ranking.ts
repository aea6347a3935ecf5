// How likely an outline is to be the page: a logistic regression on what the network and the photo's edges say of it.
import type { Point } from '../../base/matrix';
import { clamp } from '../../base/numbers';
import { chanceAt, type Area } from './area';
import { chordOf, isInFrame, pointOn, sidesOf, type Line } from './lines';
import { likeliestShape } from './proportions';
import type { Looks } from './search/looks';
import type { Quad } from './search/quads';
import { TUNING } from './tuning';
import { RANKING_WEIGHTS } from './weights/ranking';

/** Four sides that may be a page's, in the photo's pixels. */
export interface Candidate {
  /** Clockwise. */
  corners: Point[];
  /** For the side from each corner to the next: whether it is the frame's edge, beyond which the page goes on. */
  isFrame: boolean[];
  /** Of one that was made of straight edges. The others were fitted to the rim of the page's area. */
  edges?: Omit<Quad, 'corners'> & Looks;
}

export interface Outline extends Candidate {
  /** From 0 to 1: the chance that it is a page, against there being none. */
  confidence: number;
}

export type Features = Record<keyof typeof RANKING_WEIGHTS, number>;

export interface Judged {
  candidate: Candidate;
  features: Features;
}

/** From 0 to 1: how much likelier a page is just within the side than just outside it. */
function contrastAlong(area: Area, side: Line & { length: number }): number {
  const { places } = TUNING.ranking;
  const depth = TUNING.ranking.depth * area.cell.width;
  let [sum, count] = [0, 0];
  for (let i = 1; i <= places; i++) {
    const along = side.length * (i / (places + 1) - 0.5);
    if (!isInFrame(area.photo, pointOn(side, along), 0)) continue;
    const outside = pointOn(side, along, -depth);
    sum += chanceAt(area, pointOn(side, along, depth));
    if (isInFrame(area.photo, outside, 0)) sum -= chanceAt(area, outside);
    count++;
  }
  return count && Math.max(0, sum / count);
}

/** The cells whose centres lie within the sides, and their part of the area's totals. */
function cellsWithin({ width, height, cell, totals }: Area, sides: Line[]): { count: number; sum: number } {
  let [count, sum] = [0, 0];
  for (let row = 0; row < height; row++) {
    const line = { x: cell.width / 2 - 0.5, y: (row + 0.5) * cell.height - 0.5, dx: 1, dy: 0 };
    const [from, to] = chordOf(sides, line).map((along) => clamp(Math.ceil(along / cell.width), 0, width));
    if (to <= from) continue;
    count += to - from;
    sum += totals[row * width + to] - totals[row * width + from];
  }
  return { count, sum };
}

export function featuresOf(area: Area, { corners, isFrame, edges }: Candidate): Features {
  const sides = sidesOf(corners);
  const contrasts = sides.flatMap((side, i) => (isFrame[i] ? [] : contrastAlong(area, side)));
  const { count, sum } = cellsWithin(area, sides);
  const { skew, tilt } = likeliestShape(corners, area.photo);
  return {
    bias: 1,
    // The network sees a page that ends at these sides, and little of one elsewhere.
    leastContrast: Math.min(...contrasts),
    logChance: Math.log(0.02 + Math.cbrt(sum / Math.max(count, 1))),
    shareOfArea: sum / (area.totals[area.chances.length] + 1),
    size: Math.sqrt(count / area.chances.length),
    // It is a rectangle in space, which faces the camera.
    skew: isFrame.includes(true) ? 0 : Math.abs(skew) / (Math.abs(skew) + 0.05),
    steepTilt: isFrame.includes(true) ? 0 : Math.max(0, tilt - 0.55),
    // Its sides lie on edges, which end at its corners.
    isOfEdges: +!!edges,
    support: edges ? edges.score - 3 : 0,
    leastSupport: edges?.weakest ?? 0,
    overshoot: edges?.overshoot ?? 0,
    divider: edges?.divider ?? 0,
    lightness: edges?.lightness ?? 0,
    leastLightness: edges?.leastLightness ?? 0,
    // What is dark and bare is a phone or a folder, and what is dark and pictured a cover.
    detail: edges?.detail ?? 0,
    framedDetail: edges ? edges.detail * Math.max(0, edges.score - 3) : 0,
    darkAndBare: edges ? (1 - edges.detail) * Math.max(0, -edges.lightness) : 0,
  };
}

export function judged(area: Area, candidates: Candidate[]): Judged[] {
  return candidates.map((candidate) => ({ candidate, features: featuresOf(area, candidate) }));
}

export const oddsOf = (chance: number): number => chance / (1 - chance);

function oddsFrom(features: Features): number {
  const entries = Object.entries(features) as [keyof Features, number][];
  return Math.exp(entries.reduce((sum, [name, value]) => sum + RANKING_WEIGHTS[name] * value, 0));
}

/** The likeliest first. Outlines that probes would move onto the same edges add up their odds, and the best stands for them. */
export function ranked(area: Area, rivals: Judged[]): Outline[] {
  const reach = TUNING.ranking.samePage * Math.hypot(area.photo.width, area.photo.height);
  const groups: { best: Candidate; odds: number }[] = [];
  const singles = rivals.map(({ candidate, features }) => ({ best: candidate, odds: oddsFrom(features) }));
  for (const each of singles.sort((a, b) => b.odds - a.odds)) {
    const isNear = ([x, y]: Point): boolean =>
      each.best.corners.some(([u, v]) => Math.hypot(u - x, v - y) < reach);
    const group = groups.find(({ best }) => best.corners.every(isNear));
    if (group) group.odds += each.odds;
    else groups.push(each);
  }
  return groups
    .sort((a, b) => b.odds - a.odds)
    .map(({ best, odds }) => ({ ...best, confidence: odds / (1 + odds) }));
}
