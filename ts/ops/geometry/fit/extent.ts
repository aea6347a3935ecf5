// Inliers in one strip or one corner, such as a letterhead or a camera's stamp, fit a matrix that is a guess
// everywhere else. The two lists of points stand for the two images.
import type { CheckedPoints } from '../../../base/lists';
import { depth, invert, project, type Matrix } from '../../../base/matrix';
import type { TransformKind, Pairs } from './models';
import { mahalanobis, outermost, scatterOf, type Scatter } from './scatter';

// In standard deviations of the inliers. An evenly filled rectangle has its corners at 2.4.
const REACH = 7.5;
// Beyond this, a point is a blunder, and no part of an image.
const WILD = 500;
// At most this share of the overlap may be out of reach.
const MAX_UNREACHED = 1 / 4;
// A matrix that is free elsewhere bends to pick up a stray or two, so this many inliers are left out.
const STRAYS = 2;
// The ratio of a strip's sides.
const STRIP = 12;
// A list is of a narrow picture when it keeps this near an axis: in pixels, or as a share of its length. ORB's
// coarsest features cannot lie so near an edge, so those of a page would reach further.
const NARROW = 110;
const NARROW_SHARE = 0.1;
// A long list is sampled.
const MAX_POINTS = 2000;
const MAX_BOUNDING_POINTS = 2 ** 16;

/** The scatter of the inliers in each of the two lists. */
export function scatterOfInliers(pairs: Pairs, inliers: number[]): Scatter[] {
  const step = Math.ceil(inliers.length / MAX_POINTS);
  return [0, 2].map((list) => {
    const places = inliers.filter((_, i) => i % step === 0).map((i) => 4 * i + list);
    for (let strays = Math.min(STRAYS, (places.length - 8) >> 2); strays > 0; strays--) {
      places.splice(places.indexOf(outermost(pairs, places, scatterOf(pairs, places))), 1);
    }
    return scatterOf(pairs, places);
  });
}

/**
 * Whether the inliers are a strip of larger pictures. The strongest features of a page can all be on its letterhead,
 * but they then leave a wider margin than those of a picture of a ruler, a spine or a banner.
 */
export function isStrip(lists: CheckedPoints[], scatters: Scatter[], model: TransformKind): boolean {
  const isNarrow = (list: CheckedPoints): boolean => {
    const sides = boundsOfList(list).map(([least, most]) => Math.max(-least, most));
    return Math.min(...sides) < Math.max(NARROW, NARROW_SHARE * Math.max(...sides));
  };
  return model.size > 2 && scatters.every(({ long, short }) => long > STRIP * short) && !lists.some(isNarrow);
}

/** Whether, in both lists, most of the points that the matrix puts on the other image are near the inliers. */
export function reachesOverlap(
  lists: CheckedPoints[],
  scatters: Scatter[],
  matrix: Matrix,
  model: TransformKind,
): boolean {
  return [matrix, invert(matrix)].every((map, list) => {
    const scatter = scatters[list];
    // A line fixes a similarity for some way to either side.
    const distance = mahalanobis(scatter, model.size === 2 ? scatter.long / 4 : 0);

    // Points bunch on detail, so the overlap is measured in the cells that hold any.
    const cells = new Map<number, boolean>();
    const side = Math.sqrt(scatter.long * Math.max(scatter.short, scatter.long / 16));
    for (const [x, y] of landingOn(lists[1 - list], map, lists[list])) {
      const far = distance(x, y);
      if (far < WILD) cells.set(Math.floor(x / side) * 2 ** 20 + Math.floor(y / side), far > REACH);
    }
    return [...cells.values()].filter((isFar) => isFar).length <= MAX_UNREACHED * cells.size;
  });
}

/** The least and the greatest x, and then y. */
function boundsOfList({ x, y, found }: CheckedPoints): number[][] {
  return [x, y].map((values) => {
    const bounds = [Infinity, -Infinity];
    for (let i = 0; i < values.length; i += Math.ceil(values.length / MAX_BOUNDING_POINTS)) {
      if (!found[i]) continue;
      bounds[0] = Math.min(bounds[0], values[i]);
      bounds[1] = Math.max(bounds[1], values[i]);
    }
    return bounds;
  });
}

/** The points that `map` puts within the bounds of `other`. */
function landingOn(other: CheckedPoints, map: Matrix, points: CheckedPoints): number[][] {
  const [[left, right], [top, bottom]] = boundsOfList(other);
  const landing: number[][] = [];
  for (let i = 0; i < points.count; i += Math.ceil(points.count / MAX_POINTS)) {
    const [x, y] = [points.x[i], points.y[i]];
    const [u, v] = project(map, x, y);
    if (points.found[i] && depth(map, x, y) > 0 && u >= left && u <= right && v >= top && v <= bottom) {
      landing.push([x, y]);
    }
  }
  return landing;
}
