// Decides whether a target is where a guess puts it: its patches must align, no other target of the catalogue may fit
// better, and it must be likelier than a picture that is only much like it.
import type { Heap } from '../../backends/wasm/heap';
import { project, type Matrix } from '../../base/matrix';
import type { Steps } from '../../base/tasks';
import { areaIn, rescaled, partAround, type PyramidLevel } from '../image/levels';
import { alignByPatches, type Registration } from '../registration/patch-alignment';
import { PATCH_SIDE } from '../registration/wasm';
import { agreementOf, explains, type Agreement } from './agreement';
import { refineDirectly, type Refinement } from './direct-alignment';
import { holds } from './evidence';
import { closestTo, inPlaceOf, winnerAmong } from './look-alikes';
import type { Placed } from './overlay';
import type { Target } from './target';
import { TUNING } from './tuning';

/** A frame, and what is looked for in it. */
export interface Scene {
  heap: Heap;
  pyramid: PyramidLevel[];
  targets: Target[];
}

type Alignment = Registration & Placed;

export interface Recognition extends Alignment, Refinement {
  agreement: Agreement;
  /** The targets that look much like it. The next to be compared come first. */
  alternatives: Target[];
  /** Its greatest likeness at a glance since the last close look. */
  bestLikeness: number;
}

/** Whether a sighting is of a target that is not among `found`, and rests on pixels that none of them explains. */
export function isNew({ target, homography, points }: Recognition, found: Recognition[]): boolean {
  return found.every((other) => {
    const shared = points.filter(([x, y]) => explains(other.agreement, ...project(homography, x, y)));
    return other.target !== target && shared.length < points.length / 2;
  });
}

export function alignTarget({ heap, pyramid }: Scene, target: Target, guess: Matrix): Alignment | undefined {
  return heap.scope(() => {
    const part = partAround(pyramid[0], target.corners, guess, PATCH_SIDE);
    const isSmall =
      areaIn(pyramid[0], target.pyramid[0], guess) < TUNING.smallArea &&
      part.width * part.height > 0 &&
      part.width * part.height < TUNING.maxBox;
    const levels = isSmall ? [rescaled(heap, pyramid[0], part, 2), ...pyramid] : pyramid;
    const alignment = alignByPatches(heap, target, levels, guess);
    return alignment && { ...alignment, target };
  });
}

/** A first sighting, of `target` or of a look-alike in its place. `onAligned` hears of the place even if there is none. */
export function* recognise(
  scene: Scene,
  target: Target,
  guess: Matrix,
  onAligned: (agreement: Agreement) => void,
): Steps<Recognition | undefined> {
  const { heap, pyramid, targets } = scene;
  const first = alignTarget(scene, target, guess);
  if (!first || !isFirm(first, pyramid[0])) return undefined;
  yield;
  const alternatives = yield* closestTo(heap, pyramid, first, targets);
  const best = yield* bestInPlace(scene, replaced(scene, first, alternatives[0]) ?? first, alternatives);
  const agreement = agreementOf(heap, pyramid, best ?? first, 'close');
  onAligned(agreement);
  if (
    !best ||
    !isFirm(best, pyramid[0]) ||
    agreement.exposure < TUNING.minExposure ||
    !holds(agreement, 'first')
  )
    return undefined;
  const bestLikeness = agreementOf(heap, pyramid, best, 'glance').measures.likeness;
  return {
    ...best,
    ...refineDirectly(heap, pyramid[0], best, agreement),
    agreement,
    alternatives,
    bestLikeness,
  };
}

/** The target of `last` in a new frame, or a look-alike that has turned out to fit better. */
export function* follow(scene: Scene, last: Recognition, guess: Matrix): Steps<Recognition | undefined> {
  const { heap, pyramid, targets } = scene;
  const next = alignTarget(scene, last.target, guess);
  if (!next) return undefined;
  const glance = agreementOf(heap, pyramid, next, 'glance');
  const isSuspect = !(glance.measures.likeness > last.bestLikeness - TUNING.suspectFall);
  const known = isSuspect ? yield* closestTo(heap, pyramid, next, targets) : last.alternatives;
  const due = known.slice(0, isSuspect ? undefined : TUNING.comparisonsPerFrame);
  const best = yield* bestInPlace(scene, next, due);
  if (!best) return undefined;

  const isSame = best === next;
  const agreement = isSame && !isSuspect ? glance : agreementOf(heap, pyramid, best, 'close');
  if (agreement !== glance && !holds(agreement, isSame ? 'followed' : 'first')) return undefined;
  return {
    ...best,
    ...refineDirectly(heap, pyramid[0], best, agreement, isSame ? last : undefined),
    agreement,
    alternatives: [...known.slice(due.length), ...due],
    bestLikeness: Math.max(glance.measures.likeness, isSuspect ? -1 : last.bestLikeness),
  };
}

function isFirm({ noise, points }: Alignment, { image, toSource }: PyramidLevel): boolean {
  const unit = toSource[0] * Math.max(1, image.width / TUNING.usualSide, image.height / TUNING.usualSide);
  return noise <= TUNING.noisePerPatch * points.length * unit;
}

function replaced(scene: Scene, holder: Alignment, other: Target): Alignment | undefined {
  return other === holder.target ? holder : alignTarget(scene, other, inPlaceOf(holder, other).homography);
}

function* bestInPlace(scene: Scene, holder: Alignment, alternatives: Target[]): Steps<Alignment | undefined> {
  return replaced(scene, holder, yield* winnerAmong(scene.heap, scene.pyramid, holder, alternatives));
}
