// The reduced photo in which a page is sought.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { Point } from '../../base/matrix';
import type { Pixels } from '../../base/pixels';
import type { Steps } from '../../base/tasks';
import { boxReduced } from '../image/wasm/box';
import { dilated, eroded } from '../image/wasm/morphology';
import { findEdges, LEVEL, ROWS_PER_CELL, type Edges } from './wasm';

export interface Thumbnail extends Edges {
  /** Source pixels across one of its own. */
  factor: number;
  /** A plane for each colour, `planeStep` apart. That is 0 for a grey source. */
  planes: Uint8Array;
  planeStep: number;
  /** The planes after a grey closing, which wipes off text and rules. The edges are those of this. */
  closed: Uint8Array;
  /** The green plane after a grey opening, which wipes off light print. */
  opened: Uint8Array;
}

const TEXT_RADIUS = 2;
// The border is repeated this often, so that the closing spares a thin strip of desk along it.
export const MARGIN = 2 * TEXT_RADIUS + 1;
const MIN_GRADIENT = 2 * LEVEL;

export function* thumbnailOf(heap: Heap, photo: HeapImage | Pixels, factor: number): Steps<Thumbnail> {
  const count = 'handle' in photo ? 1 : Math.min(photo.channels, 3);
  const planes = yield* boxReduced(heap, photo, factor, { rowsPerCell: ROWS_PER_CELL, margin: MARGIN });
  const closed = eroded(heap, dilated(heap, planes, TEXT_RADIUS), TEXT_RADIUS);
  const edges = findEdges(heap, closed, count, MIN_GRADIENT);
  const planeStep = count > 1 ? edges.across.length : 0;
  const { width, height } = edges;
  const green = heap.region(planes, { x: 0, y: planeStep / width, width, height });
  const opened = dilated(heap, eroded(heap, green, TEXT_RADIUS), TEXT_RADIUS);
  return {
    ...edges,
    factor,
    planes: heap.copyOutImage(planes).data,
    planeStep,
    closed: heap.copyOutImage(closed).data,
    opened: heap.copyOutImage(opened).data,
  };
}

/** The index of the nearest pixel. */
export function indexAt({ width, height }: Thumbnail, x: number, y: number): number {
  return (
    Math.min(height - 1, Math.max(0, (y + 0.5) | 0)) * width + Math.min(width - 1, Math.max(0, (x + 0.5) | 0))
  );
}

export function toPhoto({ factor }: Thumbnail, [x, y]: Point): Point {
  return [(x - MARGIN + 0.5) * factor - 0.5, (y - MARGIN + 0.5) * factor - 0.5];
}
