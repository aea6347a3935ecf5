// Rough matrices from ORB matches. On a form most matches are wrong, so each is first judged by how many of its
// neighbours turn, scale and move as it does: the semi-local constraints of Schmid and Mohr, "Local grayvalue
// invariants for image retrieval", PAMI 1997.
import type { Heap } from '../../backends/wasm/heap';
import { determinant, project, type Matrix, type Point } from '../../base/matrix';
import type { Steps } from '../../base/tasks';
import { matchInSteps } from '../orb/match';
import { estimate } from '../geometry/fit/estimate';
import { MODELS, type TransformKind } from '../geometry/fit/models';
import type { ViewFeatures } from './picture';
import { supportAmong, type MatchGeometry } from './wasm';

const MATCHING = { ratio: 0.92, maxDistance: 75, crossCheck: true };
// In pixels of a view.
const THRESHOLD = 4;
// In such thresholds: a matrix explains the matches that it fits this well.
const EXPLAINED = 2.5;
const MAX_LOCAL_SEEDS = 5;
// This bounds the time that two pictures with only a part in common can take.
export const MAX_GROWTHS = 10;
// How many matches look for supporters between pauses.
const STEP_MATCHES = 128;

/** A matrix that may be right near its points, which are in the template's source. */
export interface Seed {
  matrix: Matrix;
  points: Point[];
}

export interface SupportedMatch {
  from: Point;
  to: Point;
  /** How many matches nearby agree with it, and which. */
  support: number;
  supporters(): SupportedMatch[];
}

export interface Matching {
  /** The best supported first. */
  matches: SupportedMatch[];
  /** How far from its partner a seed may put a match, in the scene's source. */
  threshold: number;
}

export function isExplained({ from, to }: SupportedMatch, matrix: Matrix, threshold: number): boolean {
  const [x, y] = project(matrix, ...from);
  return Math.hypot(x - to[0], y - to[1]) < EXPLAINED * threshold;
}

/** A growth can go astray, so until one `holds`, each match gets a second chance. */
export function isSpentBy(grown: Matrix[], { threshold }: Matching, holds: () => boolean) {
  return (match: SupportedMatch): boolean =>
    grown.filter((matrix) => isExplained(match, matrix, threshold)).length > (holds() ? 0 : 1);
}

/**
 * A homography of all the supported matches, and then affine maps around the best supported ones. It leaves out
 * the matches that `isSpent`.
 */
export function* seedsOf(
  heap: Heap,
  { matches: ranked, threshold }: Matching,
  isSpent: (match: SupportedMatch) => boolean,
): Generator<Seed | undefined> {
  const fit = (
    matches: SupportedMatch[],
    model: TransformKind,
    minInliers: number,
    maxSamples: number,
  ): Seed | undefined => {
    const pairs = new Float64Array(4 * matches.length);
    matches.forEach(({ from, to }, i) => pairs.set([from[0], from[1], to[0], to[1]], 4 * i));
    const found = estimate(heap, pairs, { model, threshold, minInliers, maxSamples });
    return found && { matrix: found.matrix, points: found.inliers.map((i) => matches[i].from) };
  };
  const used = new Set<SupportedMatch>();
  const isFresh = (match: SupportedMatch): boolean => !used.has(match) && !isSpent(match);

  yield fit(ranked.filter(isFresh), MODELS.homography, 15, 2000);
  let left = MAX_LOCAL_SEEDS;
  for (const match of ranked) {
    if (match.support < 3 || left === 0) return;
    if (!isFresh(match)) continue;
    left--;
    const group = [match, ...match.supporters()];
    for (const member of group) used.add(member);
    yield fit(group, MODELS.affine, 7, 100) ?? fit(group, MODELS.similarity, 4, 50);
  }
}

/** The matches with two supporters or more. */
export function* supportedMatches(heap: Heap, template: ViewFeatures, scene: ViewFeatures): Steps<Matching> {
  // In this direction, the ratio test drops the parts that repeat in the template.
  const { query, train } = yield* matchInSteps(heap, scene.descriptors, template.descriptors, MATCHING);
  const geometry = Array.from(query, (j, match): MatchGeometry => {
    const i = train[match];
    const turn = ((scene.angle[j] - template.angle[i]) * Math.PI) / 180;
    return {
      x: template.x[i],
      y: template.y[i],
      u: scene.x[j],
      v: scene.y[j],
      cos: Math.cos(turn),
      sin: Math.sin(turn),
      zoom: scene.size[j] / template.size[i],
    };
  });
  const { countOf, supportersOf } = supportAmong(heap, geometry);
  const matches: SupportedMatch[] = [];
  for (const [i, { x, y, u, v }] of geometry.entries()) {
    matches.push({
      from: project(template.toSource, x, y),
      to: project(scene.toSource, u, v),
      support: countOf(i),
      supporters: () => Array.from(supportersOf(i), (j) => matches[j]),
    });
    if (i % STEP_MATCHES === 0) yield;
  }
  return {
    matches: matches.filter(({ support }) => support > 1).sort((a, b) => b.support - a.support),
    threshold: THRESHOLD * Math.sqrt(determinant(scene.toSource)),
  };
}
