import { Crossing, LINE_MARGIN, LineSearch } from '../../../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../../../backends/wasm/heap';
import { MAX_SIDE } from '../../../../base/rules';
import type { Steps } from '../../../../base/tasks';
import { inRowRanges } from '../../../image/wasm';
import type { HoughLinesOptions } from '../types';
import { gatherRecords } from './records';

/** Each is x1, y1, x2, y2. */
export function* findSegments(
  heap: Heap,
  edges: HeapImage,
  { threshold, minLength, maxGap }: HoughLinesOptions,
): Steps<Float32Array[]> {
  const { width, height } = edges;
  const usualLength = Math.sqrt(Math.sqrt(width ** 2 + height ** 2));
  const gap = Math.floor(maxGap ?? usualLength / 2);
  const reach = Math.min(8 * Math.ceil((gap + 2) / 8), LINE_MARGIN);
  const padded = heap.newImage({ width: width + 2 * LINE_MARGIN, height: height + 2 * LINE_MARGIN });
  const marks = heap.region(padded, { x: LINE_MARGIN, y: LINE_MARGIN, width, height });
  heap.bytes.fill(0, padded.data, marks.data);
  heap.bytes.fill(0, marks.data + height * marks.stride, padded.data + padded.height * padded.stride);
  const search = heap.copyInStruct(LineSearch, {
    marks,
    crossings: heap.allocate(Crossing.bytes * Math.max(width, height)),
    ballots: heap.allocate(32 * (2 * reach) ** 2),
    reach,
    threshold: threshold ?? 8,
    // Each pair of pixels is a possible segment. The limit lets chance pass fewer than one of them all.
    evidence: threshold ? 0 : 2 * Math.log(width * height),
    minLength: Math.min(minLength ?? usualLength, 2 * MAX_SIDE),
    maxGap: gap,
    gapCost: maxGap === undefined ? 1 : 0,
  });
  heap.exports.prepare_line_votes(search);
  yield* inRowRanges(height, width, (first, end) =>
    heap.exports.mark_line_pixels(edges.handle, search, first, end),
  );
  return yield* gatherRecords(heap, edges, 4, (first, end) => heap.exports.find_segments(search, first, end));
}
