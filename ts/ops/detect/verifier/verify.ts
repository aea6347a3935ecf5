// A second opinion on what the scan accepted: small perceptrons on HOG features score each candidate and
// correct its box and angle, as the calibration stages do in Li et al., "A convolutional neural network cascade
// for face detection", 2015.
import type { Heap } from '../../../backends/wasm/heap';
import { clamp } from '../../../base/numbers';
import type { Size } from '../../../base/rectangles';
import type { Steps } from '../../../base/tasks';
import { moveCentre, overlapOf, type Candidate, type Pose } from '../poses';
import { blankImage, type Sampler } from '../sampler';
import { cluster, combine } from '../suppress';
import { convolutionalExaminerOf, type CheckedConvolutionalNetwork } from './convolutional-network';
import { describerOf } from './features';
import { perceptronOf, type DenseLayer } from './perceptron';

/** A private copy of a `VerifierNetwork`. */
export interface Network {
  cells: Size;
  cellSize: number;
  context: number;
  layers: DenseLayer[];
  scales: Float32Array;
  threshold: number;
  overlap?: number;
}

export interface CheckedVerifier {
  networks: (Network | CheckedConvolutionalNetwork)[];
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

/** Makes the function that gives the features of a pose. Its result is overwritten by its next call. */
export function featuresOf({
  cells,
  cellSize,
  context,
}: Pick<Network, 'cells' | 'cellSize' | 'context'>): (sample: Sampler, pose: Pose) => Uint8Array {
  const describe = describerOf(cells, cellSize);
  const patch = blankImage({ width: cells.width * cellSize + 2, height: cells.height * cellSize + 2 });
  return (sample, { centreX, centreY, width, height, angle }) =>
    describe(sample({ centreX, centreY, width: width * context, height: height * context, angle }, patch));
}

/** Makes the function that scores a candidate where it is, and moves it to where the object seems to be. */
export function examinerOf(
  network: Network | CheckedConvolutionalNetwork,
  heap?: Heap,
): (sample: Sampler, candidate: Candidate) => Candidate {
  if ('filters' in network) return convolutionalExaminerOf(network, heap);
  const features = featuresOf(network);
  const evaluate = perceptronOf(network.layers);
  return (sample, candidate) => {
    const { width, height, angle, neighbors } = candidate;
    const outputs = evaluate(features(sample, candidate));
    // The bounds keep a box near its window, whatever the weights are.
    const output = (i: number, bound: number): number => clamp(outputs[i] * network.scales[i], -bound, bound);
    const { centreX, centreY } = moveCentre(candidate, output(1, 0.5) * width, output(2, 0.5) * height);
    return {
      centreX,
      centreY,
      width: width * (1 + output(3, 0.5)),
      height: height * (1 + output(4, 0.5)),
      angle: angle + output(5, 45),
      score: output(0, 1e9),
      neighbors,
    };
  };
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
    const examine = examinerOf(network, heap);
    const passed: Candidate[] = [];
    for (const [i, candidate] of candidates.entries()) {
      if (i % 16 === 0) yield;
      const moved = examine(sample, candidate);
      if (moved.score >= network.threshold) passed.push(moved);
    }
    candidates = network.overlap === undefined ? passed : thin(passed, network.overlap, SAME_LEAN);
  }
  for (const each of candidates) each.score += (support * each.neighbors) / (each.neighbors + HALF_SUPPORT);
  return candidates;
}
