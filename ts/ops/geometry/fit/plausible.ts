// Any few pairs fit some matrix. These checks tell a real one from an accident.
import { project, type Matrix } from '../../../base/matrix';
import type { Pairs } from '../wasm';

// The most accidents as good as this one that may be expected among all the samples there are.
const MAX_FALSE_ALARMS = 0.05;
// How many wrong partners each point is tried with.
const WRONG_PARTNERS = 32;

interface Spread {
  /** Standard deviations along the principal axes. */
  long: number;
  short: number;
  /** The point that does most to keep the others from looking like a line. */
  outermost: number;
}

/** Of the points that start at these places. */
function spreadOf(pairs: Pairs, points: number[]): Spread {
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

/** How often `matrix` fits a wrong pair: as counted, since real points bunch, or as an even scatter gives. */
export function chanceOfAgreeing(matrix: Matrix, pairs: Pairs, threshold: number): number {
  const count = pairs.length / 4;
  const stride = 4 * Math.ceil(count / WRONG_PARTNERS);
  const partners: number[] = [];
  let [tried, fitted] = [0, 0];
  for (let at = 0; at < pairs.length; at += 4) {
    const point = project(matrix, pairs[at], pairs[at + 1]);
    for (let other = at % stride; other < pairs.length; other += stride) {
      if (other === at) continue;
      tried++;
      if ((pairs[other + 2] - point[0]) ** 2 + (pairs[other + 3] - point[1]) ** 2 < threshold * threshold)
        fitted++;
    }
    partners.push(at + 2);
  }
  // An even scatter over an area A has deviations whose product is A / 12.
  const { long, short } = spreadOf(pairs, partners);
  return Math.max(fitted / tried, (Math.PI * threshold ** 2) / (12 * long * Math.max(short, threshold)));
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
