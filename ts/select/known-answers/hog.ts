import type { Backend } from '../../core/backend';
import { completeDefinition, definitionRules, type Definition } from '../../core/hog-definition';
import { planSearch } from '../../core/hog-scans';
import { fields } from '../../core/rules';
import { sampleFrame } from './sample';

/** Of the answers for the sample. test/unit/hog-known-answers.test.mjs derives them from the plain reference. */
export const FINGERPRINTS = { opencv: -0.835558, acl: 0.039076, scores: -12.059336 };

// Room for single precision, but not for the half that a faulty GPU may use in its place.
const TOLERANCE = 2e-4;

/** Weights that follow no pattern of the descriptor, so that a value in the wrong place shows. */
export function scrambledWeights(count: number): Float32Array {
  return new Float32Array(count).map((_, i) => ((i * i) % 17) / 8 - 1);
}

export function fingerprint(values: ArrayLike<number>): number {
  return scrambledWeights(values.length).reduce((sum, weight, i) => sum + weight * values[i], 0);
}

function usual(variant: Definition['variant']): Definition {
  return completeDefinition(fields(definitionRules)({ variant }, ''), '');
}

function isNear(values: ArrayLike<number>, expected: number): boolean {
  return Math.abs(fingerprint(values) - expected) < TOLERANCE;
}

export const hogChecks = {
  async hog(backend: Backend) {
    const [opencv, acl] = await backend.describeGrids(sampleFrame(), [usual('opencv'), usual('acl')]);
    return isNear(opencv, FINGERPRINTS.opencv) && isNear(acl, FINGERPRINTS.acl);
  },

  async 'hog-detector'(backend: Backend) {
    const square = (side: number): Definition['cellSize'] => ({ width: side, height: side });
    const classifier = {
      ...usual('opencv'),
      windowSize: square(24),
      weights: scrambledWeights(144),
      bias: 1,
    };
    const level = { width: 41, height: 32, scale: 1.1, box: square(26) };
    const search = planSearch(classifier, [level], { threshold: -99, stride: square(8), padding: square(0) });
    const [hits] = await backend.findWindows(sampleFrame(), search);
    return isNear(hits, FINGERPRINTS.scores);
  },
};
