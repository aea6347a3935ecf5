// Every seed is grown and scored, and the best placement must stand out from the others.
import type { Heap } from '../../backends/wasm/heap';
import { compose, project, scaling, type Matrix, type Point } from '../../base/matrix';
import type { Steps } from '../../base/tasks';
import type { TransformKind } from '../geometry/fit/models';
import { boundsOf } from '../image/levels';
import { chanceOf } from '../registration/score';
import { PATCH_SIDE } from '../registration/wasm';
import { matchConstellations } from './constellations';
import { evidenceOf, type Evidence } from './evidence';
import { grow } from './grow';
import { inspect, type Candidate } from './inspect';
import { matchOutline } from './outline';
import { pixelSize, swapped, type Pictures } from './picture';
import { printEvidenceOf } from './print';
import { isSpentBy, MAX_GROWTHS, seedsOf, type Matching, type Seed } from './seeds';
import { TUNING } from './tuning';
import type { AnyEvidence } from './verify';
import { frontViews, GLANCE, matchViews, steepViews, tiltedViews } from './views';

export interface Search {
  heap: Heap;
  pictures: Pictures;
  model: TransformKind;
  isForm: boolean;
  /** The log of the odds that a candidate is right. */
  score(evidence: AnyEvidence, candidate: Candidate): number;
}

interface Scored extends Candidate {
  /** The matches that it was judged by. */
  matching: Matching;
  evidence: Evidence;
  logOdds: number;
}

interface Placement extends Scored {
  /** Of being right, given the alternatives. */
  chance: number;
}

/** `maySlant` allows for tilts of over 70°, which take long to rule out. */
export function* placePhoto(search: Search, maySlant: boolean): Steps<Placement | undefined> {
  const { heap, pictures } = search;
  const glimpsed = bestOf(
    yield* scoreMatchings(search, [matchViews(heap, pictures, GLANCE)]),
    TUNING.chance.sure,
  );
  if (glimpsed) return glimpsed;
  const scored = yield* scoreUsualViews(search);
  const best = bestOf(scored);
  if (best || !maySlant || scored.some(isWellMatched)) return best;

  // Only a template can be blurred to match, and at such a tilt either picture may be the sharper.
  const steep = yield* steepViews(heap, pictures);
  for (const each of [pictures, swapped(pictures)]) {
    const matchings = steep.map(([a, b]) => matchViews(heap, each, each === pictures ? [a, b] : [b, a]));
    const found = bestOf(yield* scoreMatchings({ ...search, pictures: each }, matchings));
    if (found) return found;
  }
  return undefined;
}

/**
 * Many forms fit themselves upside down, so that is always an alternative, and the sheet's outline settles a doubt.
 * It is 'another' form if a part is sharply in place and the rest is not, or if all of it fits but for its print.
 */
export function* placeForm(search: Search): Steps<Placement | 'another' | undefined> {
  const scored = yield* scoreUsualViews(search);
  const likely = scored.find(holds);
  if (likely) scored.push(...(yield* scoreSeed(search, upsideDown(likely), likely.matching)));
  else if (scored.some((each) => isWellMatched(each) && !each.isBlurred)) return 'another';
  const best = soleOf(scored);
  if (best) return best;

  const outlined: Scored[] = [];
  for (const { seed, matching } of yield* matchOutline(search.heap, search.pictures)) {
    const keepsTo = ({ matrix }: Scored): boolean =>
      seed.points.every((point) => gapAt(point, matrix, seed.matrix) < matching.threshold);
    outlined.push(...(yield* scoreSeed(search, seed, matching)).filter(keepsTo));
  }
  return (
    soleOf(outlined) ?? (scored.some(({ coverage }) => coverage > TUNING.flatShare) ? 'another' : undefined)
  );
}

