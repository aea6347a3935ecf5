// Clicked corners and landmarks are right, but noisy. RANSAC favours the few of them that happen to agree closely,
// and drops good pairs or finds nothing. So plain least squares is preferred, unless its errors show outliers, by
// the F test for deleted cases (Cook and Weisberg, "Residuals and Influence in Regression", 1982).
import type { Heap } from '../../../backends/wasm/heap';
import { project, type Matrix } from '../../../base/matrix';
import { agreeing, estimate, type Estimate, type Estimation } from './estimate';
import type { Pairs } from './models';

// So few pairs are clicks or landmarks.
export const FEW = 12;
// With more pairs than this, RANSAC has enough to go by unless none of them is far off.
const SEVERAL = 64;
// In thresholds: the furthest that noise moves a pair, and an error that among few pairs is always put down to it.
const REACH = 5;
const BORNE = 1.5;
// In thresholds: the deviation of noise on an axis. The least is that of rounding to whole pixels.
const LEAST_NOISE = 0.1;
const MOST_NOISE = 0.85;
// Logarithms of how rarely noise may look like outliers: where RANSAC would lose a pair, and where it loses none.
const HARDLY_EVER = -9;
const SELDOM = -4;

export interface Fit extends Estimate {
  /** Whether every pair is taken to be right, even those that noise puts past the threshold. */
  isOfAll?: boolean;
}

/** The least-squares fit of all pairs, or of those near the `robust` fit, if that serves better than it. */
export function preferLeastSquares(
  heap: Heap,
  pairs: Pairs,
  settings: Estimation,
  robust?: Estimate,
): Fit | undefined {
  const { model, threshold, minInliers } = settings;
  const [count, kept] = [pairs.length / 4, robust?.inliers ?? []];
  const near = robust ? agreeing(robust.matrix, pairs, REACH * threshold).places : [];
  if (kept.length === count ? count > FEW : count > SEVERAL && near.length < count) return robust;

  const fitOf = (chosen: Pairs): Fit | undefined => {
    const matrix = estimate(heap, chosen, {
      ...settings,
      threshold: REACH * threshold,
      minInliers: chosen.length / 4,
      maxSamples: 100,
      isUnweighted: true,
    })?.matrix;
    if (!matrix) return undefined;
    const inliers = agreeing(matrix, pairs, threshold).places.map((at) => at / 4);
    const isLost = !robust || new Set([...kept, ...inliers]).size > kept.length;
    const isBetter =
      agreeing(matrix, pairs, (count > FEW ? 1 : BORNE) * threshold).places.length === count ||
      (robust && inliers.length > kept.length) ||
      logChanceOfNoise(chosen, matrix, robust?.matrix, model.size, threshold) >
        (isLost ? HARDLY_EVER : SELDOM);
    return isBetter && inliers.length >= minInliers
      ? { matrix, inliers, isOfAll: chosen === pairs }
      : undefined;
  };
  const fitOfNear = (): Fit | undefined =>
    near.length < count && near.length > kept.length
      ? fitOf(new Float64Array(near.flatMap((at) => [...pairs.subarray(at, at + 4)])))
      : undefined;
  return fitOf(pairs) ?? fitOfNear() ?? robust;
}

/**
 * The logarithm of how often Gaussian noise alone leaves errors as large as those of the fit of `all`, and also lets
 * some of the pairs agree as much better as they do with `robust`. The two chances are independent.
 */
function logChanceOfNoise(
  pairs: Pairs,
  all: Matrix,
  robust: Matrix | undefined,
  size: number,
  threshold: number,
): number {
  const count = pairs.length / 4;
  const squaredErrors = (matrix: Matrix): Float64Array =>
    new Float64Array(count).map((_, i) => {
      const [u, v] = project(matrix, pairs[4 * i], pairs[4 * i + 1]);
      return ((u - pairs[4 * i + 2]) ** 2 + (v - pairs[4 * i + 3]) ** 2) / threshold ** 2;
    });
  const total = squaredErrors(all).reduce((sum, error) => sum + error);
  // Chernoff's bound on the tail of χ². Each pair beyond a minimal sample has two degrees of freedom.
  const excess = Math.max(1, total / (2 * (count - size) * MOST_NOISE ** 2));
  const ofTotal = (count - size) * (1 + Math.log(excess) - excess);

  // A bound on the tail of F, times the number of ways to choose the best `taken` pairs.
  let [ofBest, sum, logWays] = [0, 0, 0];
  for (const [i, error] of (robust ? squaredErrors(robust).sort() : []).entries()) {
    const [taken, spare] = [i + 1, i + 1 - size];
    sum += error;
    logWays += Math.log((count - i) / taken);
    if (spare < 1 || taken === count) continue;
    logWays += Math.log((count - taken) / spare);
    ofBest = Math.min(
      ofBest,
      logWays + spare * Math.log(Math.max(sum, 2 * spare * LEAST_NOISE ** 2) / total),
    );
  }
  return ofTotal + ofBest;
}
