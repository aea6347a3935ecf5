// Registers two images by hypothesis and test: features give seeds, each is grown on the pixels, and the result
// must hold over the whole overlap. Yang, Stewart, Sofka and Tsai, "Registration of challenging image pairs:
// initialization, estimation, and decision", PAMI 2007.
import type { Heap } from '../../backends/wasm/heap';
import { invert, normalize, project, type Matrix } from '../../base/matrix';
import type { Steps } from '../../base/tasks';
import { graySource } from '../../runtime/arguments';
import { operation, signature } from '../../runtime/operation';
import { optionsOf, viewRules } from '../../runtime/options';
import { simdFindsCorners } from '../fast/known-answers';
import { modelRule, type TransformKind } from '../geometry/fit/models';
import { grow, polish } from './grow';
import { alignKernels } from './kernels';
import { overlapOf } from './patches';
import { picturesOf, sheetOf, type Pictures } from './picture';
import { settleForm } from './forms/repeats';
import { seedsOf, supportedMatches, thresholdIn, type SupportedMatch } from './seeds';
import type { AlignOperations } from './types';
import { verify, type Candidate } from './verify';
import { viewPairs } from './views';

// Patches are placed to a tenth of a pixel, so larger images would add time and little else.
const MAX_SIDE = 2048;
// A picture with this much bare paper is a form.
const FORM_PAPER_SHARE = 0.6;
// Two photos with this much print on average are of sheets, and what lies around those does not count.
const SHEET_SHARE = 0.08;
// A picture with under this share of the other's pixels may be a detail of it.
const DETAIL_SHARE = 1 / 8;
// Below this confidence, parallax limits the fit more than blur does.
const FLAT = 0.6;
// This bounds the time that two pictures with only a part in common can take.
const MAX_GROWTHS = 10;
// In thresholds of a seed: a growth accounts for the matches that it fits this well. So many of them place a part.
const SPENT = 2.5;
const PLACED = 30;

const checkOptions = optionsOf({ model: modelRule, ...viewRules });

export const alignSignature = signature({
  name: 'align',
  check(source, reference, given) {
    const { region, ...options } = checkOptions(given);
    const maxSide = Math.min(options.maxSide, MAX_SIDE);
    return {
      ...options,
      source: graySource(source, 'source', { region, maxSide }),
      reference: graySource(reference, 'reference', { maxSide }),
    };
  },
});

export const align = /* @__PURE__ */ operation<AlignOperations, 'align'>()(alignSignature, {
  kernels: alignKernels,
  *wasm(heap, { model, ...frames }) {
    const [source, reference] = yield* picturesOf(heap, [frames.source, frames.reference]);
    // The template is the blank form, or else a much smaller picture, whichever argument that is.
    const [sourceArea, referenceArea] = [frames.source, frames.reference].map(
      ({ view }) => view.region.width * view.region.height,
    );
    const isReversed =
      Math.max(source.paperShare, reference.paperShare) > FORM_PAPER_SHARE
        ? source.paperShare > reference.paperShare
        : sourceArea < DETAIL_SHARE * referenceArea;
    const pictures = isReversed
      ? { template: source, scene: reference }
      : { template: reference, scene: source };
    const isFlat = pictures.template.paperShare > FORM_PAPER_SHARE;
    const areSheets = !isFlat && source.paper.printedShare * reference.paper.printedShare > SHEET_SHARE ** 2;
    if (areSheets) pictures.template = sheetOf(pictures.template);
    const isForm = isFlat || areSheets;
    const found = yield* search(heap, pictures, model, isForm);
    if (found === null) return null;
    const best = isForm ? yield* settleForm(heap, pictures, found, model, isFlat) : found;
    if (!best) return null;
    const matrix =
      (yield* fromSharperScene(heap, pictures, best, model)) ?? (yield* polish(heap, pictures, best, model));
    return { matrix: normalize(isReversed ? matrix : invert(matrix)), confidence: best.confidence };
  },
  startChecks: { simd: [simdFindsCorners] },
});

/** Only a template can be blurred to match. So where it is the blurred one, the two change places for the last fit. */
function* fromSharperScene(
  heap: Heap,
  pictures: Pictures,
  best: Candidate,
  model: TransformKind,
): Steps<Matrix | undefined> {
  if (!best.isBlurred || best.isSoftened || best.confidence < FLAT) return undefined;
  const swapped = { template: pictures.scene, scene: pictures.template };
  const points = overlapOf(pictures, best.matrix).samples.map((point) => project(best.matrix, ...point));
  const growth = yield* grow(heap, swapped, { matrix: invert(best.matrix), points }, model, 0);
  if (!growth?.isSoftened || !(yield* verify(heap, swapped, growth, false)).holds) return undefined;
  return invert(yield* polish(heap, swapped, growth, model));
}

/** The best matrix that holds, from the first pair of views that gives any. Null rules out a form for good. */
function* search(
  heap: Heap,
  pictures: Pictures,
  model: TransformKind,
  isForm: boolean,
): Steps<Candidate | undefined | null> {
  const grown: Matrix[] = [];
  let best: Candidate | undefined;
  for (const [template, scene, isTilted] of viewPairs(heap, pictures, isForm)) {
    // If a form's print has been matched from the front, its tilt is not what stands in the way.
    if (isTilted && isForm && grown.length > 1) break;
    const views = [yield* template(), yield* scene()] as const;
    const matches = yield* supportedMatches(heap, ...views);
    const threshold = thresholdIn(views[1]);
    // A growth can go astray, so until one holds, each match gets a second chance.
    const isSpent = ({ from, to: [u, v] }: SupportedMatch): boolean =>
      grown
        .map((matrix) => project(matrix, ...from))
        .filter(([x, y]) => Math.hypot(x - u, y - v) < SPENT * threshold).length > (best ? 0 : 1);
    for (const seed of seedsOf(heap, matches, threshold, isSpent)) {
      yield;
      // Blurred, any two lines of text are alike, so a form gets no coarser try.
      for (let coarser = 0; seed && coarser < (isForm ? 1 : 2); coarser++) {
        const growth = yield* grow(heap, pictures, seed, model, coarser);
        if (!growth) continue;
        yield;
        const verdict = yield* verify(heap, pictures, growth, isForm);
        const { holds, isSure, support, isBlurred } = verdict;
        if (holds && support > (best?.support ?? 0)) best = { ...growth, ...verdict };
        if (grown.push(growth.matrix) === MAX_GROWTHS || isSure) return best;
        if (holds || !isBlurred) break;
      }
    }
    // Once a form's letterhead has been placed twice in vain, other views or the outline would only place it again.
    if (!best && isForm && matches.filter(isSpent).length >= PLACED) return null;
    if (best) break;
  }
  return best;
}
