// Any few pairs fit some matrix. These checks tell a real one from an accident.
import type { Pairs } from '../../core/geometry-kernels';

// The most accidents as good as this one that may be expected among all the samples there are.
const MAX_FALSE_ALARMS = 0.05;

interface Spread {
  /** Standard deviations along the principal axes. */
  long: number;
  short: number;
  /** The point that does most to keep the others from looking like a line. */
  outermost: number;
}

/** Of the points that start at these places. */
export function spreadOf(pairs: Pairs, points: number[]): Spread {
  const count = points.length;
  let [meanX, meanY, xx, xy, yy] = [0, 0, 0, 0, 0];
  for (const at of points) {
    meanX += pairs[at] / count;
    meanY += pairs[at + 1] / count;
  }
  for (const at of points) {
    xx += (pairs[at] - meanX) ** 2;
    xy += (pairs[at] - meanX) * (pairs[at + 1] - meanY);
    yy += (pairs[at + 1] - meanY) ** 2;
  }
  let [outermost, farthest] = [points[0], 0];
  for (const at of points) {
    const x = pairs[at] - meanX;
    const y = pairs[at + 1] - meanY;
    const leverage = yy * x * x - 2 * xy * x * y + xx * y * y;
    if (leverage > farthest) [outermost, farthest] = [at, leverage];
  }
  const gap = Math.hypot(xx - yy, 2 * xy);
  const deviation = (sum: number): number => Math.sqrt(Math.max(0, sum) / (2 * count));
  return { long: deviation(xx + yy + gap), short: deviation(xx + yy - gap), outermost };
}

/** Whether `agreeing` of `count` pairs is beyond luck, when a stray pair agrees with this `chance`. */
export function isBeyondChance(size: number, agreeing: number, count: number, chance: number): boolean {
  // C(count, size) samples, times C(count - size, agreeing - size) choices of the rest, each by chance.
  let logAlarms = 0;
  for (let i = 0; i < agreeing; i++) {
    logAlarms += Math.log(i < size ? (count - i) / (i + 1) : (chance * (count - i)) / (i + 1 - size));
  }
  return logAlarms < Math.log(MAX_FALSE_ALARMS);
}

/**
 * Whether the inliers span the plane in both lists, well beyond their `noise`, even without the `spare` most
 * telling of them. For a similarity, a line is enough.
 */
export function spansPlane(
  pairs: Pairs,
  inliers: number[],
  { size, spare, noise, threshold }: Record<'size' | 'spare' | 'noise' | 'threshold', number>,
): boolean {
  const extent = spreadOf(
    pairs,
    inliers.map((at) => at + 2),
  ).long;
  if (!(extent > 2 * noise)) return false;
  const thinnest = Math.max(Math.max(1.5 * noise, Math.min(threshold / 6, extent / 200)) / extent, 1e-6);
  return (
    size === 2 ||
    [0, 2].every((list) => {
      let points = inliers.map((at) => at + list);
      for (let dropped = 0; dropped <= spare; dropped++) {
        const { long, short, outermost } = spreadOf(pairs, points);
        if (!(short > thinnest * long)) return false;
        points = points.filter((at) => at !== outermost);
      }
      return true;
    })
  );
}
