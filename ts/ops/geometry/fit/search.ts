// Random sampling with local optimisation: every promising sample is refined before it is judged.
import type { Matrix } from '../../../base/matrix';
import type { Pairs, Scorer } from '../wasm';
import { fitExactly, type Model } from './models';
import { refine } from './refine';

const MIN_SAMPLES = 400;
// The accepted chance of never drawing a sample of inliers alone.
const FAILURE_RATE = 0.001;
// What an inlier with little noise scores.
const INLIER_GAIN = 0.8;
// A sample is promising when it scores this share of the best unrefined score so far.
const PROMISING = 0.9;
const MAX_REFINEMENTS = 30;
// The reach of each step of a refinement, in thresholds.
const REACHES = [3, 2, 1.3, 1];

export interface Search {
  model: Model;
  /** The likeliest first, if that is known. */
  pairs: Pairs;
  weights: Float32Array;
  threshold: number;
  maxSamples: number;
  random(): number;
}

/** Numbers from 0 up to 1: a counter, scrambled. */
export function randomNumbers(seed: number): () => number {
  let counter = seed | 0;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits >>> 2) / 2 ** 30;
  };
}

export function search(
  { model, pairs, weights, threshold, maxSamples, random }: Search,
  score: Scorer,
): Matrix | undefined {
  const { size } = model;
  const count = weights.length;
  const totalWeight = weights.reduce((sum, weight) => sum + weight, 0);
  const [sample, drawn, matrix] = [new Float64Array(16), [0, 0, 0, 0], Array<number>(9).fill(0.5)];
  const maxRefinements = Math.min(MAX_REFINEMENTS, maxSamples >> 7);
  let best: Matrix | undefined;
  let [bestScore, bestUnrefined, refinements, needed] = [0, 0, 0, maxSamples];

  for (let round = 0; round < needed; round++) {
    // Every other sample comes from the first half, quarter, eighth or sixteenth of the pairs.
    const pool = round & 1 ? Math.max(count >> (1 + ((round >> 1) & 3)), Math.min(count, 3 * size)) : count;
    for (let i = 0; i < size;) {
      const index = (drawn[i] = Math.floor(random() * pool));
      // Light pairs are passed over, but not so often that drawing stalls.
      if (drawn.indexOf(index) < i || (weights[index] < 1 && random() > weights[index] + 0.05)) continue;
      for (let field = 0; field < 4; field++) sample[4 * i + field] = pairs[4 * index + field];
      i++;
    }
    if (!fitExactly(size, sample, matrix)) continue;

    const unrefined = score(matrix);
    const isPromising =
      unrefined > Math.max(PROMISING * bestUnrefined, size + 0.5) && refinements < maxRefinements;
    if (!(isPromising || unrefined > bestUnrefined)) continue;
    bestUnrefined = Math.max(bestUnrefined, unrefined);
    let [candidate, candidateScore] = [matrix.slice(), unrefined];
    if (unrefined > size) refinements++;
    for (const reach of REACHES) {
      const refined = refine(model, candidate, pairs, reach * threshold);
      const refinedScore = score(refined);
      if (refinedScore > candidateScore) [candidate, candidateScore] = [refined, refinedScore];
    }
    if (candidateScore <= bestScore) continue;
    [best, bestScore] = [candidate, candidateScore];
    const cleanShare = Math.min(bestScore / (INLIER_GAIN * totalWeight), 0.99) ** size;
    needed = Math.min(maxSamples, Math.max(MIN_SAMPLES, Math.log(FAILURE_RATE) / Math.log1p(-cleanShare)));
  }
  return best;
}
