import { Corner, PATCH_SIDE } from '../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { Matrix } from '../../base/matrix';
import { finish } from '../../base/tasks';
import { RING_RADIUS, type Corners } from '../fast/corners';
import { FAST_COST } from '../fast/wasm';
import { TRACK_LENGTH, type PointTracks } from '../flow/wasm';
import { inRowRanges } from '../image/wasm';
import { copyInFloats } from '../image/wasm/samples';

export { PATCH_SIDE };

/**
 * Each track is the top left pixel of a patch of `image`, where `matrix` (image to template) predicts some of the
 * template. Its error becomes one minus their correlation, or NaN for a patch of no use.
 */
export function searchPatches(
  heap: Heap,
  template: HeapImage,
  image: HeapImage,
  matrix: Matrix,
  tracks: PointTracks,
): PointTracks {
  return heap.scope(() => {
    const [map, pointer] = [copyInFloats(heap, matrix), heap.copyIn(tracks)];
    const count = tracks.length / TRACK_LENGTH;
    heap.exports.registration_find_patches(template.handle, image.handle, map, pointer, count);
    return heap.copyOut(Float32Array, pointer, tracks.length);
  });
}

/** The strongest FAST corner in each square of this side, of those that have room for a patch around them. */
export function strongestCorners(heap: Heap, image: HeapImage, threshold: number, side: number): Corners {
  const { handle, width, height } = image;
  const squares = (Math.floor(width / side) + 1) * (Math.floor(height / side) + 1);
  return heap.scope(() => {
    const [slots, kept] = [heap.copyIn(new Int32Array(squares)), heap.allocate(Corner.bytes * squares)];
    let count = 0;
    const addRows = (first: number, end: number): void =>
      heap.scope(() => {
        // Suppression would drop the tied corners of drawings.
        const corners = heap.exports.fast_corners(handle, threshold, false, RING_RADIUS, first, end);
        count = heap.exports.registration_thin_corners(
          corners,
          handle,
          PATCH_SIDE / 2 + 1,
          side,
          slots,
          kept,
          count,
        );
      });
    finish(inRowRanges(height, FAST_COST * width, addRows));
    return heap.copyOut(Uint16Array, kept, (count * Corner.bytes) / 2);
  });
}
