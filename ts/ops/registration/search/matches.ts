// From features to rough matrices. One match of two oriented features implies a similarity. Right matches imply much
// the same one, and wrong ones scatter: Lowe, "Distinctive Image Features from Scale-Invariant Keypoints", IJCV 2004.
import type { Heap } from '../../../backends/wasm/heap';
import { determinant, project, type Matrix, type Point } from '../../../base/matrix';
import type { Steps } from '../../../base/tasks';
import { estimate } from '../../geometry/fit/estimate';
import { MODELS } from '../../geometry/fit/models';
import { matchInSteps, type MatchSettings } from '../../orb/match';
import { SEARCH } from './tuning';
import { KEYPOINT_LENGTH, type FeatureSet } from './views';
import { supportAmong, type MatchGeometry } from './wasm';

/** From the template's source to the image's. */
export interface Match {
  from: Point;
  to: Point;
}

/** Its geometry is that between the two views. */
export interface OrientedMatch extends Match, MatchGeometry {
  /** Between the two descriptors. */
  distance: number;
}

export interface Cluster<Member = Match> {
  seed: Member;
  /** How many other matches agree with it. */
  support: number;
  /** The seed, and those. */
  members(): Member[];
}

/** A matrix that may be right near its points, which are in the template's source. */
export interface Seed {
  matrix: Matrix;
  points: Point[];
}

/** The mean side of a view's pixels, in its source. */
export function pixelSizeOf({ toSource }: { toSource: Matrix }): number {
  return Math.sqrt(determinant(toSource));
}

/** Joins feature `i` of the template to feature `j` of the image. */
export function matchOf(
  template: FeatureSet,
  i: number,
  image: FeatureSet,
  j: number,
  distance: number,
): OrientedMatch {
  const own = template.keypoints;
  const shown = image.keypoints;
  const at = KEYPOINT_LENGTH * i;
  const atShown = KEYPOINT_LENGTH * j;
  const turn = shown[atShown + 2] - own[at + 2];
  const zoom = shown[atShown + 3] / own[at + 3];
  return {
    from: project(template.toSource, own[at], own[at + 1]),
    to: project(image.toSource, shown[atShown], shown[atShown + 1]),
    x: own[at],
    y: own[at + 1],
    u: shown[atShown],
    v: shown[atShown + 1],
    a: zoom * Math.cos(turn),
    b: zoom * Math.sin(turn),
    distance,
  };
}

/** Each of the image's features looks for its nearest, so the ratio test drops the parts that repeat in the template. */
export function* matchFeatures(
  heap: Heap,
  template: FeatureSet,
  image: FeatureSet,
  settings: Partial<MatchSettings>,
): Steps<OrientedMatch[]> {
  const found = yield* matchInSteps(heap, image.descriptors, template.descriptors, settings);
  return Array.from(found.query, (j, n) => matchOf(template, found.train[n], image, j, found.distance[n]));
}

/** Around each of the first `count` matches, with the supporters that are within `reach` of it. */
export function clustersOf(
  heap: Heap,
  matches: OrientedMatch[],
  reach: number,
  count = matches.length,
): Cluster<OrientedMatch>[] {
  const rule = { ...SEARCH.support, tolerance: SEARCH.tolerance, reach };
  const { counts, supportersOf } = supportAmong(heap, matches, rule, Math.min(count, matches.length));
  return Array.from(counts, (support, i) => ({
    seed: matches[i],
    support,
    members: () => [i, ...supportersOf(i)].map((j) => matches[j]),
  }));
}

/** `threshold` is how far from its partner it may put a match, in the image's source. */
export function roughFit(
  heap: Heap,
  matches: Match[],
  kind: keyof typeof MODELS,
  threshold: number,
): Seed | undefined {
  const pairs = new Float64Array(matches.flatMap(({ from, to }) => [...from, ...to]));
  const [minInliers, maxSamples] = [SEARCH.minInliers[kind], SEARCH.samplesPerMatch * matches.length];
  const found = estimate(heap, pairs, { model: MODELS[kind], threshold, minInliers, maxSamples });
  return found && { matrix: found.matrix, points: found.inliers.map((i) => matches[i].from) };
}
