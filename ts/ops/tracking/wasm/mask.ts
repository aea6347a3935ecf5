// The kernels of cpp/tracking/mask.cpp.
import type { Heap, HeapImage } from '../../../backends/wasm/heap';
import type { Steps } from '../../../base/tasks';
import type { Frame } from '../../../input/frame';
import { inBands, readStrips, shrunkInSteps } from '../../image/wasm';
import type { Samples } from '../../image/wasm/samples';

/** The alpha of the frame's view, unless all of it is opaque. It has been read by the first `yield`. */
export function* loadAlpha(heap: Heap, frame: Frame): Steps<HeapImage | undefined> {
  if (frame.planes || frame.kind === 'gray') return undefined;
  const alpha = heap.newImage(frame.view.region);
  let isOpaque = true;
  yield* readStrips(frame, (pixels, top) => {
    if (pixels.channels !== 4) return;
    inBands(heap, pixels, (band, y, count) => {
      if (!heap.exports.tracking_copy_alpha(band, count, alpha.data + (top + y) * alpha.width))
        isOpaque = false;
    });
  });
  return isOpaque ? undefined : yield* shrunkInSteps(heap, alpha, frame.view);
}

/** The least and the greatest value in each cell of a grid with `side` cells a side. */
export function cellRanges(
  heap: Heap,
  image: HeapImage,
  side: number,
): [least: Uint8Array, most: Uint8Array] {
  return heap.scope(() => {
    const [least, most] = [heap.allocate(side ** 2), heap.allocate(side ** 2)];
    heap.exports.tracking_cell_ranges(image.handle, side, least, most);
    return [heap.copyOut(Uint8Array, least, side ** 2), heap.copyOut(Uint8Array, most, side ** 2)];
  });
}

/** Lays a picture that lies on white on this grey instead. */
export function changeGround(heap: Heap, picture: HeapImage, alpha: HeapImage, ground: number): void {
  heap.exports.tracking_change_ground(picture.handle, alpha.handle, ground);
}

/** Makes the predictions NaN where the mask's samples are nearer to 0 than to 255. */
export function applyMask(heap: Heap, predicted: Samples, mask: Samples): void {
  heap.exports.tracking_apply_mask(predicted.data, mask.data, predicted.width * predicted.height);
}
