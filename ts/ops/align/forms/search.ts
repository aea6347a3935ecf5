// Places a form, by its print.
import type { Heap } from '../../../backends/wasm/heap';
import type { Matrix } from '../../../base/matrix';
import type { Steps } from '../../../base/tasks';
import type { TransformKind } from '../../geometry/fit/models';
import { grow } from '../grow';
import { inspect } from '../inspect';
import type { Pictures } from '../picture';
import { isSpentBy, MAX_GROWTHS, seedsOf, type Matching } from '../seeds';
import { frontViews, matchViews, tiltedViews } from '../views';
import { verifyForm, type FormFit } from './verify';

// So many matches that a growth explains have placed a part of the form.
const PLACED = 30;

export interface FormSearch {
  best?: FormFit;
  /** The last matches that it looked at. */
  matching: Matching;
  /** Whether a part is in place and the rest is not, which makes it another form. */
  isRuledOut?: boolean;
}

/** The best matrix that holds, from the first pair of views that gives any. */
export function* searchForm(heap: Heap, pictures: Pictures, model: TransformKind): Steps<FormSearch> {
  const grown: Matrix[] = [];
  // A sliver of overlap agrees easily, so the overlap's size counts too.
  const supportOf = (fit?: FormFit): number => (fit ? fit.overlap.side * fit.agreement : 0);
  const search: FormSearch = { matching: { matches: [], clusters: [], threshold: 0 } };
  for (const views of [...frontViews(pictures, true), ...tiltedViews()]) {
    // If its print has been matched from the front, its tilt is not what stands in the way.
    if (views[0].tilt && grown.length > 1) break;
    const matching = (search.matching = yield* matchViews(heap, pictures, views));
    const isSpent = isSpentBy(grown, matching, () => !!search.best);
    for (const seed of seedsOf(heap, matching, isSpent)) {
      yield;
      // Blurred, any two lines of text are alike, so a form gets no coarser try.
      const growth = seed && (yield* grow(heap, pictures, seed, model, 0));
      if (!growth) continue;
      yield;
      const fit = yield* verifyForm(heap, inspect(heap, pictures, growth));
      if (supportOf(fit) > supportOf(search.best)) search.best = fit;
      if (grown.push(growth.matrix) === MAX_GROWTHS || fit?.isSure) return search;
    }
    if (search.best) break;
    // Once its letterhead has been placed twice in vain, other views or the outline would only place it again.
    if (matching.matches.filter(isSpent).length >= PLACED) return { ...search, isRuledOut: true };
  }
  return search;
}
