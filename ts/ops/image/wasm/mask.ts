// A mask as an image in the heap. An operation that loads one lists 'kernels:image/mask'.
import type { Heap, HeapImage } from '../../../backends/wasm/heap';
import type { Steps } from '../../../base/tasks';
import type { Frame } from '../../../input/frame';
import { MASK, requireSameSize } from '../../../runtime/options';
import { loadTogether } from '../load-together';
import { readMask } from '../mask';
import { inRowRanges, loadGrayInSteps, shrunkInSteps } from './index';

/** A pixel of a painted mask costs as much as this many of a filter. */
const PAINTED_COST = 4;

/** The source's view in grey, and its mask if it has one. Both have been read by the first `yield`. */
export function loadWithMask(heap: Heap, source: Frame, mask?: Frame): Steps<[HeapImage, HeapImage?]> {
  const loads = [loadGrayInSteps(heap, source), ...(mask ? [loadMask(heap, mask, source)] : [])];
  return loadTogether(loads) as Steps<[HeapImage, HeapImage?]>;
}

/**
 * The mask over the view of `source`: 255 where it keeps, and 0 elsewhere. `maxSide` shrinks it after that, so its
 * edges are then grey. It has been read by the first `yield`.
 */
export function* loadMask(heap: Heap, mask: Frame, source: Frame, sourceName = 'source'): Steps<HeapImage> {
  requireSameSize(mask, MASK, source, sourceName);
  const { region } = source.view;
  const { width, height } = region;
  const kept = heap.newImage(region);
  if (mask.planes || mask.kind === 'gray') {
    heap.bytes.fill(0, kept.data, kept.data + width * height);
    for (const plane of mask.planes ?? [yield* loadGrayInSteps(heap, mask)]) {
      const { handle } = heap.region(plane, region);
      yield* inRowRanges(height, width, (first, end) =>
        heap.exports.mask_add_plane(handle, kept.handle, first, end),
      );
    }
  } else {
    // The rule for paint and clear pixels is script, since `fast` needs it where there is no WebAssembly.
    const keeps = readMask(mask, source);
    yield* inRowRanges(height, PAINTED_COST * width, (first, end) => {
      const { bytes } = heap;
      for (let y = first, next = kept.data + first * width; y < end; y++) {
        for (let x = 0; x < width; x++) bytes[next++] = keeps(region.x + x, region.y + y) ? 255 : 0;
      }
    });
  }
  return yield* shrunkInSteps(heap, kept, source.view);
}
