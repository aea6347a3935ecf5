// Inliers can agree with a matrix and yet not fix it.
import type { Pairs } from './models';
import { outermost, scatterOf } from './scatter';

/**
 * Whether the inliers span the plane in both lists, well beyond their `noise`, even without the `spare` of them
 * that have most leverage. For a similarity, whose `size` is 2, a line is enough.
 */
export function spansPlane(
  pairs: Pairs,
  inliers: number[],
  { size, spare, noise, threshold }: Record<'size' | 'spare' | 'noise' | 'threshold', number>,
): boolean {
  const lists = [inliers, inliers.map((at) => at + 2)];
  const extent = scatterOf(pairs, lists[1]).long;
  if (!(extent > 2 * noise)) return false;
  const thinnest = Math.max(Math.max(1.5 * noise, Math.min(threshold / 6, extent / 200)) / extent, 1e-6);
  return (
    size === 2 ||
    lists.every((list) => {
      const points = list.slice();
      for (let dropped = 0; dropped <= spare; dropped++) {
        const scatter = scatterOf(pairs, points);
        if (!(scatter.short > thinnest * scatter.long)) return false;
        points.splice(points.indexOf(outermost(pairs, points, scatter)), 1);
      }
      return true;
    })
  );
}
