// Decides whether a target is where a guess puts it: its patches must align, its area must agree, and no other target
// of the catalogue may fit better.
import type { Heap } from '../../backends/wasm/heap';
import { project, type Matrix } from '../../base/matrix';
import { clamp } from '../../base/numbers';
import type { Steps } from '../../base/tasks';
import { agreementOf, type Agreement } from './agreement';
import { isContradicted } from './contradiction';
import { refineDirectly, type Refinement } from './direct-alignment';
import { areaIn, rescaled, partAround, type PyramidLevel } from '../image/levels';
import { closestTo, inPlaceOf, winnerAmong } from './look-alikes';
import { overlayOf } from './overlay';
import { alignByPatches, type Reference } from '../registration/patch-alignment';
import { copyIn, type Target } from './target';

// A target that covers fewer pixels than this has room for too few patches, so it is aligned at twice the size.
const SMALL_AREA = 70 ** 2;
const SMALL_MARGIN = 12;
// Agreement is judged in at most this many pixels. For a followed target, a glance at fewer is enough if it is clear.
const JUDGED_PIXELS = 12_000;
const GLANCE_PIXELS = 1600;
const CLEAR_CONFIDENCE = 0.85;
// One that was unclear already is most likely still covered.
const COVERED_PIXELS = 5000;
// A first sighting needs this confidence, and up to this much more as less of the target is in the frame.
const MIN_CONFIDENCE = 0.5;
const CUT_OFF_SURCHARGE = 0.35;
const MIN_EXPOSURE = 0.2;
// A homography can be bent through a few patches that are slightly off, and is then far off away from them. At first
// sight, the noise of their places may be this many pixels for each patch that agrees, and more in a larger frame.
const NOISE_PER_PATCH = 0.03;
const USUAL_SIDE = 640;
// Half of another QR-like code agrees, but in scattered places. A first sighting needs this much intact.
const MIN_FIRST_INTACT = 0.31;
// A followed target may be covered from outside while this much of it stays intact. It cannot lose nearly all of its
// intact area in one frame, as it seems to when a look-alike takes its place.
const MIN_INTACT = 0.12;
const MIN_KEPT = 0.2;
// A small, smeared target under a cover has less intact, but comes to that by degrees.
const MIN_FADED_INTACT = 0.05;
const SLOW_FADE = 0.6;
const MAX_OVERPRINTED = 0.25;
// In each frame, a followed target is compared with this many of its alternatives. It is compared with all of them when
// its confidence falls by SUDDEN_FALL.
const COMPARISONS_PER_FRAME = 2;
const SUDDEN_FALL = 0.08;
// Under this confidence it may be a near copy. A followed target may lie under more, so it takes stronger evidence.
const CERTAIN_CONFIDENCE = 0.97;
const FIRST_CONTRAST = 0.12;
const FOLLOWED_CONTRAST = 0.21;
// Blur takes much of the contrast from a small one's print, so at first sight fainter evidence counts.
const SMALL_CONTRAST = 0.08;
// Its print is also too coarse to tell a bend from a near copy. That excuse holds only under this misfit, as for smear.
const MAX_MISFIT = 0.05;
// It is examined again when its confidence has moved by this.
const REEXAMINED = 0.05;

/** A frame, and what is looked for in it. */
export interface Scene {
  heap: Heap;
  pyramid: PyramidLevel[];
  targets: Target[];
  /** The targets whose pyramids are in the heap already. */
  residents: Map<Target, Reference>;
}

export interface Recognition extends Refinement {
  target: Target;
  agreement: Agreement;
  /** The targets that look much like it. The next to be compared come first. */
  alternatives: Target[];
  /** Its confidence when it was last found to be no near copy. */
  examinedAt: number;
}

/** Whether a sighting is of a target that is not among `found`, and rests on pixels that none of them explains. */
export function isNew({ target, homography, points }: Recognition, found: Recognition[]): boolean {
  return found.every((other) => {
    const shared = points.filter(([x, y]) => other.agreement.explains(...project(homography, x, y)));
    return other.target !== target && shared.length < points.length / 2;
  });
}

const leastIntactAfter = ({ intact }: Agreement): number =>
  Math.max(MIN_KEPT * intact, clamp(SLOW_FADE * intact, MIN_FADED_INTACT, MIN_INTACT));

type Fit = Omit<Recognition, 'alternatives' | 'examinedAt'> & { isAccepted: boolean };

