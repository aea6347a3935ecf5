// Straight lines among edge pixels. Pixels of like direction grow into segments, as in von Gioi, Jakubowicz,
// Morel and Randall, "LSD: a line segment detector" (2012), and segments that are in line are then joined.
import type { Point } from '../../base/matrix';
import { indexAt, type Thumbnail } from './thumbnail';
import { LEVEL, type Edges } from './wasm';

/** A point, and a direction of length 1. */
export interface Line {
  x: number;
  y: number;
  dx: number;
  dy: number;
}

const MIN_SEGMENT = 5;
const MAX_SEGMENTS = 360;
const MAX_LINES = 64;
// The squared cosine of 25 degrees, by which a gradient may differ from its line's normal.
const ALIGNED = 0.82;
// That of 18 degrees, for a growing segment, which must not follow an edge round a bend.
const STRAIGHT = 0.9;
// Support saturates just above noise, since a page's edge is often fainter than its print. The roughness beside the
// line adds to this, so that texture supports no line.
const FAINT_STEP = 2;
// A line's weight saturates later, so that the grain of a desk does not crowd out a short side.
const STRONG_STEP = 14;
// Beyond the image nothing speaks for a line or against it.
const UNSEEN_SUPPORT = 0.35;

/** The sums of 1, x, y, xx, xy and yy over a line's pixels. */
type Moments = number[];

export interface Segment extends Line {
  moments: Moments;
  /** The mean squared distance of the pixels from the line, and along it from its point. */
  scatter: number;
  spread: number;
  /** Long and strong lines weigh most. */
  weight: number;
}

/** How far along `a` it meets `b`. */
export function meeting(a: Line, b: Line): number {
  return ((b.x - a.x) * b.dy - (b.y - a.y) * b.dx) / (a.dx * b.dy - a.dy * b.dx);
}

export function pointOn({ x, y, dx, dy }: Line, t: number): Point {
  return [x + t * dx, y + t * dy];
}

/** About its middle. */
export function lineBetween([x0, y0]: Point, [x1, y1]: Point): Line & { length: number } {
  const length = Math.hypot(x1 - x0, y1 - y0);
  return { x: (x0 + x1) / 2, y: (y0 + y1) / 2, dx: (x1 - x0) / length, dy: (y1 - y0) / length, length };
}

/** Where each of four sides meets the one before it. */
export function cornersWhere(sides: Line[]): Point[] {
  return sides.map((side, i) => pointOn(side, meeting(side, sides[(i + 3) % 4])));
}

/** How far an edge is trusted, from 0 to 1, and a half for a step of `levels`. */
function trust(squaredGradient: number, levels: number): number {
  return squaredGradient / (squaredGradient + (levels * LEVEL) ** 2);
}

function fitSegment(moments: Moments, weight: number): Segment {
  const count = moments[0];
  const [x, y] = [moments[1] / count, moments[2] / count];
  const xx = moments[3] / count - x * x;
  const xy = moments[4] / count - x * y;
  const yy = moments[5] / count - y * y;
  const angle = Math.atan2(2 * xy, xx - yy) / 2;
  const spread = (xx + yy + Math.sqrt((xx - yy) ** 2 + 4 * xy * xy)) / 2;
  return {
    x,
    y,
    dx: Math.cos(angle),
    dy: Math.sin(angle),
    moments,
    scatter: xx + yy - spread,
    spread,
    weight,
  };
}

function segmentOf({ across, down, width }: Edges, members: Int32Array, count: number): Segment {
  const moments = [count, 0, 0, 0, 0, 0];
  let weight = 0;
  for (let next = 0; next < count; next++) {
    const at = members[next];
    const y = (at / width) | 0;
    const x = at - y * width;
    moments[1] += x;
    moments[2] += y;
    moments[3] += x * x;
    moments[4] += x * y;
    moments[5] += y * y;
    weight += trust(across[at] * across[at] + down[at] * down[at], STRONG_STEP);
  }
  return fitSegment(moments, weight);
}

/** Takes the free pixels that follow on from `members[0]` into `members`, and returns how many that holds. */
function grow({ across, down, width }: Edges, isFree: Uint8Array, members: Int32Array): number {
  let normalX = 0;
  let normalY = 0;
  let count = 1;
  isFree[members[0]] = 0;
  for (let next = 0; next < count; next++) {
    const at = members[next];
    const scale = 1 / Math.sqrt(across[at] * across[at] + down[at] * down[at]);
    normalX += across[at] * scale;
    normalY += down[at] * scale;
    const least = STRAIGHT * (normalX * normalX + normalY * normalY);
    // A bit for each free neighbour, four bits to a row. Testing them one by one mispredicts too many branches.
    let free = 0;
    for (let i = at + width; i >= at - width; i -= width) {
      free = (free << 4) | isFree[i - 1] | (isFree[i] << 1) | (isFree[i + 1] << 2);
    }
    for (; free; free &= free - 1) {
      const bit = 31 - Math.clz32(free & -free);
      const i = at + ((bit >> 2) - 1) * width + (bit & 3) - 1;
      const dot = across[i] * normalX + down[i] * normalY;
      if (dot * Math.abs(dot) < least * (across[i] * across[i] + down[i] * down[i])) continue;
      isFree[i] = 0;
      members[count++] = i;
    }
  }
  return count;
}

