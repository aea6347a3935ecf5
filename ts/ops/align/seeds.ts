// Rough matrices from ORB matches. On a form most matches are wrong, so each is first judged by how many of its
// neighbours turn, scale and move as it does: the semi-local constraints of Schmid and Mohr, "Local grayvalue
// invariants for image retrieval", PAMI 1997.
import type { Heap } from '../../backends/wasm/heap';
import { determinant, project, type Matrix, type Point } from '../../base/matrix';
import type { Steps } from '../../base/tasks';
import { matchInSteps } from '../orb/match';
import { estimate } from '../geometry/fit/estimate';
import { MODELS, type Model } from '../geometry/fit/models';
import type { View } from './views';

const MATCHING = { ratio: 0.92, maxDistance: 75, crossCheck: true };
// In pixels of a view.
const NEIGHBOURHOOD = 100;
const THRESHOLD = 4;
const MAX_LOCAL_SEEDS = 5;
// How many matches look for supporters between pauses.
const STEP_MATCHES = 128;

/** A matrix that may be right near its points, which are in the template's source. */
export interface Seed {
  matrix: Matrix;
  points: Point[];
}

export interface Match {
  from: Point;
  to: Point;
  /** The matches nearby that agree with it. */
  supporters: Match[];
  isUsed?: boolean;
}

/**
 * A homography of all the supported matches, and then affine maps around the best supported ones. It leaves out
 * the matches that `isSpent`.
 */
export function* seedsOf(
  heap: Heap,
  ranked: Match[],
  threshold: number,
  isSpent: (match: Match) => boolean,
): Generator<Seed | undefined> {
  const fit = (matches: Match[], model: Model, minInliers: number, maxSamples: number): Seed | undefined => {
    const pairs = new Float64Array(matches.flatMap(({ from, to }) => [...from, ...to]));
    const found = estimate(heap, pairs, { model, threshold, minInliers, maxSamples });
    return found && { matrix: found.matrix, points: found.inliers.map((i) => matches[i].from) };
  };
  const isFresh = (match: Match): boolean => !match.isUsed && !isSpent(match);

  yield fit(ranked.filter(isFresh), MODELS.homography, 15, 2000);
  let left = MAX_LOCAL_SEEDS;
  for (const match of ranked) {
    if (match.supporters.length < 3 || left === 0) return;
    if (!isFresh(match)) continue;
    left--;
    const group = [match, ...match.supporters];
    for (const member of group) member.isUsed = true;
    yield fit(group, MODELS.affine, 7, 100) ?? fit(group, MODELS.similarity, 4, 50);
  }
}

/** How far from its partner a seed may put a match, in the source of this view of the scene. */
export function thresholdIn(scene: View): number {
  return THRESHOLD * Math.sqrt(determinant(scene.toSource));
}

/** The matches with two supporters or more, the best supported first. */
export function* supportedMatches(heap: Heap, template: View, scene: View): Steps<Match[]> {
  // In this direction, the ratio test drops the parts that repeat in the template.
  const { query, train, count } = yield* matchInSteps(
    heap,
    scene.descriptors,
    template.descriptors,
    MATCHING,
  );
  const [[x, y, angle, size], [u, v, seenAngle, seenSize]] = [template, scene].map((view, side) =>
    [view.x, view.y, view.angle, view.size].map((list) =>
      Float32Array.from(side ? query : train, (i) => list[i]),
    ),
  );
  const turn = seenAngle.map((degrees, i) => ((degrees - angle[i]) * Math.PI) / 180);
  const zoom = seenSize.map((pixels, i) => pixels / size[i]);
  const matches = Array.from(query, (_, i): Match => ({
    from: project(template.toSource, x[i], y[i]),
    to: project(scene.toSource, u[i], v[i]),
    supporters: [],
  }));
  const findSupporters = (i: number): void => {
    const { supporters } = matches[i];
    const cos = zoom[i] * Math.cos(turn[i]);
    const sin = zoom[i] * Math.sin(turn[i]);
    const reach = (NEIGHBOURHOOD / Math.min(1, zoom[i])) ** 2;
    for (let j = 0; j < count; j++) {
      const across = x[j] - x[i];
      const down = y[j] - y[i];
      const apart = across * across + down * down;
      // The same corner at another level is no witness.
      if (apart > reach || apart < 9) continue;
      const missed =
        (cos * across - sin * down - u[j] + u[i]) ** 2 + (sin * across + cos * down - v[j] + v[i]) ** 2;
      // A third of the distance, 30° and a factor of 1.5 allow for perspective and for ORB's own errors.
      const isAlike = Math.cos(turn[i] - turn[j]) > 0.87 && Math.abs(Math.log(zoom[i] / zoom[j])) < 0.4;
      if (isAlike && missed < 0.1 * apart * zoom[i] ** 2 + 4) supporters.push(matches[j]);
    }
  };
  for (let i = 0; i < count; i++) {
    findSupporters(i);
    if (i % STEP_MATCHES === 0) yield;
  }
  return matches
    .filter(({ supporters }) => supporters.length > 1)
    .sort((a, b) => b.supporters.length - a.supporters.length);
}