/** `last` is the target in the frame before, if it is being followed. */
function fit(
  { heap, pyramid, residents }: Scene,
  target: Target,
  guess: Matrix,
  last?: Recognition,
): Fit | undefined {
  return heap.scope(() => {
    const part = partAround(pyramid[0], target.corners, guess, SMALL_MARGIN);
    const isSmall =
      areaIn(pyramid[0], target.pyramid[0], guess) < SMALL_AREA &&
      part.width * part.height > 0 &&
      part.width * part.height < 9 * SMALL_AREA;
    const finer = isSmall ? [rescaled(heap, pyramid[0], part, 2)] : [];
    const alignment = alignByPatches(
      heap,
      residents.get(target) ?? copyIn(heap, target),
      [...finer, ...pyramid],
      guess,
    );
    if (!alignment) return undefined;

    const { homography, points, noise } = alignment;
    const [{ image, toSource }] = pyramid;
    const unit = toSource[0] * Math.max(1, image.width / USUAL_SIDE, image.height / USUAL_SIDE);
    if (!last && noise > NOISE_PER_PATCH * points.length * unit) return undefined;

    const judge = (pixels: number): Agreement =>
      agreementOf(heap, overlayOf(heap, target, pyramid, homography, pixels), target, homography);
    const wasUnclear = last && last.agreement.confidence < CLEAR_CONFIDENCE;
    const glance = last && !wasUnclear && judge(GLANCE_PIXELS);
    const agreement =
      glance && glance.confidence >= CLEAR_CONFIDENCE
        ? glance
        : judge(wasUnclear ? COVERED_PIXELS : JUDGED_PIXELS);
    const { confidence, intact, overprinted, exposure } = agreement;
    const isAccepted = last
      ? intact >= leastIntactAfter(last.agreement) && overprinted <= MAX_OVERPRINTED
      : confidence >= MIN_CONFIDENCE + CUT_OFF_SURCHARGE * (1 - exposure) &&
        exposure >= MIN_EXPOSURE &&
        intact >= MIN_FIRST_INTACT;
    return {
      ...(isAccepted
        ? refineDirectly(heap, target, pyramid, alignment, agreement.rightCells, last)
        : alignment),
      target,
      agreement,
      isAccepted,
    };
  });
}

/** A first sighting, of `target` or of a look-alike in its place. `onAligned` hears of the place even if there is none. */
export function* recognise(
  scene: Scene,
  target: Target,
  guess: Matrix,
  onAligned: (agreement: Agreement) => void,
): Steps<Recognition | undefined> {
  const first = fit(scene, target, guess);
  if (!first) return undefined;
  yield;
  const alternatives = yield* closestTo(scene.heap, scene.pyramid, first, scene.targets);
  const likeliest =
    first.isAccepted || alternatives[0] === target
      ? first
      : fit(scene, alternatives[0], inPlaceOf(first, alternatives[0]));
  const best = likeliest?.isAccepted ? yield* bestInPlace(scene, likeliest, alternatives) : undefined;
  onAligned((best ?? first).agreement);
  if (!best) return undefined;
  const isSmall = areaIn(scene.pyramid[0], target.pyramid[0], first.homography) < SMALL_AREA;
  const mayBeBent = !isSmall || (best.misfit ?? 1) < MAX_MISFIT;
  return unlessNearCopy(
    scene,
    { ...best, alternatives },
    isSmall ? SMALL_CONTRAST : FIRST_CONTRAST,
    mayBeBent,
  );
}

/** The target of `last` in a new frame, or a look-alike that has turned out to fit better. */
export function* follow(scene: Scene, last: Recognition, guess: Matrix): Steps<Recognition | undefined> {
  const next = fit(scene, last.target, guess, last);
  if (!next?.isAccepted) return undefined;
  const hasFallen = next.agreement.confidence < last.agreement.confidence - SUDDEN_FALL;
  const alternatives = hasFallen
    ? yield* closestTo(scene.heap, scene.pyramid, next, scene.targets)
    : last.alternatives;
  const due = alternatives.slice(0, hasFallen ? undefined : COMPARISONS_PER_FRAME);
  const best = yield* bestInPlace(scene, next, due);
  return (
    best &&
    unlessNearCopy(
      scene,
      { ...best, alternatives: [...alternatives.slice(due.length), ...due] },
      FOLLOWED_CONTRAST,
      true,
      last.examinedAt,
    )
  );
}

function unlessNearCopy(
  { heap, pyramid }: Scene,
  best: Omit<Recognition, 'examinedAt'>,
  contrast: number,
  mayBeBent: boolean,
  examinedAt = Infinity,
): Recognition | undefined {
  const { confidence } = best.agreement;
  if (confidence < CERTAIN_CONFIDENCE) {
    if (Math.abs(confidence - examinedAt) < REEXAMINED) return { ...best, examinedAt };
    if (heap.scope(() => isContradicted(heap, pyramid, best, contrast, mayBeBent))) return undefined;
  }
  return { ...best, examinedAt: confidence };
}

function* bestInPlace(scene: Scene, holder: Fit, alternatives: Target[]): Steps<Fit | undefined> {
  const winner = yield* winnerAmong(scene.heap, scene.pyramid, holder, alternatives);
  const best = winner === holder.target ? holder : fit(scene, winner, inPlaceOf(holder, winner));
  return best?.isAccepted ? best : undefined;
}
