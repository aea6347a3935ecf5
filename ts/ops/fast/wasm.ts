import { Corner } from '../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import { finish, type Steps } from '../../base/tasks';
import { inRowRanges } from '../image/wasm';
import { RING_RADIUS, type Corners, type FastSettings } from './corners';

// On a busy image, FAST costs this many times as much as a filter.
export const FAST_COST = 4;

export const findCorners = (heap: Heap, image: HeapImage, settings: FastSettings): Corners =>
  finish(findCornersInSteps(heap, image, settings));

export function* findCornersInSteps(
  heap: Heap,
  { handle, width, height }: HeapImage,
  { threshold, suppress }: FastSettings,
): Steps<Corners> {
  const parts: Uint16Array[] = [];
  yield* inRowRanges(height, FAST_COST * width, (first, end) =>
    heap.scope(() => {
      const list = heap.exports.fast_corners(handle, threshold, suppress, RING_RADIUS, first, end);
      parts.push(heap.copyOutList(Uint16Array, list, Corner.bytes / 2));
    }),
  );
  if (parts.length === 1) return parts[0];
  const corners = new Uint16Array(parts.reduce((length, part) => length + part.length, 0));
  let next = 0;
  for (const part of parts) {
    corners.set(part, next);
    next += part.length;
    yield;
  }
  return corners;
}