function scoreUsualViews(search: Search): Steps<Scored[]> {
  const { heap, pictures, isForm } = search;
  return scoreMatchings(search, [
    ...frontViews(pictures, isForm).map((views) => matchViews(heap, pictures, views)),
    matchConstellations(heap, pictures),
    ...tiltedViews().map((views) => matchViews(heap, pictures, views)),
  ]);
}

/** Grows and scores the seeds of each matching, until one of those has given a likely placement. */
function* scoreMatchings(search: Search, matchings: Steps<Matching>[]): Steps<Scored[]> {
  const scored: Scored[] = [];
  const grown: Matrix[] = [];
  for (const steps of matchings) {
    const matching = yield* steps;
    const isSpent = isSpentBy(grown, matching, () => scored.some(holds));
    for (const seed of seedsOf(search.heap, matching, isSpent)) {
      yield;
      if (seed) scored.push(...(yield* scoreSeed(search, seed, matching)));
      grown.push(...scored.slice(grown.length).map(({ matrix }) => matrix));
      if (scored.length >= MAX_GROWTHS) return scored;
    }
    if (scored.some((each) => holds(each) || isWellMatched(each))) break;
  }
  return scored;
}

/** A seed that does not hold gets a second try on a coarser level, if blur may be the cause. Blurred, any two forms are alike. */
function* scoreSeed(
  { heap, pictures, model, score, isForm }: Search,
  seed: Seed,
  matching: Matching,
): Steps<Scored[]> {
  const scored: Scored[] = [];
  for (const coarser of isForm ? [0] : [0, 1]) {
    const growth = yield* grow(heap, pictures, seed, model, coarser);
    yield;
    const candidate = growth && inspect(heap, pictures, growth);
    if (!candidate?.points.length) continue;
    yield;
    const evidence = {
      ...evidenceOf(heap, candidate, matching),
      ...(isForm && printEvidenceOf(heap, candidate)),
    };
    scored.push({ ...candidate, matching, evidence, logOdds: score(evidence, candidate) || -Infinity });
    if (scored.some(holds) || !candidate.isBlurred) break;
  }
  return scored;
}

function holds({ logOdds }: Scored): boolean {
  return chanceOf(logOdds) >= TUNING.chance.least;
}

/** If so much has been matched in vain, other views would only place the same part again. */
function isWellMatched({ evidence }: Scored): boolean {
  return evidence.explained > Math.log(TUNING.wellMatched);
}

/** Turned about the middle of the print that agrees. */
function upsideDown({ matrix, points }: Candidate): Seed {
  const { x, y, width, height } = boundsOf(points);
  return { matrix: compose(matrix, scaling(-1, -1, 2 * x + width, 2 * y + height)), points };
}

function bestOf(scored: Scored[], minChance = TUNING.chance.least): Placement | undefined {
  const distinct: Scored[] = [];
  for (const each of [...scored].sort((a, b) => b.logOdds - a.logOdds))
    if (distinct.every((other) => areApart(each, other))) distinct.push(each);
  const [best, ...alternatives] = distinct;
  const chance = best && chanceOf(best.logOdds, [0, ...alternatives.map(({ logOdds }) => logOdds)]);
  return chance >= minChance ? { ...best, chance } : undefined;
}

/** Where a form holds in two places, a small lead may be noise. */
function soleOf(scored: Scored[]): Placement | undefined {
  const best = bestOf(scored);
  return best && scored.some((each) => holds(each) && areApart(each, best))
    ? bestOf(scored, TUNING.chance.sure)
    : best;
}

/** Fits to the near and the far parts of one scene meet somewhere. Two placements on a pattern meet nowhere. */
function areApart(first: Scored, second: Scored): boolean {
  const least = (PATCH_SIDE / 2) * pixelSize(second.levels.imageLevel);
  return [...first.points, ...second.points].every(
    (point) => gapAt(point, first.matrix, second.matrix) > least,
  );
}

function gapAt(point: Point, first: Matrix, second: Matrix): number {
  const [[x, y], [u, v]] = [project(first, ...point), project(second, ...point)];
  return Math.hypot(x - u, y - v);
}
