import { Corner, GoodCorner, GoodSettings } from '../../../cpp/built/interface';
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

// Refining a corner costs as much as this many pixels of a filter, if it takes every step.
const REFINE_COST = 2 ** 13;
// Choosing among this many peaks takes a few milliseconds.
const PEAKS_PER_SLICE = 2 ** 14;

/** A `GoodCorner` for each, strongest first. The image has at least 3×3 pixels. */
export function* findGoodCorners(
  heap: Heap,
  image: HeapImage,
  settings: GoodSettings & { subpixel: boolean },
  mask?: HeapImage,
): Steps<Float32Array> {
  const { exports } = heap;
  const search = exports.good_begin(image.handle, heap.copyInStruct(GoodSettings, settings));
  yield* inRowRanges(image.height, FAST_COST * image.width, (first, end) =>
    exports.good_score_rows(search, mask?.handle ?? 0, first, end),
  );
  let list: number;
  while (!(list = exports.good_choose(search, PEAKS_PER_SLICE))) yield;
  const words = GoodCorner.bytes / 4;
  const corners = heap.copyOutList(Float32Array, list, words);
  if (!settings.subpixel) return corners;
  yield* inRowRanges(corners.length / words, REFINE_COST, (first, end) =>
    exports.good_refine(search, first, end),
  );
  return heap.copyOutList(Float32Array, list, words);
}
