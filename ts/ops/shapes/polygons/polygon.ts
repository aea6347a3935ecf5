// What the functions of a point list share.
import { pointList } from '../../../base/lists';
import { refuse } from '../../../base/rules';
import type { Polygon } from '../types';

/** A checked copy of the argument `points`, without those that were not found. */
export function polygonOf(points: unknown): Polygon {
  const { count, x, y, found } = pointList(points, 'points');
  if (!found.includes(0)) return { count, x, y };
  return cornersAt(
    { count, x, y },
    [...found.keys()].filter((i) => found[i]),
  );
}

export function cornersAt({ x, y }: Polygon, indices: number[]): Polygon {
  const pick = (values: Float64Array): Polygon['x'] => new Float64Array(indices.map((i) => values[i]));
  return { count: indices.length, x: pick(x), y: pick(y) };
}

export function requirePoints({ count }: Polygon): void {
  if (count === 0) refuse('the number of points', 'at least 1', count);
}

export function rangeOf(values: Float64Array): [low: number, high: number] {
  let [low, high] = [Infinity, -Infinity];
  for (const value of values) {
    if (value < low) low = value;
    if (value > high) high = value;
  }
  return [low, high];
}

/** Twice the area of the triangle of three corners: positive if they go clockwise in an image. */
export function turnOf({ x, y }: Polygon, a: number, b: number, c: number): number {
  return (x[b] - x[a]) * (y[c] - y[a]) - (y[b] - y[a]) * (x[c] - x[a]);
}

/** The dot product of the vectors from corner `a` to the other two. */
export function dotOf({ x, y }: Polygon, a: number, b: number, c: number): number {
  return (x[b] - x[a]) * (x[c] - x[a]) + (y[b] - y[a]) * (y[c] - y[a]);
}

export function squaredDistance(polygon: Polygon, a: number, b: number): number {
  return dotOf(polygon, a, b, b);
}
