// The reduced photo in which straight edges are sought.
import { EDGE_LEVEL, SEGMENT_SUMS } from '../../../../cpp/built/interface';
import type { Heap, HeapImage, Pointer } from '../../../backends/wasm/heap';
import type { Point } from '../../../base/matrix';
import { clamp } from '../../../base/numbers';
import type { Pixels } from '../../../base/pixels';
import type { Size } from '../../../base/rectangles';
import type { Steps } from '../../../base/tasks';
import { boxReduced, ROWS_PER_CELL } from '../../image/wasm/box';
import { dilated, eroded } from '../../image/wasm/morphology';
import type { Line } from '../lines';
import { TUNING } from '../tuning';

/** It lies in the heap until the caller rewinds that. */
export interface Thumbnail extends Size {
  heap: Heap;
  /** The photo's pixels across one of its own. */
  factor: number;
  /** The photo's border is repeated this often, so that the closing spares a thin strip of desk along it. */
  margin: number;
  /** Its green, after a closing that wipes off text and rules. */
  levels: HeapImage;
  /** Its green before that. */
  print: HeapImage;
  /** The edges of all its colours after that closing, as cpp/page/edges.cpp gives them. */
  gradients: Pointer;
}

export const factorOf = ({ width, height }: Size): number =>
  Math.ceil(Math.max(width, height) / TUNING.search.thumbnailSide);

export function* thumbnailOf(heap: Heap, photo: HeapImage | Pixels): Steps<Thumbnail> {
  const { textRadius, faintestStep } = TUNING.search;
  const margin = 2 * textRadius + 1;
  const [count, factor] = ['handle' in photo ? 1 : Math.min(photo.channels, 3), factorOf(photo)];
  const planes = yield* boxReduced(heap, photo, factor, { rowsPerCell: ROWS_PER_CELL, margin });
  const closed = eroded(heap, dilated(heap, planes, textRadius), textRadius);
  const [width, height] = [closed.width, closed.height / count];
  const [levels, print] = [closed, planes].map((image) =>
    heap.region(image, { x: 0, y: count > 1 ? height : 0, width, height }),
  );
  const gradients = heap.exports.page_edges(closed.handle, count, faintestStep * EDGE_LEVEL);
  return { heap, width, height, factor, margin, levels, print, gradients };
}

/** That of the nearest pixel. */
export function levelAt({ heap, width, height }: Thumbnail, plane: HeapImage, [x, y]: Point): number {
  return heap.bytes[
    plane.data + clamp(Math.round(y), 0, height - 1) * width + clamp(Math.round(x), 0, width - 1)
  ];
}

export function toPhoto({ factor, margin }: Thumbnail, [x, y]: Point): Point {
  return [(x - margin + 0.5) * factor - 0.5, (y - margin + 0.5) * factor - 0.5];
}

/** For each of the heaviest straight runs of edge pixels: the sums of 1, x, y, xx, xy, yy and trust over them. */
export function heaviestRuns({ heap, gradients, width, height }: Thumbnail, most: number): number[][] {
  return heap.scope(() => {
    const list = heap.exports.page_segments(gradients, width, height);
    const [count] = heap.copyOut(Float64Array, list, 1);
    const sums = heap.copyOut(Float64Array, list + Float64Array.BYTES_PER_ELEMENT, count * SEGMENT_SUMS);
    return Array.from({ length: count }, (_, i) => (i + 1) * SEGMENT_SUMS)
      .sort((a, b) => sums[b - 1] - sums[a - 1])
      .slice(0, most)
      .map((end) => Array.from(sums.subarray(end - SEGMENT_SUMS, end)));
  });
}

/** Running totals of the trust in edges along a line. Entry `reach + t` holds that up to `t` pixels from its point. */
export function supportAlong(
  { heap, gradients, levels }: Thumbnail,
  { x, y, dx, dy }: Line,
  reach: number,
): Float32Array {
  return heap.scope(() =>
    heap.copyOut(
      Float32Array,
      heap.exports.page_support(gradients, levels.handle, x, y, dx, dy, reach),
      2 * reach + 1,
    ),
  );
}
