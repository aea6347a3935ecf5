// A target as callers give it: a picture, or the bytes of `prepareTarget`.
import { TRACKING_MAX_BYTES, TRACKING_MAX_SIDE } from '../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import { VisionError } from '../../base/errors';
import { scaling } from '../../base/matrix';
import { classOf, isByteArray, refuse } from '../../base/rules';
import type { Steps } from '../../base/tasks';
import type { Frame } from '../../input/frame';
import type { ViewOptions } from '../../input/view';
import { rgbaSource, type SourceArgument } from '../../runtime/arguments';
import type { Call } from '../../runtime/operation';
import { optionsOf, viewRules } from '../../runtime/options';
import { levelOf, pyramidOf } from '../image/levels';
import { loadTogether } from '../image/load-together';
import { loadGrayInSteps } from '../image/wasm';
import { SEARCH } from '../registration/search/tuning';
import { drawView } from '../registration/search/views';
import type { Recognition } from './recognise';
import { search } from './search';
import { learnFeatures, targetOf, type Target } from './target';
import { loadAlpha, maskOf } from './wasm/mask';
import { restoreTarget } from './wasm/stored-target';

type TargetArgument = SourceArgument | Uint8Array<ArrayBuffer>;

const checkOptions = optionsOf(viewRules);

/** The call of an operation that takes one target. */
export function checkLoneTarget(
  value: unknown,
  name: string,
  given: unknown,
): Call & { target: TargetArgument } {
  const options = checkOptions(given);
  return { signal: options.signal, target: checkTarget(value, name, options) };
}

export function checkTarget(
  value: unknown,
  name: string,
  { region, maxSide = Infinity }: ViewOptions,
): TargetArgument {
  if (!isByteArray(value) && classOf(value) !== 'ArrayBuffer') {
    return rgbaSource(value, name, { region, maxSide: Math.min(maxSide, TRACKING_MAX_SIDE) });
  }
  if (region) refuse('options.region', 'left out for a prepared target (give it to prepareTarget)', region);
  const given = value as Uint8Array | ArrayBuffer;
  // One that was transferred away is empty, and cannot be read.
  if (given.byteLength === 0) return new Uint8Array(0);
  // They are only copied here, since checking a whole catalogue would block the page.
  return new Uint8Array(
    (isByteArray(given) ? given : new Uint8Array(given)).subarray(0, TRACKING_MAX_BYTES + 1),
  );
}

export function* openTarget(heap: Heap, given: Frame | Uint8Array, name: string): Steps<Target> {
  if (isByteArray(given)) return heap.scope(() => restoreTarget(heap, given, name));
  const { region } = given.view;
  const mark = heap.mark();
  const loads = [loadGrayInSteps(heap, given), loadAlpha(heap, given)];
  const [image, alpha] = (yield* loadTogether(loads)) as [HeapImage, HeapImage?];
  yield;
  const mask = maskOf(heap, image, alpha);
  const levels = pyramidOf(heap, levelOf(given, image));
  const picture = targetOf(heap, region, levels, mask);
  const target = { ...picture, ...(yield* learnFeatures(heap, picture.corners, levels[0])) };

  // A new target must be found in its own largest view.
  const [size] = SEARCH.targetViews[SEARCH.targetViews.length - 1];
  const pyramid = pyramidOf(heap, { ...drawView(heap, levels[0], size), toSource: scaling(1) });
  const found: Recognition[] = [];
  yield* search({ heap, pyramid, targets: [target] }, { targets: [target], turn: 0 }, found, 1);
  heap.rewind(mark);
  if (found.length > 0) return target;
  throw new VisionError(
    'invalid-source',
    `${name} has too little detail to be recognised: pass a sharp picture with corners all over it, ` +
      'at least 48 pixels a side.',
  );
}
