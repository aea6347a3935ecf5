// The kernels of cpp/tracking/mask.cpp.
import { Corner, TRACKING_MASK_SIDE } from '../../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../../backends/wasm/heap';
import type { Steps } from '../../../base/tasks';
import type { Frame } from '../../../input/frame';
import { inBands, readStrips, shrunkInSteps } from '../../image/wasm';
import type { Samples } from '../../image/wasm/samples';
import { anchorsOf } from '../../registration/anchors';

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

/** By its alpha if it has one, which also changes its ground. Otherwise by its bars. */
export function maskOf(heap: Heap, picture: HeapImage, alpha?: HeapImage): Uint8Array<ArrayBuffer> {
  const mask = heap.allocate(TRACKING_MASK_SIDE ** 2);
  if (alpha) {
    // The corners of the alpha are those of the outline.
    const [corners, outline] = [anchorsOf(heap, picture), anchorsOf(heap, alpha)];
    const [count, outlineCount] = [corners.byteLength / Corner.bytes, outline.byteLength / Corner.bytes];
    heap.exports.tracking_cut_out(
      picture.handle,
      alpha.handle,
      heap.copyIn(corners),
      count,
      outlineCount,
      mask,
    );
  } else heap.exports.tracking_leave_out_bars(picture.handle, mask);
  return heap.copyOut(Uint8Array, mask, TRACKING_MASK_SIDE ** 2);
}

/** Makes the predictions NaN where the mask's samples are nearer to 0 than to 255. */
export function applyMask(heap: Heap, predicted: Samples, mask: Samples): void {
  heap.exports.tracking_apply_mask(predicted.data, mask.data, predicted.width * predicted.height);
}
