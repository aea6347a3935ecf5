import { Corner } from '../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import { RING_RADIUS, type Corners, type FastSettings } from './corners';

export function findCorners(
  heap: Heap,
  { handle, height }: HeapImage,
  { threshold, suppress }: FastSettings,
): Corners {
  return heap.scope(() =>
    heap.copyOutList(
      Uint16Array,
      heap.exports.fast_corners(handle, threshold, suppress, RING_RADIUS, 0, height),
      Corner.bytes / 2,
    ),
  );
}
