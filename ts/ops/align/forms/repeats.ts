// A form that is nearly all grid or bubbles has few features of its own, and fits itself upside down or a row off.
// The outline of the sheet places it, or else whatever little print tells the alternatives apart.
import type { Heap } from '../../../backends/wasm/heap';
import { compose, cornersOf, invert, project, scaling, type Point } from '../../../base/matrix';
import type { Steps } from '../../../base/tasks';
import { copyInAreaNetwork, locatePage } from '../../page';
import { squareTo } from '../../geometry/four-points';
import { boundsOf } from '../../image/levels';
import type { TransformKind } from '../../geometry/fit/models';
import { grow } from '../grow';
import type { Seed } from '../seeds';
import type { Pictures } from '../picture';
import { inspect } from '../inspect';
import { verifyForm, type FormFit } from './verify';

// The print may lie this share of the sheet's diagonal from where the outline puts it, which is well under a row.
const MAX_DRIFT = 0.008;
// Of two fits that hold, the better must have this many fewer gaps in its print.
const MIN_MARGIN = 2;

/**
 * What features `found`, if nothing speaks against it. Otherwise the one fit that can be told to be right, if any.
 * Only a template that `isFlat`, and not a photo, shares the sheet's outline.
 */
export function* settleForm(
  heap: Heap,
  pictures: Pictures,
  found: FormFit | undefined,
  model: TransformKind,
  isFlat: boolean,
): Steps<FormFit | undefined> {
  const alternative = found && (yield* trySeed(heap, pictures, upsideDown(found), model));
  if (found?.gaps === 0 && !alternative) return found;
  return (
    clearBest(isFlat ? yield* fromOutline(heap, pictures, model) : []) ?? clearBest([found, alternative])
  );
}

function* trySeed(
  heap: Heap,
  pictures: Pictures,
  seed: Seed,
  model: TransformKind,
): Steps<FormFit | undefined> {
  const growth = yield* grow(heap, pictures, seed, model, 0);
  return growth && (yield* verifyForm(heap, inspect(heap, pictures, growth)));
}

function clearBest(candidates: (FormFit | undefined)[]): FormFit | undefined {
  const [best, alternative] = candidates.filter((each) => !!each).sort((a, b) => a.gaps - b.gaps);
  return alternative && alternative.gaps < best.gaps + MIN_MARGIN ? undefined : best;
}

/** Turned about the middle of the print that agrees. */
function upsideDown({ matrix, points }: FormFit): Seed {
  const { x, y, width, height } = boundsOf(points);
  return { matrix: compose(matrix, scaling(-1, -1, 2 * x + width, 2 * y + height)), points };
}

/** Takes the template for the whole of the sheet that the scene shows, and tries it each way up. */
function* fromOutline(heap: Heap, pictures: Pictures, model: TransformKind): Steps<FormFit[]> {
  const outline = yield* outlineOf(heap, pictures);
  const { image, toSource } = pictures.template.pyramid[0];
  const points = cornersOf(image).map((corner) => project(toSource, ...corner));
  const candidates: FormFit[] = [];
  for (let turns = 0; outline && turns < 4; turns++) {
    const corners = outline.map((_, i) => outline[(i + turns) % 4]);
    const matrix = compose(squareTo(corners), invert(squareTo(points)));
    const found = yield* trySeed(heap, pictures, { matrix, points }, model);
    if (!found) continue;
    const drifts = points.map((point, i) => distance(project(found.matrix, ...point), corners[i]));
    if (Math.max(...drifts) < MAX_DRIFT * distance(corners[0], corners[2])) candidates.push(found);
  }
  return candidates;
}

/** The sheet's corners in the scene's source, clockwise. */
function* outlineOf(heap: Heap, { scene }: Pictures): Steps<Point[] | undefined> {
  const { image, toSource } = scene.pyramid[0];
  return (yield* locatePage(heap, copyInAreaNetwork(heap), image))?.corners.map((corner) =>
    project(toSource, ...corner),
  );
}

function distance([x, y]: Point, [u, v]: Point): number {
  return Math.hypot(x - u, y - v);
}
