// A second opinion on what the scan accepted: small networks score each candidate and
// correct its box and angle, as the calibration stages do in Li et al., "A convolutional neural network cascade
// for face detection", 2015.
import type { Heap } from '../../../backends/wasm/heap';
import type { Steps } from '../../../base/tasks';
import { patchEvaluatorOf } from '../../network';
import { overlapOf, type Candidate, type Pose } from '../poses';
import type { Sampler } from '../sampler';
import { cluster, combine } from '../suppress';
import { convolutionalExamination, type CheckedConvolutionalNetwork } from './convolutional-network';
import { featureExamination, type CheckedFeatureNetwork } from './feature-network';

type CheckedVerifierNetwork = CheckedFeatureNetwork | CheckedConvolutionalNetwork;

export interface CheckedVerifier {
  networks: CheckedVerifierNetwork[];
  support: number;
}

/** Windows that overlap a better one by more than this are verified as one. */
const SAME_PLACE = 0.45;
/** Windows of views that are turned further apart than this many degrees are verified apart. */
const SAME_ANGLE = 1;
/** The same for boxes that a network may have turned. */
const SAME_LEAN = 15;
/** So many windows earn half of a verifier's `support`. */
const HALF_SUPPORT = 8;
/** So many candidates go through a network together. */
const BATCH = 16;

/** Makes the function that scores up to `capacity` candidates where they are, and moves each to its object. */
function batchExaminerOf(
  checked: CheckedVerifierNetwork,
  capacity: number,
  heap?: Heap,
): (sample: Sampler, candidates: Candidate[]) => Candidate[] {
  const { size, write, read } =
    'patch' in checked ? convolutionalExamination(checked) : featureExamination(checked);
  const evaluator = patchEvaluatorOf(checked.network, size, capacity, heap);
  return (sample, candidates) => {
    candidates.forEach((candidate, item) => write(sample, candidate, evaluator, item));
    evaluator.run(candidates.length);
    return candidates.map((candidate, item) => read(candidate, evaluator, item));
  };
}

/** The same for one candidate at a time. */
export function examinerOf(
  network: CheckedVerifierNetwork,
  heap?: Heap,
): (sample: Sampler, candidate: Candidate) => Candidate {
  const examine = batchExaminerOf(network, 1, heap);
  return (sample, candidate) => examine(sample, [candidate])[0];
}

/** One candidate for each cluster of similar windows. */
export function thin(windows: Candidate[], samePlace = SAME_PLACE, sameAngle = SAME_ANGLE): Candidate[] {
  const isSame = (a: Pose, b: Pose): boolean =>
    Math.abs(a.angle - b.angle) < sameAngle && overlapOf(a, b) > samePlace;
  return cluster(windows, isSame).map((members) => combine(members, () => 1));
}

/**
 * Each network in turn looks at a candidate where the one before has put it. Most fail at the first. A heap makes
 * this faster, and changes no result.
 */
export function* verify(
  windows: Candidate[],
  sample: Sampler,
  { networks, support }: CheckedVerifier,
  heap?: Heap,
): Steps<Candidate[]> {
  yield;
  let candidates = thin(windows);
  for (const network of networks) {
    if (candidates.length === 0) break;
    const examine = batchExaminerOf(network, Math.min(BATCH, candidates.length), heap);
    const passed: Candidate[] = [];
    for (let first = 0; first < candidates.length; first += BATCH) {
      yield;
      const moved = examine(sample, candidates.slice(first, first + BATCH));
      passed.push(...moved.filter(({ score }) => score >= network.threshold));
    }
    candidates = network.overlap === undefined ? passed : thin(passed, network.overlap, SAME_LEAN);
  }
  for (const each of candidates) each.score += (support * each.neighbors) / (each.neighbors + HALF_SUPPORT);
  return candidates;
}
