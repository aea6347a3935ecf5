// A target as callers give it: a picture, or the bytes of `prepareTarget`.
import type { Heap } from '../../backends/wasm/heap';
import { VisionError } from '../../base/errors';
import { classOf, isByteArray, refuse } from '../../base/rules';
import type { Steps } from '../../base/tasks';
import { frameOfGray, type Frame } from '../../input/frame';
import type { ViewOptions } from '../../input/view';
import { graySource, type SourceArgument } from '../../runtime/arguments';
import { layersOf } from './layers';
import type { Recognition } from './recognise';
import { search } from './search';
import { checkStoredTarget, restoreTarget } from './stored-target';
import { learnFeatures, MAX_TARGET_SIDE, targetOf, type Target } from './target';
import { startTracker } from './tracker';
import { drawView } from './views';

// A new target must be found in a view of itself whose area is this squared.
const TRIAL_SIZE = 400;

export function checkTarget(
  value: unknown,
  name: string,
  { region, maxSide = Infinity }: ViewOptions,
): SourceArgument | Uint8Array<ArrayBuffer> {
  if (!isByteArray(value) && classOf(value) !== 'ArrayBuffer') {
    return graySource(value, name, { region, maxSide: Math.min(maxSide, MAX_TARGET_SIDE) });
  }
  if (region) refuse('options.region', 'left out for a prepared target (give it to prepareTarget)', region);
  // One that was transferred away is empty, and cannot be read.
  const given = value as Uint8Array | ArrayBuffer;
  return checkStoredTarget(
    isByteArray(given) && given.length > 0 ? given : new Uint8Array(given.byteLength > 0 ? given : []),
    name,
  );
}

export function* openTarget(heap: Heap, given: Frame | Uint8Array, name: string): Steps<Target> {
  if (isByteArray(given)) return heap.scope(() => restoreTarget(heap, given));
  const { region } = given.view;
  const picture = heap.scope(() => targetOf(heap, region, layersOf(heap, given)));
  const target = { ...picture, ...(yield* learnFeatures(heap, region, picture.layers[0])) };

  const mark = heap.mark();
  const layers = layersOf(heap, frameOfGray(drawView(heap, target.layers[0].image, TRIAL_SIZE).view));
  const found: Recognition[] = [];
  yield* search(
    { heap, layers, targets: [target], residents: new Map() },
    yield* startTracker([target], 1),
    found,
    1,
  );
  heap.rewind(mark);
  if (found.length > 0) return target;
  throw new VisionError(
    'invalid-source',
    `${name} has too little detail to be recognised: pass a sharp picture with corners all over it, ` +
      'at least 48 pixels a side.',
  );
}
