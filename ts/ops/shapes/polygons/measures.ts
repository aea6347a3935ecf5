import { forCaller } from '../../../base/errors';
import type { Rect } from '../../../base/rectangles';
import { flag } from '../../../base/rules';
import type { Points } from '../../../input/types';
import { polygonOf, rangeOf, squaredDistance, turnOf } from './polygon';

/** The polygon's area. A contour runs through the centres of pixels, so that of a 10×10 square has 81. */
export function contourArea(points: Points): number {
  return forCaller(() => {
    const polygon = polygonOf(points);
    let sum = 0;
    for (let i = 2; i < polygon.count; i++) sum += turnOf(polygon, 0, i - 1, i);
    return Math.abs(sum) / 2;
  });
}

/** The length of the path through the points, and back to the first if it is `closed`. */
export function arcLength(points: Points, closed = true): number {
  return forCaller(() => {
    const polygon = polygonOf(points);
    const { count } = polygon;
    let sum = 0;
    for (let i = flag(closed, 'closed') ? 0 : 1; i < count; i++) {
      sum += Math.sqrt(squaredDistance(polygon, (i || count) - 1, i));
    }
    return sum;
  });
}

/** The smallest rectangle of whole pixels that holds the points. For no points it is all 0. */
export function boundingRect(points: Points): Rect {
  return forCaller(() => {
    const polygon = polygonOf(points);
    const [[x, width], [y, height]] = [polygon.x, polygon.y].map(pixelSpan);
    return { x, y, width, height };
  });
}

function pixelSpan(values: Float64Array): [first: number, length: number] {
  if (values.length === 0) return [0, 0];
  const [low, high] = rangeOf(values);
  return [Math.floor(low), Math.floor(high) - Math.floor(low) + 1];
}

/** Whether the polygon turns the same way at every corner, and goes straight on at none. It must not cross itself. */
export function isContourConvex(points: Points): boolean {
  return forCaller(() => {
    const polygon = polygonOf(points);
    const { count } = polygon;
    const sideAt = (i: number): number => Math.sign(turnOf(polygon, i, (i + 1) % count, (i + 2) % count));
    const side = count < 3 ? 0 : sideAt(0);
    return side !== 0 && polygon.x.every((_, i) => sideAt(i) === side);
  });
}