function growSegments(edges: Edges): Segment[] {
  const { across, down } = edges;
  const segments: Segment[] = [];
  const isFree = new Uint8Array(across.length);
  const seeds = new Int32Array(across.length);
  let seedCount = 0;
  for (let i = 0; i < isFree.length; i++) {
    // 1 unless both are 0, without a branch.
    isFree[i] = -((across[i] | down[i]) & 0xffff) >>> 31;
    seeds[seedCount] = i;
    seedCount += isFree[i];
  }
  const members = new Int32Array(seedCount);
  for (let next = 0; next < seedCount; next++) {
    if (!isFree[seeds[next]]) continue;
    members[0] = seeds[next];
    const count = grow(edges, isFree, members);
    if (count >= MIN_SEGMENT) segments.push(segmentOf(edges, members, count));
  }
  return segments;
}

function heaviest(segments: Segment[], count: number): Segment[] {
  return segments.sort((a, b) => b.weight - a.weight).slice(0, count);
}

/** How even and how light the more paper-like side of a line is. */
function paperBeside(thumbnail: Thumbnail, { x, y, dx, dy, spread }: Segment): number {
  const { closed, planeStep } = thumbnail;
  const step = Math.sqrt(spread) / 3;
  let best = 0;
  for (let aside = -2.5; aside < 3; aside += 5) {
    let evenness = 0;
    let total = 0;
    for (let i = -4, last = 0; i <= 4; i++) {
      const level =
        closed[
          planeStep + indexAt(thumbnail, x + i * step * dx - aside * dy, y + i * step * dy + aside * dx)
        ];
      evenness += 1 / (3 + Math.abs(level - last));
      total += last = level;
    }
    best = Math.max(best, evenness * (3 * 255 + total));
  }
  return best;
}

export function findLines(thumbnail: Thumbnail): Segment[] {
  const lines: Segment[] = [];
  for (const segment of heaviest(growSegments(thumbnail), MAX_SEGMENTS)) {
    const isJoined = lines.some((line, i) => {
      if (Math.abs(line.dx * segment.dy - line.dy * segment.dx) > 0.15) return false;
      const offX = segment.x - line.x;
      const offY = segment.y - line.y;
      const distance = Math.abs(offX * line.dx + offY * line.dy);
      if (Math.abs(offX * line.dy - offY * line.dx) >= 1.5 + distance / 25) return false;
      // Far pieces line up by chance, and would turn a short line.
      if (distance > 3 * (line.moments[0] + segment.moments[0]) + 20) return false;
      const moments = line.moments.map((sum, k) => sum + segment.moments[k]);
      const joint = fitSegment(moments, line.weight + segment.weight);
      if (joint.scatter > Math.max(line.scatter, segment.scatter) + 0.2) return false;
      lines[i] = joint;
      return true;
    });
    if (!isJoined) lines.push(segment);
  }
  for (const line of lines) line.weight *= paperBeside(thumbnail, line);
  return heaviest(lines, MAX_LINES);
}

/** It is capped, so that one edge that crosses a line does not make it rough. */
function changeAt(levels: Uint8Array, at: number, ahead: number): number {
  return Math.min(20, Math.abs(levels[at + ahead] - levels[at - ahead]));
}

/**
 * Running totals of the trust in edges along a line. Entry `reach + t` holds the total up to `t` pixels from the
 * line's point.
 */
export function supportAlong(
  { across, down, width, height, closed, planeStep }: Thumbnail,
  line: Line,
  reach: number,
): Float32Array {
  const { dx, dy } = line;
  const totals = new Float32Array(2 * reach + 1);
  const aside = Math.abs(dx) > Math.abs(dy) ? width : 1;
  const beside = (Math.round(3 * dx) * width - Math.round(3 * dy)) | 0;
  const ahead = (Math.round(2 * dy) * width + Math.round(2 * dx)) | 0;
  // Running means of the change along the line, on its two sides.
  let left = 0;
  let right = 0;
  for (let t = -reach; t < reach; t++) {
    const x = (line.x + t * dx + 0.5) | 0;
    const y = (line.y + t * dy + 0.5) | 0;
    let support = UNSEEN_SUPPORT;
    if (x > 3 && y > 3 && x < width - 4 && y < height - 4) {
      let best = 0;
      for (let k = 0, i = y * width + x - aside; k < 3; k++, i += aside) {
        const squared = across[i] * across[i] + down[i] * down[i];
        if (squared > best && (across[i] * dy - down[i] * dx) ** 2 > ALIGNED * squared) best = squared;
      }
      support = 0;
      if (best) {
        const at = planeStep + y * width + x;
        left += (changeAt(closed, at + beside, ahead) - left) / 5;
        right += (changeAt(closed, at - beside, ahead) - right) / 5;
        support = trust(best, FAINT_STEP + Math.min(left, right));
      }
    }
    totals[reach + t + 1] = totals[reach + t] + support;
  }
  return totals;
}
