// The straight lines that a page's sides are.
import type { Point } from '../../base/matrix';
import type { Size } from '../../base/rectangles';

/** A point, and a direction of length 1. A side runs clockwise, so its page lies towards (−dy, dx). */
export interface Line {
  x: number;
  y: number;
  dx: number;
  dy: number;
}

/** How far along `a` it meets `b`. */
export function meeting(a: Line, b: Line): number {
  return ((b.x - a.x) * b.dy - (b.y - a.y) * b.dx) / (a.dx * b.dy - a.dy * b.dx);
}

export function pointOn({ x, y, dx, dy }: Line, along: number, inward = 0): Point {
  return [x + along * dx - inward * dy, y + along * dy + inward * dx];
}

/** The inverse of `pointOn`. */
export function placeOn({ x, y, dx, dy }: Line, [atX, atY]: Point): [along: number, inward: number] {
  return [(atX - x) * dx + (atY - y) * dy, (atY - y) * dx - (atX - x) * dy];
}

/** About its middle. */
export function lineBetween([x0, y0]: Point, [x1, y1]: Point): Line & { length: number } {
  const length = Math.hypot(x1 - x0, y1 - y0);
  return { x: (x0 + x1) / 2, y: (y0 + y1) / 2, dx: (x1 - x0) / length, dy: (y1 - y0) / length, length };
}

/** Each runs from its corner to the next. */
export function sidesOf(corners: Point[]): (Line & { length: number })[] {
  return corners.map((corner, i) => lineBetween(corner, corners[(i + 1) % corners.length]));
}

/** Where each of four sides meets the one before it. */
export function cornersWhere(sides: Line[]): Point[] {
  return sides.map((side, i) => pointOn(side, meeting(side, sides[(i + 3) % 4])));
}

/** How far along `line` it enters the convex shape with these sides, and leaves it. If it misses, the end comes first. */
export function chordOf(sides: Line[], line: Line): [from: number, to: number] {
  let [from, to] = [-Infinity, Infinity];
  for (const side of sides) {
    const inward = side.dx * line.dy - side.dy * line.dx;
    if (inward > 0) from = Math.max(from, meeting(line, side));
    else if (inward < 0) to = Math.min(to, meeting(line, side));
    else if (placeOn(side, [line.x, line.y])[1] < 0) to = -Infinity;
  }
  return [from, to];
}

/** Whether the corners go clockwise round a convex shape. */
export function isConvex(corners: Point[]): boolean {
  return sidesOf(corners).every((side, i) => placeOn(side, corners[(i + 2) % corners.length])[1] > 0);
}

/** Whether the point lies more than `margin` pixels within the frame's outer edge. */
export function isInFrame({ width, height }: Size, [x, y]: Point, margin: number): boolean {
  return Math.min(x + 0.5, y + 0.5, width - 0.5 - x, height - 0.5 - y) > margin;
}

/** A place beside a line, as `placeOn` gives it, and its weight. */
export type FitPoint = [along: number, inward: number, weight: number];

/**
 * The line through the points, by least squares. `line` itself counts as a hundredth of one that is spread over
 * `length`, so it stays put where nothing is seen.
 */
export function movedTo(line: Line, length: number, points: FitPoint[]): Line {
  let [total, sumT, sumTT, sumE, sumTE] = [0.01, 0, 0.001 * length ** 2, 0, 0];
  for (const [t, error, weight] of points) {
    total += weight;
    sumT += weight * t;
    sumTT += weight * t * t;
    sumE += weight * error;
    sumTE += weight * t * error;
  }
  const whole = total * sumTT - sumT * sumT;
  const [shift, slope] = [(sumE * sumTT - sumTE * sumT) / whole, (sumTE * total - sumE * sumT) / whole];
  const [x, y] = pointOn(line, 0, shift);
  const angle = Math.atan2(line.dy, line.dx) + Math.atan(slope);
  return { x, y, dx: Math.cos(angle), dy: Math.sin(angle) };
}
