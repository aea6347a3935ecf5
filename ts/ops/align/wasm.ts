import { InkComparison, MAX_STARS } from '../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { Corners } from '../fast/corners';
import type { Samples } from '../image/wasm/samples';

export type { InkComparison };

/** `count` samples, a multiple of 4, from each cell of a grid with `cells` a side. A cell's darkest come first. */
export function sortedGreys(heap: Heap, image: HeapImage, count: number, cells = 1): Uint8Array {
  return heap.scope(() => {
    const greys = heap.allocate(count * cells ** 2);
    heap.exports.align_sorted_greys(image.handle, cells, count, greys);
    return heap.copyOut(Uint8Array, greys, count * cells ** 2);
  });
}

/** See cpp/align/constellations.cpp. Each pair is x and y in the first picture, and then in the second. */
export function pairStars(heap: Heap, own: Corners, shown: Corners, tolerance: number): Float32Array[] {
  return heap.scope(() => {
    const [from, to, pairs] = [heap.copyIn(own), heap.copyIn(shown), heap.allocate(16 * MAX_STARS)];
    const length = heap.exports.align_match_constellations(
      from,
      own.length / 4,
      to,
      shown.length / 4,
      tolerance,
      pairs,
    );
    return Array.from({ length }, (_, i) => heap.copyOut(Float32Array, pairs + 16 * i, 4));
  });
}

/** See cpp/align/ink.cpp. */
export function compareInk(
  heap: Heap,
  printed: Samples,
  found: Samples,
  nearby: Samples,
  expectedGain: number,
): InkComparison {
  const [count, result] = [printed.width * printed.height, heap.allocate(InkComparison.bytes)];
  heap.exports.align_compare_ink(printed.data, found.data, nearby.data, count, expectedGain, result);
  const [fields, { at }] = [heap.copyOut(Float64Array, result, InkComparison.bytes / 8), InkComparison];
  return { darkest: fields[at.darkest], gain: fields[at.gain], lost: fields[at.lost] };
}
