// A second opinion on what the scan accepted: small networks score each candidate and
// correct its box and angle, as the calibration stages do in Li et al., "A convolutional neural network cascade
// for face detection", 2015.
import type { Heap } from '../../../backends/wasm/heap';
import type { Steps } from '../../../base/tasks';
import { patchEvaluatorOf } from '../../network';
import { overlapOf, type Candidate, type Examine, type Pose } from '../poses';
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

/** The networks of each round. One ends where the candidates are thinned, which needs them all. */
function roundsOf({ networks }: CheckedVerifier): number[][] {
  const rounds: number[][] = [];
  networks.forEach((_, i) => {
    if (i === 0 || networks[i - 1].overlap !== undefined) rounds.push([]);
    rounds[rounds.length - 1].push(i);
  });
  return rounds;
}

/** In a heap, the networks become resident, which must come before any image is loaded. */
export function bindVerifier(verifier: CheckedVerifier, heap?: Heap): (sample: Sampler) => Examine {
  const { networks } = verifier;
  const build = (): ReturnType<typeof batchExaminerOf>[] =>
    networks.map((network) => batchExaminerOf(network, BATCH, heap));
  const examiners = heap ? heap.residents.keep(verifier, build) : build();
  return (sample) =>
    function* (round, candidates) {
      for (const i of roundsOf(verifier)[round]) {
        const passed: Candidate[] = [];
        for (let first = 0; first < candidates.length; first += BATCH) {
          yield;
          const moved = examiners[i](sample, candidates.slice(first, first + BATCH));
          passed.push(...moved.filter(({ score }) => score >= networks[i].threshold));
        }
        candidates = passed;
      }
      return candidates;
    };
}

/** Each network in turn looks at a candidate where the one before has put it. Most fail at the first. */
export function* verify(
  windows: Candidate[],
  verifier: CheckedVerifier,
  examine: Examine,
): Steps<Candidate[]> {
  const { networks, support } = verifier;
  yield;
  let candidates = thin(windows);
  for (const [round, members] of roundsOf(verifier).entries()) {
    const passed = yield* examine(round, candidates);
    const { overlap } = networks[members[members.length - 1]];
    candidates = overlap === undefined ? passed : thin(passed, overlap, SAME_LEAN);
  }
  for (const each of candidates) each.score += (support * each.neighbors) / (each.neighbors + HALF_SUPPORT);
  return candidates;
}
