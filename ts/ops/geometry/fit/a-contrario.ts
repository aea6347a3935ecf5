// Any few pairs fit some matrix. The a-contrario test tells a real one from an accident by its number of false
// alarms (NFA): how many fits as good would be expected if the pairs were random. Moisan and Stival, "A
// probabilistic criterion to detect rigid point matches between two images and estimate the fundamental
// matrix", IJCV 2004.
import { project, type Matrix } from '../../../base/matrix';
import type { Pairs } from './models';
import { scatterOf } from './scatter';

const MAX_FALSE_ALARMS = 0.05;
// How many wrong partners each point is tried with.
const WRONG_PARTNERS = 32;

/**
 * The chance that `matrix` fits a wrong pair. It is counted, since real points bunch, and is no less than an
 * even scatter would give.
 */
export function chanceOfAgreeing(matrix: Matrix, pairs: Pairs, threshold: number): number {
  const { length } = pairs;
  const stride = 4 * Math.ceil(length / 4 / WRONG_PARTNERS);
  const partners: number[] = [];
  let tried = 0;
  let fitted = 0;
  for (let at = 0; at < length; at += 4) {
    const [u, v] = project(matrix, pairs[at], pairs[at + 1]);
    for (let other = at % stride; other < length; other += stride) {
      if (other === at) continue;
      const across = pairs[other + 2] - u;
      const down = pairs[other + 3] - v;
      tried++;
      if (across * across + down * down < threshold * threshold) fitted++;
    }
    partners.push(at + 2);
  }
  // An even scatter over an area A has deviations whose product is A / 12.
  const { long, short } = scatterOf(pairs, partners);
  return Math.max(fitted / tried, (Math.PI * threshold ** 2) / (12 * long * Math.max(short, threshold)));
}

/** Whether the NFA is small for `inliers` of `count` pairs, when a wrong pair agrees with this `chance`. */
export function isMeaningful(sampleSize: number, inliers: number, count: number, chance: number): boolean {
  // C(count, sampleSize) samples, times C(count - sampleSize, inliers - sampleSize) choices of the rest, each
  // of which agrees by chance.
  let logAlarms = 0;
  for (let i = 0; i < inliers; i++) {
    logAlarms += Math.log(
      i < sampleSize ? (count - i) / (i + 1) : (chance * (count - i)) / (i + 1 - sampleSize),
    );
  }
  return logAlarms < Math.log(MAX_FALSE_ALARMS);
}
