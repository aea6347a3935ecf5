// Looks for the targets that are not being followed, by matching ORB features. A frame's features are found once for
// all of them, and an index matches them with the whole catalogue. The strongest clusters of matches are candidates.
// One that is too weak to place its target gets a close-up, which is matched with that target alone.
import type { Heap } from '../../backends/wasm/heap';
import type { Matrix } from '../../base/matrix';
import type { Steps } from '../../base/tasks';
import { estimate } from '../geometry/fit/estimate';
import { MODELS } from '../geometry/fit/models';
import { matchDescriptors } from '../orb/match';
import { DESCRIPTOR_BYTES } from '../orb/wasm';
import { explains, type Agreement } from './agreement';
import { matchOf, strongestCluster, type Cluster, type OrientedMatch } from './clusters';
import { lookUp, type DescriptorIndex } from './descriptor-index';
import { isNew, recognise, type Recognition, type Scene } from './recognise';
import { closeUp, scannersOf, type Scan } from './scans';
import type { Target } from './target';

const MATCHING = { ratio: 0.95, maxDistance: 64 };
// Up to this many targets get every scan of a frame while none is in view. Otherwise the scans take turns.
const SMALL_CATALOGUE = 16;
const MIN_CLUSTER = 5;
// Each pair is for a single target, and for a catalogue, whose index leaves a target fewer of its matches.
// A cluster is a candidate from this strength on.
const MIN_STRENGTH = [3, 2];
// A scan is given up when this many of its candidates have failed.
const MAX_FALSE_CANDIDATES = [2, 4];

export interface Catalogue {
  targets: Target[];
  /** One target needs none. */
  index?: DescriptorIndex;
  /** How many searches there have been. */
  turn: number;
}

/** A target's matches, and the strongest cluster of them. */
interface TargetMatches extends Cluster {
  target: Target;
  matches: OrientedMatch[];
}

/** Adds what it finds to `found`, until that has `wanted` items. With `isPatient`, the scans always take turns. */
export function* search(
  scene: Scene,
  catalogue: Catalogue,
  found: Recognition[],
  wanted: number,
  isPatient = false,
): Steps<void> {
  const { heap, pyramid } = scene;
  const { targets, index } = catalogue;
  const turn = ++catalogue.turn;
  const isAbsent = ({ target }: TargetMatches): boolean => found.every((other) => other.target !== target);
  // What a target explains, even one that was refused, is no evidence for another.
  const explained: Agreement[] = found.map(({ agreement }) => agreement);
  const isFree = ({ x, y }: OrientedMatch): boolean =>
    !explained.some((agreement) => explains(agreement, x, y));
  const [{ image, toSource }] = pyramid;
  const frameArea = image.width * image.height * toSource[0] ** 2;
  const clustered = (target: Target, given: OrientedMatch[]): TargetMatches => {
    const matches = given.filter(isFree);
    const { width, height } = target.region;
    return { target, matches, ...strongestCluster(matches, (width * height) / frameArea) };
  };
  function* guessesFor({ target, seed, members }: TargetMatches, scan: Scan): Generator<Matrix> {
    yield* guessesFrom(heap, members, scan);
    const close = closeUp(heap, pyramid, target.region, seed);
    yield* guessesFrom(heap, clustered(target, matchExhaustively(heap, target, close)).members, close);
  }

  const scanners = scannersOf(heap, pyramid);
  const isSpread = isPatient || found.length > 0 || targets.length > SMALL_CATALOGUE;
  for (const scanner of isSpread ? [scanners[(turn - 1) % scanners.length]] : scanners) {
    yield;
    const scan = scanner(Math.floor((turn - 1) / (isSpread ? scanners.length : 1)));
    yield;
    let ranked = (
      index ? yield* lookUp(heap, index, targets, scan) : [matchExhaustively(heap, targets[0], scan)]
    )
      .map((matches, i) => clustered(targets[i], matches))
      .filter(isAbsent);

    for (let failures = 0; failures < MAX_FALSE_CANDIDATES[index ? 1 : 0];) {
      yield;
      const [best] = ranked.sort((a, b) => b.strength - a.strength);
      if (best.strength < MIN_STRENGTH[index ? 1 : 0]) break;
      const known = explained.length;
      let recognition: Recognition | undefined;
      for (const guess of guessesFor(best, scan)) {
        recognition = yield* recognise(scene, best.target, guess, (agreement) => explained.push(agreement));
        if (explained.length > known) break;
      }
      if (recognition && isNew(recognition, found)) found.push(recognition);
      else failures++;
      if (found.length === wanted) return;

      const tried = new Set(best.members);
      best.matches = best.matches.filter((match) => !tried.has(match));
      ranked = ranked
        .filter(isAbsent)
        .map((other) =>
          other === best || !other.members.every(isFree) ? clustered(other.target, other.matches) : other,
        );
    }
  }
}

/** The closest first, and no more than one for each of the frame's features. */
function matchExhaustively(heap: Heap, target: Target, scan: Scan): OrientedMatch[] {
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
function* guessesFrom(heap: Heap, cluster: OrientedMatch[], { pixelSize }: Scan): Generator<Matrix> {
  const pairs = new Float64Array(cluster.flatMap(({ fromX, fromY, x, y }) => [fromX, fromY, x, y]));
  for (const [model, minInliers] of [
    [MODELS.homography, 12],
    [MODELS.affine, MIN_CLUSTER],
  ] as const) {
    const fit = estimate(heap, pairs, { model, threshold: 4 * pixelSize, minInliers, maxSamples: 200 });
    if (fit) yield fit.matrix;
  }
}
