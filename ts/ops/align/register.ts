// Chooses once whether two pictures are of a form or of a scene, searches accordingly, and sharpens the result.
import type { Heap } from '../../backends/wasm/heap';
import { invert, normalize, project, type Matrix } from '../../base/matrix';
import type { Steps } from '../../base/tasks';
import type { Frame } from '../../input/frame';
import type { TransformKind } from '../geometry/fit/models';
import { grow, polish } from './grow';
import { inspect, type Candidate } from './inspect';
import { showSheets } from './paper';
import { picturesOf, sheetOf, swapped, type Pictures } from './picture';
import { placeForm, placePhoto, type Search } from './search';
import { TUNING } from './tuning';
import type { Alignment } from './types';
import { scoreOf, type AnyEvidence } from './verify';

/** `score` gives the log of the odds that a matrix, from the source to the reference, is right. */
export function* register(
  heap: Heap,
  frames: [source: Frame, reference: Frame],
  model: TransformKind,
  score: (evidence: AnyEvidence, matrix: Matrix) => number = scoreOf,
): Steps<Alignment | null> {
  const [source, reference] = yield* picturesOf(heap, frames);
  // The template is the blank form, or else a much smaller picture, whichever argument that is.
  const [sourceArea, referenceArea] = frames.map(({ view }) => view.region.width * view.region.height);
  const isFlat = source.paper.bareShare + reference.paper.bareShare > 0;
  const isReversed = isFlat
    ? source.paper.bareShare > reference.paper.bareShare
    : sourceArea < TUNING.detailShare * referenceArea;
  const [template, scene] = isReversed ? [source, reference] : [reference, source];
  const toReference = (pictures: Pictures, matrix: Matrix): Matrix =>
    pictures.template.pyramid === source.pyramid ? matrix : invert(matrix);
  const searchOf = (isForm: boolean): Search => ({
    heap,
    pictures: { template: isForm && !isFlat ? sheetOf(heap, template) : template, scene },
    model,
    isForm,
    score: (evidence, { pictures, matrix }) => score(evidence, toReference(pictures, matrix)),
  });

  const areSheets = showSheets(source.paper, reference.paper);
  const form = areSheets ? yield* placeForm(searchOf(true)) : undefined;
  if (form === 'another' && isFlat) return null;
  const best = typeof form === 'object' ? form : yield* placePhoto(searchOf(false), !isFlat);
  if (!best || (areSheets && best !== form && best.evidence.differing > Math.log(TUNING.maxDiffering)))
    return null;
  const matrix =
    (yield* fromSharperScene(heap, best, model)) ?? (yield* polish(heap, best.pictures, best, model));
  return { matrix: normalize(toReference(best.pictures, matrix)), confidence: best.chance };
}

/** Only a template can be blurred to match. So where it is the blurred one, the two change places for the last fit. */
function* fromSharperScene(heap: Heap, best: Candidate, model: TransformKind): Steps<Matrix | undefined> {
  if (!best.isBlurred || best.isSoftened || best.agreement < TUNING.flatShare) return undefined;
  const pictures = swapped(best.pictures);
  const points = best.overlap.samples.map((point) => project(best.matrix, ...point));
  const growth = yield* grow(heap, pictures, { matrix: invert(best.matrix), points }, model, 0);
  if (!growth?.isSoftened || !(inspect(heap, pictures, growth).coverage > TUNING.flatShare)) return undefined;
  return invert(yield* polish(heap, pictures, growth, model));
}
