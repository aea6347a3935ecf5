// Chooses once whether two pictures are of a form or of a scene, searches accordingly, and sharpens the result.
import type { Heap } from '../../backends/wasm/heap';
import { invert, normalize, project, type Matrix } from '../../base/matrix';
import type { Steps } from '../../base/tasks';
import type { Frame } from '../../input/frame';
import type { TransformKind } from '../geometry/fit/models';
import { chanceOf } from '../registration/score';
import { evidenceOf, type Evidence } from './evidence';
import { settleForm } from './forms/repeats';
import { searchForm } from './forms/search';
import { grow, polish } from './grow';
import { inspect, type Candidate } from './inspect';
import { picturesOf, sheetOf, swapped, type Pictures } from './picture';
import { MIN_CHANCE, searchPhoto, type Kind, type Placement, type Score } from './search';
import type { Alignment } from './types';

// A picture with this much bare paper is a form.
const FORM_PAPER_SHARE = 0.6;
// Two photos with this much print on average are of sheets, and what lies around those does not count.
const SHEET_SHARE = 0.08;
// A picture with under this share of the other's pixels may be a detail of it.
const DETAIL_SHARE = 1 / 8;
// Two forms of one layout pass for one scene. So what has failed as a form may differ in only this share of its detail.
const MAX_DIFFERING = 0.025;
// Below this agreement, parallax limits the fit more than blur does.
const FLAT = 0.6;

/** `score` gives the log of the odds that a matrix, from the source to the reference, is right. */
export function* register(
  heap: Heap,
  frames: [source: Frame, reference: Frame],
  model: TransformKind,
  score: (kind: Kind, evidence: Evidence, matrix: Matrix) => number,
): Steps<Alignment | null> {
  const [source, reference] = yield* picturesOf(heap, frames);
  // The template is the blank form, or else a much smaller picture, whichever argument that is.
  const [sourceArea, referenceArea] = frames.map(({ view }) => view.region.width * view.region.height);
  const isFlat = Math.max(source.paperShare, reference.paperShare) > FORM_PAPER_SHARE;
  const isReversed = isFlat
    ? source.paperShare > reference.paperShare
    : sourceArea < DETAIL_SHARE * referenceArea;
  const pictures = isReversed
    ? { template: source, scene: reference }
    : { template: reference, scene: source };
  const toReference = ({ template }: Pictures, matrix: Matrix): Matrix =>
    template.pyramid === source.pyramid ? matrix : invert(matrix);
  const scoreOf: Score = (kind, evidence, candidate) =>
    score(kind, evidence, toReference(candidate.pictures, candidate.matrix));

  const best =
    isFlat || source.paper.printedShare * reference.paper.printedShare > SHEET_SHARE ** 2
      ? yield* placeForm(heap, pictures, model, scoreOf, isFlat)
      : yield* searchPhoto(heap, pictures, model, scoreOf);
  if (!best) return null;
  const matrix =
    (yield* fromSharperScene(heap, best, model)) ?? (yield* polish(heap, best.pictures, best, model));
  return { matrix: normalize(toReference(best.pictures, matrix)), confidence: best.chance };
}

/** A template that `isFlat` is all sheet. What does not hold as a form is tried as a photo. */
function* placeForm(
  heap: Heap,
  pictures: Pictures,
  model: TransformKind,
  score: Score,
  isFlat: boolean,
): Steps<Placement | undefined> {
  const sheets = isFlat ? pictures : { ...pictures, template: sheetOf(pictures.template) };
  const { best, matching, isRuledOut } = yield* searchForm(heap, sheets, model);
  if (isRuledOut && isFlat) return undefined;
  const fit = isRuledOut ? undefined : yield* settleForm(heap, sheets, best, model, isFlat);
  if (fit) {
    const evidence = evidenceOf(heap, fit, matching);
    const logOdds = score('form', evidence, fit);
    const chance = chanceOf(logOdds);
    if (chance >= MIN_CHANCE) return { ...fit, evidence, logOdds, chance };
  }
  const photo = yield* searchPhoto(heap, pictures, model, score, !isFlat);
  return photo && (fit || photo.evidence.differing < Math.log(MAX_DIFFERING)) ? photo : undefined;
}

/** Only a template can be blurred to match. So where it is the blurred one, the two change places for the last fit. */
function* fromSharperScene(heap: Heap, best: Candidate, model: TransformKind): Steps<Matrix | undefined> {
  if (!best.isBlurred || best.isSoftened || best.agreement < FLAT) return undefined;
  const pictures = swapped(best.pictures);
  const points = best.overlap.samples.map((point) => project(best.matrix, ...point));
  const growth = yield* grow(heap, pictures, { matrix: invert(best.matrix), points }, model, 0);
  if (!growth?.isSoftened || !(inspect(heap, pictures, growth).coverage > FLAT)) return undefined;
  return invert(yield* polish(heap, pictures, growth, model));
}
