// Looks for the targets that are not being followed, by matching ORB features. A frame's features are found once for
// all of them. An index matches them roughly with the whole catalogue, and a few targets in each scan get an exhaustive
// match: the likeliest of those that have waited longest.
import type { Heap } from '../../backends/wasm/heap';
import type { Matrix } from '../../base/matrix';
import type { Steps } from '../../base/tasks';
import { estimate } from '../geometry/fit/estimate';
import { MODELS } from '../geometry/fit/models';
import { matchDescriptors } from '../orb/match';
import { DESCRIPTOR_BYTES } from '../orb/wasm';
import type { Agreement } from './agreement';
import { largestCluster, matchOf, type Match } from './clusters';
import { lookUp, type DescriptorIndex } from './descriptor-index';
import { isNew, recognise, type Recognition, type Scene } from './recognise';
import { scannersOf, type Scan } from './scans';
import type { Target } from './target';

const MATCHING = { ratio: 0.95, maxDistance: 64 };
// Up to this many targets get every scan of a frame while none is in view. Otherwise the scans take turns.
const SMALL_CATALOGUE = 16;
// A distant target has few features, and the index misses many. So this many are matched with a scan for them.
const DISTANT_MATCHES = 4;
const MIN_CLUSTER = 5;
// In choosing the target for the exhaustive match, no cluster counts as larger than this.
const LIKELY_CLUSTER = 8;
// How many clusters of a scan may lead to nothing, if there is one target and if there are more.
const MAX_FAILURES = [2, 4];

export interface Catalogue {
  targets: Target[];
  /** One target needs none. */
  index?: DescriptorIndex;
  /** How many searches there have been, and the last in which each target had an exhaustive match, near and distant. */
  turn: number;
  lastTurns: number[][];
}

interface Candidate {
  number: number;
  matches: Match[];
  cluster: Match[];
}

/** Adds what it finds to `found`, until that has `wanted` items. */
export function* search(
  scene: Scene,
  catalogue: Catalogue,
  found: Recognition[],
  wanted: number,
): Steps<void> {
  const { heap, layers } = scene;
  const { targets, index, lastTurns } = catalogue;
  const turn = ++catalogue.turn;
  const isAbsent = ({ number }: Candidate): boolean =>
    found.every(({ target }) => target !== targets[number]);
  // What a target explains, even one that was refused, is no evidence for another.
  const explained: Agreement[] = found.map(({ agreement }) => agreement);
  const isFree = ({ x, y }: Match): boolean => !explained.some(({ explains }) => explains(x, y));
  const candidateOf = (given: Match[], number: number): Candidate => {
    const matches = given.filter(isFree);
    return { number, matches, cluster: largestCluster(matches) };
  };

  const scanners = scannersOf(heap, layers);
  const isSpread = found.length > 0 || targets.length > SMALL_CATALOGUE;
  for (const scanner of isSpread ? [scanners[(turn - 1) % scanners.length]] : scanners) {
    yield;
    const scan = scanner(Math.floor((turn - 1) / (isSpread ? scanners.length : 1)));
    yield;
    const waits = lastTurns[Number(scan.isDistant)];
    const urgency = ({ number, cluster }: Candidate): number =>
      (turn - waits[number]) * Math.min(1 + cluster.length, LIKELY_CLUSTER) ** 2;
    let candidates = (index ? lookUp(index, targets, scan) : [[]]).map(candidateOf).filter(isAbsent);
    candidates.sort((a, b) => urgency(b) - urgency(a));
    for (const [i, { number }] of candidates.slice(0, scan.isDistant ? DISTANT_MATCHES : 1).entries()) {
      waits[number] = turn;
      yield;
      candidates[i] = candidateOf(matchExhaustively(heap, targets[number], scan), number);
    }

    for (let failures = 0; failures < MAX_FAILURES[index ? 1 : 0];) {
      yield;
      const [best] = candidates.sort((a, b) => b.cluster.length - a.cluster.length);
      if (best.cluster.length < MIN_CLUSTER) break;
      const known = explained.length;
      let recognition: Recognition | undefined;
      for (const guess of guessesFrom(heap, best.cluster, scan)) {
        recognition = yield* recognise(scene, targets[best.number], guess, (agreement) =>
          explained.push(agreement),
        );
        if (explained.length > known) break;
      }
      if (recognition && isNew(recognition, found)) found.push(recognition);
      else failures++;
      if (found.length === wanted) return;

      const tried = new Set(best.cluster);
      best.matches = best.matches.filter((match) => !tried.has(match));
      candidates = candidates
        .filter(isAbsent)
        .map((other) =>
          other === best || !other.cluster.every(isFree) ? candidateOf(other.matches, other.number) : other,
        );
    }
  }
}

/** The closest first, and no more than one for each of the frame's features. */
function matchExhaustively(heap: Heap, target: Target, scan: Scan): Match[] {
  const own = target.descriptors.subarray(
    0,
    scan.isDistant ? DESCRIPTOR_BYTES * target.distantCount : undefined,
  );
  const { query, train, distance } = matchDescriptors(heap, own, scan.descriptors, MATCHING);
  const taken = new Set<number>();
  return [...query.keys()]
    .sort((a, b) => distance[a] - distance[b])
    .filter((i) => !taken.has(train[i]) && taken.add(train[i]))
    .map((i) => matchOf(target, query[i], scan, train[i], distance[i]));
}

/** Rough maps from the target's source to the frame's. A few matches fix an affine one far better than a homography. */
function* guessesFrom(heap: Heap, cluster: Match[], { pixelSize }: Scan): Generator<Matrix> {
  const pairs = new Float64Array(cluster.flatMap(({ fromX, fromY, x, y }) => [fromX, fromY, x, y]));
  for (const [model, minInliers] of [
    [MODELS.homography, 12],
    [MODELS.affine, MIN_CLUSTER],
  ] as const) {
    const fit = estimate(heap, pairs, { model, threshold: 4 * pixelSize, minInliers, maxSamples: 200 });
    if (fit) yield fit.matrix;
  }
}
