// A target as callers give it: a picture, or the bytes of `prepareTarget`.
import type { Heap } from '../../backends/wasm/heap';
import { VisionError } from '../../base/errors';
import { scaling } from '../../base/matrix';
import { classOf, isByteArray, refuse } from '../../base/rules';
import type { Steps } from '../../base/tasks';
import type { Frame } from '../../input/frame';
import type { ViewOptions } from '../../input/view';
import { rgbaSource, type SourceArgument } from '../../runtime/arguments';
import { levelOf, pyramidOf } from '../image/levels';
import { loadPicture } from './mask';
import type { Recognition } from './recognise';
import { search } from './search';
import { checkStoredTarget, MAX_BYTES, restoreTarget } from './stored-target';
import { learnFeatures, MAX_TARGET_SIDE, targetOf, type Target } from './target';
import { startTracker } from './tracker';
import { SEARCH } from '../registration/search/tuning';
import { drawView } from '../registration/search/views';

export function checkTarget(
  value: unknown,
  name: string,
  { region, maxSide = Infinity }: ViewOptions,
): SourceArgument | Uint8Array<ArrayBuffer> {
  if (!isByteArray(value) && classOf(value) !== 'ArrayBuffer') {
    return rgbaSource(value, name, { region, maxSide: Math.min(maxSide, MAX_TARGET_SIDE) });
  }
  if (region) refuse('options.region', 'left out for a prepared target (give it to prepareTarget)', region);
  const given = value as Uint8Array | ArrayBuffer;
  // One that was transferred away is empty, and cannot be read.
  if (given.byteLength === 0) return new Uint8Array(0);
  // They are only copied here, since checking a whole catalogue would block the page.
  return new Uint8Array((isByteArray(given) ? given : new Uint8Array(given)).subarray(0, MAX_BYTES + 1));
}

export function* openTarget(heap: Heap, given: Frame | Uint8Array, name: string): Steps<Target> {
  if (isByteArray(given)) {
    checkStoredTarget(given, name);
    return heap.scope(() => restoreTarget(heap, given));
  }
  const { region } = given.view;
  const mark = heap.mark();
  const { image, mask } = yield* loadPicture(heap, given);
  const levels = pyramidOf(heap, levelOf(given, image));
  const picture = targetOf(heap, region, levels, mask);
  yield;
  const target = { ...picture, ...(yield* learnFeatures(heap, region, levels[0])) };

  // A new target must be found in its own largest view.
  const [size] = SEARCH.targetViews[SEARCH.targetViews.length - 1];
  const pyramid = pyramidOf(heap, { ...drawView(heap, levels[0], size), toSource: scaling(1) });
  const found: Recognition[] = [];
  yield* search({ heap, pyramid, targets: [target] }, yield* startTracker(heap, [target], 1), found, 1);
  heap.rewind(mark);
  if (found.length > 0) return target;
  throw new VisionError(
    'invalid-source',
    `${name} has too little detail to be recognised: pass a sharp picture with corners all over it, ` +
      'at least 48 pixels a side.',
  );
}
