// Where a photo shows a page, as a network sees it in a small copy.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { Point } from '../../base/matrix';
import { clamp } from '../../base/numbers';
import type { Pixels } from '../../base/pixels';
import type { Size } from '../../base/rectangles';
import type { Steps } from '../../base/tasks';
import { boxReduced, ROWS_PER_CELL } from '../image/wasm/box';
import {
  bindNetwork,
  copyInNetwork,
  evaluate,
  networkRule,
  planesAt,
  type BoundNetwork,
  type CheckedNetwork,
} from '../network';
import { areaNetwork } from './weights/area';

/**
 * For each cell, the chance that it is part of a page. Across an edge the network lets this fall from 1 to 0 over two
 * cells, so it also tells where the edge lies between them.
 */
export interface Area extends Size {
  chances: Float32Array;
  /** Entry `i` is the sum of the cubes of the chances before cell `i`. A faint haze adds little to it. */
  totals: Float64Array;
  /** A cell's size in the photo's pixels. */
  cell: Size;
  photo: Size;
}

// The network was trained on squares of this side, and is shown as many pixels.
const TRAINED_SIDE = 256;
// Pixels of its input across one cell.
const STRIDE = 4;

let network: CheckedNetwork | undefined;

const checkedNetwork = (): CheckedNetwork => (network ??= networkRule(areaNetwork(), 'network'));

/** It stays for later calls, so it must come before any image is loaded. */
export const bindAreaNetwork = (heap: Heap): BoundNetwork => bindNetwork(heap, checkedNetwork());

/** For a job that seldom needs it. */
export const copyInAreaNetwork = (heap: Heap): BoundNetwork => copyInNetwork(heap, checkedNetwork());

export function* markArea(heap: Heap, bound: BoundNetwork, photo: HeapImage | Pixels): Steps<Area> {
  const shrinking = Math.sqrt(photo.width * photo.height) / TRAINED_SIDE;
  const factor = Math.max(1, Math.floor(shrinking));
  const mark = heap.mark();
  const stack = yield* boxReduced(heap, photo, factor, { rowsPerCell: ROWS_PER_CELL });
  const reduced = { width: stack.width, height: Math.floor(photo.height / factor) };
  const planes = Array.from({ length: stack.height / reduced.height }, (_, i) =>
    heap.region(stack, { x: 0, y: i * reduced.height, ...reduced }),
  );
  const [width, height] = [photo.width, photo.height].map((side) => Math.round(side / shrinking / STRIDE));
  const input = yield* planesAt(heap, planes, { width: STRIDE * width, height: STRIDE * height });
  const [{ data, pitch, scale }] = yield* evaluate(heap, bound, input);
  heap.rewind(mark);
  const chances = new Float32Array(width * height);
  const totals = new Float64Array(width * height + 1);
  for (let i = 0; i < chances.length; i++) {
    chances[i] = 1 / (1 + Math.exp(-scale * data[i * pitch]));
    totals[i + 1] = totals[i] + chances[i] * chances[i] * chances[i];
  }
  const cell = { width: (factor * reduced.width) / width, height: (factor * reduced.height) / height };
  return { width, height, chances, totals, cell, photo: { width: photo.width, height: photo.height } };
}

/** That of the nearest cell, beyond the map. */
export function chanceOfCell({ width, height, chances }: Area, column: number, row: number): number {
  return chances[clamp(row, 0, height - 1) * width + clamp(column, 0, width - 1)];
}

/** Between cells, at a point of the photo. */
export function chanceAt(area: Area, [x, y]: Point): number {
  const [u, v] = [(x + 0.5) / area.cell.width - 0.5, (y + 0.5) / area.cell.height - 0.5];
  const [column, row] = [Math.floor(u), Math.floor(v)];
  const inRow = (at: number): number =>
    (column + 1 - u) * chanceOfCell(area, column, at) + (u - column) * chanceOfCell(area, column + 1, at);
  return (row + 1 - v) * inRow(row) + (v - row) * inRow(row + 1);
}
