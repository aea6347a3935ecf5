import { InkComparison, MatchGroup } from '../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { Samples } from '../image/wasm/samples';

export type { InkComparison };

const GROUP_LENGTH = MatchGroup.bytes / 4;

/** From (x, y) to (u, v), with the cosine and sine of the turn, and the change of scale. */
export type MatchGeometry = Record<keyof MatchGroup, number>;

/** `count` samples, a multiple of 4, from each cell of a grid with `cells` a side. A cell's darkest come first. */
export function sortedGreys(heap: Heap, image: HeapImage, count: number, cells = 1): Uint8Array {
  return heap.scope(() => {
    const greys = heap.allocate(count * cells ** 2);
    heap.exports.align_sorted_greys(image.handle, cells, count, greys);
    return heap.copyOut(Uint8Array, greys, count * cells ** 2);
  });
}

/** Which matches support which, as cpp/align/supporters.cpp defines it. It serves until the heap is rewound. */
export function supportAmong(
  heap: Heap,
  matches: MatchGeometry[],
): { countOf(match: number): number; supportersOf(match: number): Int32Array } {
  const groupCount = Math.ceil(matches.length / 4);
  const lanes = new Float32Array(GROUP_LENGTH * groupCount);
  for (const field of Object.keys(MatchGroup.at) as (keyof MatchGroup)[]) {
    const first = MatchGroup.at[field];
    matches.forEach((match, i) => (lanes[GROUP_LENGTH * (i >> 2) + first + (i & 3)] = match[field]));
  }
  const [groups, list] = [heap.copyIn(lanes), heap.allocate(4 * matches.length)];
  return {
    countOf: (match) => heap.exports.align_supporters(groups, groupCount, match, 0),
    supportersOf: (match) =>
      heap.copyOut(Int32Array, list, heap.exports.align_supporters(groups, groupCount, match, list)),
  };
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
