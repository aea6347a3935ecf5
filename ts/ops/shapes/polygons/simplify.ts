// Douglas and Peucker, "Algorithms for the reduction of the number of points required to represent a digitized line or
// its caricature", Cartographica 1973. Where it starts, how it breaks ties and its last sweep give OpenCV's corners.
import { forCaller } from '../../../base/errors';
import { flag, real } from '../../../base/rules';
import type { Points } from '../../../input/types';
import type { Polygon } from '../types';
import { cornersAt, dotOf, polygonOf, squaredDistance, turnOf } from './polygon';

/** A closed path is first cut at two distant points, which are found by going to the farthest one so many times. */
const HOPS = 3;

/** From one index to a later one. In a closed path, they may go round the end. */
type Stretch = [first: number, last: number];

/**
 * A polygon of fewer points, within about `epsilon` of the path. To tell a shape by its corners, take 2% of its
 * `arcLength`.
 */
export function approxPolyDP(points: Points, epsilon: number, closed = true): Polygon {
  return forCaller(() => {
    const path = polygonOf(points);
    const limit = real(0)(epsilon, 'epsilon') ** 2;
    const isClosed = flag(closed, 'closed');
    if (path.count === 0) return path;
    const last = path.count - 1;
    const corners =
      isClosed || squaredDistance(path, 0, last) === 0
        ? cornersOfLoop(path, limit, isClosed ? HOPS : 1)
        : [...cornersOf(path, [[0, last]], limit), last];
    return cornersAt(path, withoutStraightCorners(path, corners, limit, isClosed));
  });
}

/** `limit` is the square of epsilon, here and below. */
function cornersOfLoop(path: Polygon, limit: number, hops: number): number[] {
  const { count } = path;
  let [from, to] = [0, 0];
  for (let hop = 0; hop < hops; hop++) {
    from = to;
    [to] = farthest(path, [from, from + count], (i) => squaredDistance(path, from, i));
    to %= count;
  }
  if (squaredDistance(path, from, to) <= limit) return [from];
  const middle = to < from ? to + count : to;
  return cornersOf(
    path,
    [
      [middle, from + count],
      [from, middle],
    ],
    limit,
  );
}

/** The first index between the ends of a stretch at which `distanceOf` is greatest, and that distance. */
function farthest(
  { count }: Polygon,
  [first, last]: Stretch,
  distanceOf: (index: number) => number,
): [number, number] {
  let [best, greatest] = [first, 0];
  for (let i = first + 1; i < last; i++) {
    const distance = distanceOf(i < count ? i : i - count);
    if (distance > greatest) [best, greatest] = [i, distance];
  }
  return [best, greatest];
}

/** Splits the stretches, from the last to the first, until each is straight enough, and gives the start of each. */
function cornersOf(path: Polygon, stretches: Stretch[], limit: number): number[] {
  const corners: number[] = [];
  for (let stretch; (stretch = stretches.pop());) {
    const [a, b] = [stretch[0] % path.count, stretch[1] % path.count];
    const chord = squaredDistance(path, a, b);
    // Squared distances from the chord, times its squared length, are exact for whole pixels.
    const [split, distance] = farthest(path, stretch, (i) => {
      const along = dotOf(path, a, b, i);
      if (along >= 0 && along <= chord) return turnOf(path, a, b, i) ** 2;
      return chord * squaredDistance(path, along < 0 ? a : b, i);
    });
    if (distance <= limit * chord) corners.push(a);
    else stretches.push([split, stretch[1]], [stretch[0], split]);
  }
  return corners;
}

/** One sweep drops corners that lie close to a slanting line between their neighbours, but never two in a row. */
function withoutStraightCorners(
  path: Polygon,
  corners: number[],
  limit: number,
  isClosed: boolean,
): number[] {
  const { length } = corners;
  if (length < 3) return corners;
  const isStraight = (a: number, b: number, c: number): boolean =>
    path.x[a] !== path.x[c] &&
    path.y[a] !== path.y[c] &&
    dotOf(path, b, a, c) <= 0 &&
    turnOf(path, a, b, c) ** 2 <= 0.5 * limit * squaredDistance(path, a, c);
  const kept: number[] = [];
  let [dropped, mayDrop] = [0, isClosed];
  for (const [i, corner] of corners.entries()) {
    const [before, after] = [kept[kept.length - 1] ?? corners[length - 1], corners[i + 1] ?? kept[0]];
    const canGo: boolean = mayDrop && length - dropped > 2 && (isClosed || i < length - 1);
    mayDrop = !(canGo && isStraight(before, corner, after));
    if (mayDrop) kept.push(corner);
    else dropped++;
  }
  return kept;
}
