// Places a photo: every seed is grown and scored, and the best must stand out from the other placements.
import type { Heap } from '../../backends/wasm/heap';
import { project, type Matrix } from '../../base/matrix';
import type { Steps } from '../../base/tasks';
import type { TransformKind } from '../geometry/fit/models';
import { chanceOf } from '../registration/score';
import { PATCH_SIDE } from '../registration/wasm';
import { matchConstellations } from './constellations';
import { evidenceOf, type Evidence } from './evidence';
import { grow } from './grow';
import { inspect, type Candidate } from './inspect';
import { pixelSize, swapped, type Pictures } from './picture';
import { isSpentBy, MAX_GROWTHS, seedsOf, type Matching } from './seeds';
import { frontViews, GLANCE, matchViews, steepViews, tiltedViews, type ViewPair } from './views';

// A placement is given out from this chance on. With the second, a glance is enough.
export const MIN_CHANCE = 0.8;
const SURE_CHANCE = 0.99;
// In matches that one matrix explains.
const WELL_MATCHED = 30;

/** A form's candidates have passed the check of its print, so their evidence weighs differently. */
export type Kind = 'photo' | 'form';

/** The log of the odds that a candidate is right. */
export type Score = (kind: Kind, evidence: Evidence, candidate: Candidate) => number;

export interface Scored extends Candidate {
  evidence: Evidence;
  logOdds: number;
}

export interface Placement extends Scored {
  /** Of being right, given the alternatives. */
  chance: number;
}

/** `maySlant` allows for tilts of over 70°, which take long to rule out. */
export function* searchPhoto(
  heap: Heap,
  pictures: Pictures,
  model: TransformKind,
  score: Score,
  maySlant = true,
): Steps<Placement | undefined> {
  const tryInTurn = (each: Pictures, matchings: Steps<Matching>[]): Steps<Scored[]> =>
    scoreSeeds(heap, each, matchings, model, score);
  const inViews = (views: ViewPair): Steps<Matching> => matchViews(heap, pictures, views);

  const glimpsed = bestOf(yield* tryInTurn(pictures, [inViews(GLANCE)]), SURE_CHANCE);
  if (glimpsed) return glimpsed;
  const scored = yield* tryInTurn(pictures, [
    ...frontViews(pictures, false).map(inViews),
    matchConstellations(heap, pictures),
    ...tiltedViews().map(inViews),
  ]);
  const best = bestOf(scored, MIN_CHANCE);
  // If much has been matched from the front, a tilt is not what stands in the way.
  if (best || !maySlant || scored.some(({ evidence }) => evidence.explained > Math.log(WELL_MATCHED)))
    return best;

  // Only a template can be blurred to match, and at such a tilt either picture may be the sharper.
  const steep = yield* steepViews(heap, pictures);
  const turned = swapped(pictures);
  return (
    bestOf(yield* tryInTurn(pictures, steep.map(inViews)), MIN_CHANCE) ??
    bestOf(
      yield* tryInTurn(
        turned,
        steep.map(([a, b]) => matchViews(heap, turned, [b, a])),
      ),
      MIN_CHANCE,
    )
  );
}

/** Grows and scores the seeds of each matching, until one of those has given a likely placement. */
function* scoreSeeds(
  heap: Heap,
  pictures: Pictures,
  matchings: Steps<Matching>[],
  model: TransformKind,
  score: Score,
): Steps<Scored[]> {
  const scored: Scored[] = [];
  const grown: Matrix[] = [];
  let isLikely = false;
  for (const steps of matchings) {
    const matching = yield* steps;
    for (const seed of seedsOf(
      heap,
      matching,
      isSpentBy(grown, matching, () => isLikely),
    )) {
      yield;
      for (let coarser = 0; seed && coarser < 2; coarser++) {
        const growth = yield* grow(heap, pictures, seed, model, coarser);
        yield;
        const candidate = growth && inspect(heap, pictures, growth);
        if (!candidate?.points.length) continue;
        yield;
        const evidence = evidenceOf(heap, candidate, matching);
        const logOdds = score('photo', evidence, candidate) || -Infinity;
        const holds = chanceOf(logOdds) >= MIN_CHANCE;
        isLikely ||= holds;
        scored.push({ ...candidate, evidence, logOdds });
        if (grown.push(candidate.matrix) === MAX_GROWTHS) return scored;
        if (holds || !candidate.isBlurred) break;
      }
    }
    if (isLikely) break;
  }
  return scored;
}

function bestOf(scored: Scored[], minChance: number): Placement | undefined {
  const distinct: Scored[] = [];
  for (const each of [...scored].sort((a, b) => b.logOdds - a.logOdds))
    if (distinct.every((other) => areApart(each, other))) distinct.push(each);
  const [best, ...alternatives] = distinct;
  const chance = best ? chanceOf(best.logOdds, [0, ...alternatives.map(({ logOdds }) => logOdds)]) : 0;
  return chance >= minChance ? { ...best, chance } : undefined;
}

/** Fits to the near and the far parts of one scene meet somewhere. Two placements on a pattern meet nowhere. */
function areApart(first: Scored, second: Scored): boolean {
  const least = (PATCH_SIDE / 2) * pixelSize(second.levels.imageLevel);
  return [...first.points, ...second.points].every((point) => {
    const [[x, y], [u, v]] = [project(first.matrix, ...point), project(second.matrix, ...point)];
    return Math.hypot(x - u, y - v) > least;
  });
}
