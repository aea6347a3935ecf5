// Looks for the targets that are not being followed, by matching ORB features. A frame's features are found once for
// all of them, and an index matches them with the whole catalogue. The strongest clusters of matches are candidates.
// One that is too weak to place its target gets a close-up, which is matched with that target alone.
import type { Steps } from '../../base/tasks';
import {
  clustersOf,
  pixelSizeOf,
  roughFit,
  type Cluster,
  type OrientedMatch,
} from '../registration/search/matches';
import { SEARCH } from '../registration/search/tuning';
import { explains, type Agreement } from './agreement';
import { lookUp, matchAlone, type DescriptorIndex } from './descriptor-index';
import { isNew, recognise, type Recognition, type Scene } from './recognise';
import { closeUp, scannersOf, type Scan } from './scans';
import type { Target } from './target';

const { cluster: TUNING } = SEARCH;

export interface Catalogue {
  targets: Target[];
  /** One target needs none. */
  index?: DescriptorIndex;
  /** How many searches there have been. */
  turn: number;
}

/** The strongest cluster of a target's matches in a scan. */
interface Candidate extends Cluster<OrientedMatch> {
  target: Target;
  scan: Scan;
  matches: OrientedMatch[];
  /** The root of the target's area in the frame's source, going by the seed. */
  size: number;
  /** How unlikely it is to be an accident, as a logarithm. */
  strength: number;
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
  const { minStrength, maxFailures } = index ? TUNING.indexed : TUNING.single;
  const turn = catalogue.turn++;
  // What a target explains, even one that was refused, is no evidence for another.
  const explained: Agreement[] = found.map(({ agreement }) => agreement);
  const tried = new Set<OrientedMatch>();
  const isFree = (match: OrientedMatch): boolean =>
    !tried.has(match) && !explained.some((agreement) => explains(agreement, ...match.to));
  const candidateOf = (target: Target, scan: Scan, matches: OrientedMatch[]): Candidate[] =>
    found.some((other) => other.target === target)
      ? []
      : strongestCluster(scene, target, scan, matches.filter(isFree));

  /** Tries rough matrices until one aligns. A few matches fix an affine one far better than a homography. */
  function* tryOut(candidate: Candidate, isClose = false): Steps<Recognition | undefined> {
    const { target, scan, seed, size, members } = candidate;
    const known = explained.length;
    for (const kind of ['homography', 'affine'] as const) {
      const guess = roughFit(heap, members(), kind, SEARCH.tolerance * pixelSizeOf(scan))?.matrix;
      const recognition =
        guess && (yield* recognise(scene, target, guess, (agreement) => explained.push(agreement)));
      if (explained.length > known) return recognition;
    }
    if (isClose) return undefined;
    const close = yield* closeUp(heap, pyramid, seed.to, size);
    const [closer] = candidateOf(target, close, yield* matchAlone(heap, target, close));
    return closer && (yield* tryOut(closer, true));
  }

  const scanners = scannersOf(heap, pyramid);
  const isSpread = isPatient || found.length > 0 || targets.length > SEARCH.scan.smallCatalogue;
  for (const scanner of isSpread ? [scanners[turn % scanners.length]] : scanners) {
    const scan = yield* scanner(Math.floor(turn / (isSpread ? scanners.length : 1)));
    const lists = yield* lookUp(heap, index, targets, scan);
    let candidates = lists.flatMap((matches, i) => candidateOf(targets[i], scan, matches));
    for (let failures = 0; failures < maxFailures;) {
      yield;
      const [best] = candidates.sort((a, b) => b.strength - a.strength);
      if (!(best?.strength >= minStrength)) break;
      const known = explained.length;
      const recognition = yield* tryOut(best);
      if (recognition && isNew(recognition, found)) found.push(recognition);
      else failures++;
      if (found.length === wanted) return;
      for (const match of best.members()) tried.add(match);
      const isStale = (each: Candidate): boolean => each === best || explained.length > known;
      candidates = candidates.flatMap((each) =>
        isStale(each) ? candidateOf(each.target, scan, each.matches) : each,
      );
    }
  }
}

/** One, or none if there is no match. */
function strongestCluster(
  { heap, pyramid: [frame] }: Scene,
  target: Target,
  scan: Scan,
  matches: OrientedMatch[],
): Candidate[] {
  if (matches.length === 0) return [];
  const frameArea = frame.image.width * frame.image.height * pixelSizeOf(frame) ** 2;
  const unit = pixelSizeOf(scan) * Math.sqrt(target.region.width * target.region.height);
  matches.sort((a, b) => a.distance - b.distance);
  const rated = clustersOf(heap, matches, Infinity, TUNING.seeds).map((cluster) => {
    const size = unit * Math.hypot(cluster.seed.a, cluster.seed.b);
    // The smaller the seed makes the target, the fewer wrong matches fall on it.
    const byChance = TUNING.chance * matches.length * Math.min(TUNING.maxShare, size ** 2 / frameArea);
    return { cluster, size, strength: cluster.support * Math.log1p(cluster.support / byChance) };
  });
  const [{ cluster, size, strength }] = rated.sort((a, b) => b.strength - a.strength);
  return [{ ...cluster, target, scan, matches, size, strength }];
}
