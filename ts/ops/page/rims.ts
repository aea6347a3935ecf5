// The points round each patch of a page's area.
import { ContoursEntry } from '../../../cpp/built/interface';
import type { Heap } from '../../backends/wasm/heap';
import type { Point } from '../../base/matrix';
import type { Steps } from '../../base/tasks';
import { traceContours } from '../shapes/wasm';
import { chanceOfCell, type Area } from './area';
import { TUNING } from './tuning';

export interface RimPoint {
  /** In the photo's pixels. */
  at: Point;
  /** The page goes on beyond the frame here. */
  isOnFrame: boolean;
}

function rimPointOf(area: Area, column: number, row: number): RimPoint {
  const { width, height, cell, photo } = area;
  const chance = chanceOfCell(area, column, row);
  const [across, down] = [
    chanceOfCell(area, column + 1, row) - chanceOfCell(area, column - 1, row),
    chanceOfCell(area, column, row + 1) - chanceOfCell(area, column, row - 1),
  ];
  const depth = (2 * chance - 1) / (Math.hypot(across, down) || 1);
  const frameAt = (index: number, count: number, length: number): number | undefined =>
    chance < TUNING.rim.beyondFrame ? undefined : index === 0 ? 0 : index === count - 1 ? length : undefined;
  const [frameX, frameY] = [frameAt(column, width, photo.width), frameAt(row, height, photo.height)];
  const x = frameX ?? (column + 0.5 - depth * across) * cell.width;
  const y = frameY ?? (row + 0.5 - depth * down) * cell.height;
  return { at: [x - 0.5, y - 0.5], isOnFrame: (frameX ?? frameY) !== undefined };
}

export function* rimsOf(heap: Heap, area: Area): Steps<RimPoint[][]> {
  const mark = heap.mark();
  const mask = heap.copyInImage({ ...area, data: new Uint8Array(area.chances.map(Math.round)) });
  const settings = { mode: 'external', minArea: TUNING.rim.leastPatch, allPoints: true } as const;
  const { entries, x, y } = yield* traceContours(heap, mask, settings, { x: 0, y: 0 });
  heap.rewind(mark);
  const rims = [];
  for (let entry = 0; entry < entries.length; entry += ContoursEntry.bytes / 4) {
    const [start, length] = [
      entries[entry + ContoursEntry.at.start],
      entries[entry + ContoursEntry.at.count],
    ];
    rims.push(Array.from({ length }, (_, i) => rimPointOf(area, x[start + i], y[start + i])));
  }
  return rims;
}
