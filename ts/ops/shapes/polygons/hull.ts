// Andrew, "Another efficient algorithm for convex hulls in two dimensions", Information Processing Letters 1979.
import { forCaller } from '../../../base/errors';
import type { Points } from '../../../input/types';
import type { Polygon } from '../types';
import { cornersAt, polygonOf, squaredDistance, turnOf } from './polygon';

/** The smallest convex polygon that holds the points, clockwise, with no corner on a straight side. */
export function convexHull(points: Points): Polygon {
  return forCaller(() => hullOf(polygonOf(points)));
}

export function hullOf(polygon: Polygon): Polygon {
  const { x, y } = polygon;
  // Each is the indices of one point, which may have been given several times.
  const places: number[][] = [];
  for (const index of [...x.keys()].sort((a, b) => x[a] - x[b] || y[a] - y[b])) {
    const place = places[places.length - 1];
    if (place && squaredDistance(polygon, place[0], index) === 0) place.push(index);
    else places.push([index]);
  }
  if (places.length < 2)
    return cornersAt(
      polygon,
      places.map(([index]) => index),
    );
  const top = chainOf(polygon, places);
  const corners = chainOf(polygon, places.reverse()).concat(top);
  // The hull starts where its indices are in order, so it matters which copy of a repeated point is taken. As in
  // OpenCV, that is the last copy at the first corner unless the hull goes up from there, and the last at a corner
  // between two sides that go up, unless the top half starts there. Elsewhere it is the first.
  const heightAt = (i: number): number => y[corners[i % corners.length][0]];
  const indices = corners.map((place, i) => {
    const goesUp = heightAt(i + 1) < heightAt(i);
    const takesLast = i === 0 ? !goesUp : goesUp && heightAt(i) < heightAt(i - 1) && place !== top[0];
    return place[takesLast ? place.length - 1 : 0];
  });
  return cornersAt(polygon, inGivenOrder(indices));
}

/** The clockwise half of the hull from the first of the sorted places to before the last. */
function chainOf(polygon: Polygon, places: number[][]): number[][] {
  const chain: number[][] = [];
  for (const place of places) {
    for (let n = chain.length; n > 1 && turnOf(polygon, chain[n - 2][0], chain[n - 1][0], place[0]) <= 0; n--)
      chain.pop();
    chain.push(place);
  }
  return chain.slice(0, -1);
}

/** Starts the hull so that its indices only rise or only fall, if they can. Those of a simple polygon can. */
function inGivenOrder(hull: number[]): number[] {
  const { length } = hull;
  if (length < 3) return hull;
  const rises = hull.map((index, i) => index > hull[(i || length) - 1]);
  const riseCount = rises.filter(Boolean).length;
  const start = riseCount === 1 ? rises.indexOf(true) : riseCount === length - 1 ? rises.indexOf(false) : 0;
  return hull.slice(start).concat(hull.slice(0, start));
}
