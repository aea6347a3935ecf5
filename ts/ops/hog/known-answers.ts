import type { Batch } from '../../backends/webgl/batch';
import { atFirstUse } from '../../base/first-use';
import { square } from '../../base/rectangles';
import { fields } from '../../base/rules';
import type { GpuCheck } from '../../runtime/operation';
import { sampleSurface } from '../image/known-answers';
import { completeDefinition, definitionRules, type Classifier, type Definition } from './definition';
import { planSearch } from './plan';
import { drawGrids, drawWindows } from './webgl/kernels';
import type { Scorer } from './webgl/scorer';
import { scorersFor, trustFirst } from './webgl/scorers';
import { generalScorer } from './webgl/scores';

/** Of the answers for the sample. A test derives them from the plain reference. */
export const FINGERPRINTS = { opencv: -0.835558, acl: 0.039076, scores: -1.947331 };

// Room for single precision, but not for the half that a faulty GPU may use in its place.
const TOLERANCE = 2e-4;
// The shaders for the Dalal–Triggs geometry round votes and blocks to fewer bits.
const PACKED_TOLERANCE = 2e-3;

/** Weights that follow no pattern of the descriptor, so that a value in the wrong place shows. */
export function scrambledWeights(count: number): Float32Array {
  return new Float32Array(count).map((_, i) => ((i * i) % 17) / 8 - 1);
}

export function fingerprint(values: ArrayLike<number>): number {
  return scrambledWeights(values.length).reduce((sum, weight, i) => sum + weight * values[i], 0);
}

function defaults(variant: Definition['variant']): Definition {
  return completeDefinition(fields(definitionRules)({ variant }, ''), '');
}

function isNear(values: ArrayLike<number>, expected: number, tolerance = TOLERANCE): boolean {
  return Math.abs(fingerprint(values) - expected) < tolerance;
}

export const gpuDescribes: GpuCheck = async (batch) => {
  const [opencv, acl] = await drawGrids(batch, await sampleSurface(batch), [
    defaults('opencv'),
    defaults('acl'),
  ]);
  return isNear(opencv, FINGERPRINTS.opencv) && isNear(acl, FINGERPRINTS.acl);
};

async function scoresSample(batch: Batch, scorer: Scorer): Promise<boolean> {
  const classifier = {
    ...defaults('opencv'),
    windowSize: square(24),
    weights: scrambledWeights(144),
    bias: 1,
  };
  const level = { width: 41, height: 32, scale: 1.1, box: square(26) };
  const search = planSearch(classifier, [level], { threshold: -99, stride: square(8), padding: square(0) });
  const [hits] = await drawWindows(batch, await sampleSurface(batch), search, search.scans, scorer);
  return isNear(hits, FINGERPRINTS.scores, scorer === generalScorer ? TOLERANCE : PACKED_TOLERANCE);
}

const checkOf = atFirstUse(
  (scorers: Scorer[]): GpuCheck =>
    (batch) =>
      trustFirst(batch.device, scorers, scoresSample),
);

/** That of the shaders which score this classifier's windows. */
export function scoringCheck(classifier: Classifier): GpuCheck {
  return checkOf(scorersFor(classifier));
}
