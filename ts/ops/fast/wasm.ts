import type { Heap, HeapImage } from '../../backends/wasm/heap';
import { RING_RADIUS, type Corners, type FastSettings } from './corners';

declare module '../../backends/wasm/heap' {
  interface Exports {
    fast_corners(image: Pointer, threshold: number, suppress: boolean, margin: number): Pointer;
  }
}

export function findCorners(
  heap: Heap,
  { handle }: HeapImage,
  { threshold, suppress }: FastSettings,
): Corners {
  return heap.scope(() =>
    heap.copyOutList(Uint16Array, heap.exports.fast_corners(handle, threshold, suppress, RING_RADIUS), 4),
  );
}
