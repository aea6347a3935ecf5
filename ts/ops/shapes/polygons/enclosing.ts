// The smallest rectangle and the smallest circle round a set of points. Both touch only its hull.
import { forCaller } from '../../../base/errors';
import type { Points } from '../../../input/types';
import type { EnclosingCircle, Polygon, RotatedRect } from '../types';
import { hullOf } from './hull';
import { cornersAt, polygonOf, rangeOf, requirePoints, squaredDistance, turnOf } from './polygon';

/** Distances that differ by less than this share are equal but for rounding. */
const ROUNDING = 1e-12;
const GOLDEN_RATIO = 1.618033988749895;

function hullOfArgument(points: Points): Polygon {
  const polygon = polygonOf(points);
  requirePoints(polygon);
  return hullOf(polygon);
}

/** The smallest rectangle, at any angle, that holds one or more points. */
export function minAreaRect(points: Points): RotatedRect {
  return forCaller(() => {
    const hull = hullOfArgument(points);
    return rectangleAlong(hull, hull.count > 1 ? bestDirection(hull) : [1, 0]);
  });
}

type Vector = [x: number, y: number];

/**
 * Rotating calipers (Toussaint, 1983): four lines touch the hull, and turn together through a right angle. The best
 * rectangle is one in which a line lies along a side. Areas often tie, as all three of an acute triangle do, so they are
 * rounded as in OpenCV, which makes the same one win.
 */
function bestDirection({ count, x, y }: Polygon): Vector {
  const single = Math.fround;
  const between = (a: number, b: number): Vector => [single(x[b] - x[a]), single(y[b] - y[a])];
  const [[minX, maxX], [minY, maxY]] = [x, y].map(rangeOf);
  // The corners that the top, right, bottom and left line touch.
  const touched = [y.indexOf(minY), x.indexOf(maxX), y.indexOf(maxY), x.indexOf(minX)];
  let [best, leastArea]: [Vector, number] = [[1, 0], Infinity];
  for (let step = 0; step < count; step++) {
    // The side that each line meets next, as the direction that the top line has then.
    const sides = touched.map((corner, line) => {
      let [dx, dy] = between(corner, (corner + 1) % count);
      for (let turn = 0; turn < line; turn++) [dx, dy] = [dy, -dx];
      return [dx, dy];
    });
    const line = sides.reduce(
      (first, [dx, dy], i) => (dy * sides[first][0] < dx * sides[first][1] ? i : first),
      0,
    );
    touched[line] = (touched[line] + 1) % count;
    const [dx, dy] = sides[line];
    const [cos, sin] = [dx, dy].map((value) => single(value * single(1 / Math.sqrt(dx * dx + dy * dy))));
    const reach = ([a, b]: Vector, alongX: number, alongY: number): number =>
      single(single(a * alongX) + single(b * alongY));
    const [top, right, bottom, left] = touched;
    const area = single(reach(between(left, right), cos, sin) * reach(between(top, bottom), -sin, cos));
    if (area <= leastArea) [best, leastArea] = [[dx, dy], area];
  }
  return best;
}

/** The smallest rectangle round the hull that has a side in this direction. */
function rectangleAlong(hull: Polygon, [dx, dy]: Vector): RotatedRect {
  // The side called the width points up, or up and to the right.
  while (dx < 0 || dy >= 0) [dx, dy] = [dy, -dx];
  const length = Math.sqrt(dx * dx + dy * dy);
  const [cos, sin] = [dx / length, dy / length];
  const [left, right] = rangeOf(hull.x.map((x, i) => x * cos + hull.y[i] * sin));
  const [top, bottom] = rangeOf(hull.x.map((x, i) => hull.y[i] * cos - x * sin));
  const [along, across] = [Float64Array.of(left, left, right, right), [bottom, top, top, bottom]];
  const x = along.map((value, i) => value * cos - across[i] * sin);
  const y = along.map((value, i) => value * sin + across[i] * cos);
  return {
    center: { x: (x[0] + x[2]) / 2, y: (y[0] + y[2]) / 2 },
    size: { width: right - left, height: bottom - top },
    angle: (Math.atan2(dy, dx) / Math.PI) * 180,
    corners: { count: 4, x, y },
  };
}

/** The smallest circle that holds one or more points. */
export function minEnclosingCircle(points: Points): EnclosingCircle {
  return forCaller(() => {
    const hull = hullOfArgument(points);
    // Welzl's method (1991) takes linear time on points in no order, and cubic time on those of a hull in theirs.
    const rank = (i: number): number => (i * i * GOLDEN_RATIO) % 1;
    const mixed = cornersAt(
      hull,
      [...hull.x.keys()].sort((a, b) => rank(a) - rank(b)),
    );
    const [x, y, squaredRadius] = smallestCircle(mixed, mixed.count, []);
    return { center: { x: mixed.x[0] + x, y: mixed.y[0] + y }, radius: Math.sqrt(squaredRadius) };
  });
}

/** Its centre is measured from the first point, which keeps the digits of a small circle far from the origin. */
type Circle = [x: number, y: number, squaredRadius: number];

/** Round the points before `end`, and through those of `rim`. */
function smallestCircle(points: Polygon, end: number, rim: number[]): Circle {
  const { x, y } = points;
  let circle = circleThrough(points, rim);
  for (let i = 0; rim.length < 3 && i < end; i++) {
    const distance = (x[i] - x[0] - circle[0]) ** 2 + (y[i] - y[0] - circle[1]) ** 2;
    if (distance > circle[2] * (1 + ROUNDING)) circle = smallestCircle(points, i, [...rim, i]);
  }
  return circle;
}

/** The smallest through up to three points. That through none holds nothing. */
function circleThrough(points: Polygon, rim: number[]): Circle {
  if (rim.length === 0) return [0, 0, -1];
  const { x, y } = points;
  const [a, b = a, c] = rim;
  let [dx, dy] = [(x[b] - x[a]) / 2, (y[b] - y[a]) / 2];
  if (rim.length === 3) {
    const [toB, toC] = [b, c].map((i) => squaredDistance(points, a, i) / (2 * turnOf(points, a, b, c)));
    [dx, dy] = [toB * (y[c] - y[a]) - toC * (y[b] - y[a]), toC * (x[b] - x[a]) - toB * (x[c] - x[a])];
  }
  return [x[a] - x[0] + dx, y[a] - y[0] + dy, dx * dx + dy * dy];
}
