// The part of one picture that a matrix lays on another, by Sutherland and Hodgman's "Reentrant polygon clipping"
// (1974). It is cut out before it is mapped, since a corner past the horizon has no place in the other picture.
import type { PointList, Size } from 'ocellus';
import type { Point } from './pen';

/** The points for which `a·x + b·y + c` is not negative. */
type HalfPlane = number[];

/** A convex polygon, in the pixels of `from`. */
export function overlapOf(matrix: number[], from: Size, to: Size): PointList {
  const [u, v, w] = [0, 3, 6].map((start) => matrix.slice(start, start + 3));
  const between = (row: number[], side: number): HalfPlane[] => [
    row.map((entry, i) => entry + 0.5 * w[i]),
    row.map((entry, i) => (side - 0.5) * w[i] - entry),
  ];
  const [right, bottom] = [from.width - 0.5, from.height - 0.5];
  const whole: Point[] = [
    [-0.5, -0.5],
    [right, -0.5],
    [right, bottom],
    [-0.5, bottom],
  ];
  const corners = [...between(u, to.width), ...between(v, to.height)].reduce(clip, whole);
  return { x: corners.map(([x]) => x), y: corners.map(([, y]) => y) };
}

function clip(corners: Point[], [a, b, c]: HalfPlane): Point[] {
  return corners.flatMap((start, i) => {
    const end = corners[(i + 1) % corners.length];
    const [before, after] = [start, end].map(([x, y]) => a * x + b * y + c);
    const kept = before >= 0 ? [start] : [];
    if (before >= 0 === after >= 0) return kept;
    const crossing = start.map((at, axis) => at + ((end[axis] - at) * before) / (before - after));
    return [...kept, crossing as Point];
  });
}
