// Clicked corners and landmarks are all right, but noisy. A minimal sample of them predicts the others badly, so
// RANSAC drops good pairs or finds nothing, where plain least squares fits all of them.
import type { Heap } from '../../../backends/wasm/heap';
import { agreeing, estimate, type Estimate, type Estimation } from './estimate';
import type { Pairs } from './models';

// With more pairs than this, RANSAC has enough to go by unless none of them is far off.
export const FEW = 12;
// In thresholds: the errors that noise may give among few pairs, and those borne when RANSAC finds nothing.
const NOISY = 1.5;
const VERY_NOISY = 2.5;
// In root mean square errors of the inliers: noise alone leaves one pair in thousands further off.
const NOISE_REACH = 3.5;

/** The least-squares fit over all pairs, where that serves better than the `robust` one. Otherwise `robust`. */
export function preferFitOfAll(
  heap: Heap,
  pairs: Pairs,
  settings: Estimation,
  robust?: Estimate,
): Estimate | undefined {
  const { threshold, minInliers } = settings;
  const [count, kept] = [pairs.length / 4, robust?.inliers.length ?? 0];
  const reach = 2 * VERY_NOISY * threshold;
  const isNear = !!robust && agreeing(robust.matrix, pairs, reach).places.length === count;
  if (count > FEW && (!isNear || kept === count)) return robust;
  const all = estimate(heap, pairs, {
    ...settings,
    threshold: reach,
    minInliers: count,
    maxSamples: 100,
    isUnweighted: true,
  });
  if (!all) return robust;
  const within = (thresholds: number): number[] =>
    agreeing(all.matrix, pairs, thresholds * threshold).places.map((at) => at / 4);
  const inliers = within(1);
  const noise = robust ? agreeing(robust.matrix, pairs, threshold).noise / threshold : 0;
  const borne = Math.max(NOISE_REACH * noise, count > FEW ? 0 : robust ? NOISY : VERY_NOISY);
  const isBetter = inliers.length > kept || within(borne).length === count;
  return isBetter && inliers.length >= minInliers ? { matrix: all.matrix, inliers } : robust;
}
