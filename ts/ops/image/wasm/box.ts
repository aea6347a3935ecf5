// Shrinking by a whole factor: each pixel is the mean of a square cell.
import { BoxCell } from '../../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../../backends/wasm/heap';
import { copyRows, crop, type Pixels } from '../../../base/pixels';
import type { Steps } from '../../../base/tasks';

export interface BoxOptions {
  /** Only so many evenly spread rows of a cell are read, which saves most of the time on a large photo. */
  rowsPerCell?: number;
  /** The outer cells are repeated so many times. */
  margin?: number;
}

/** Enough rows of a cell for a search. All rows of a large photo would take several times as long as all else. */
export const ROWS_PER_CELL = 4;
const ROWS_A_STEP = 32;

/** Fills `target`, whose sides are half of the source's, rounded either way. */
export function halveInto(heap: Heap, source: HeapImage, target: HeapImage): void {
  heap.scope(() => {
    const cell = heap.copyInStruct(BoxCell, { width: 2, height: 2, rows: 2, channels: 1 });
    heap.exports.box_reduce(source.handle, cell, target.handle, 0, 0, target.height);
  });
}

/**
 * The means of whole cells of `factor` pixels each way. Colour gives three planes, one below the other. Of pixels
 * outside the heap, only the rows that are read are copied in. cpp/image/shrink/box.cpp limits a cell's size.
 */
export function* boxReduced(
  heap: Heap,
  source: HeapImage | Pixels,
  factor: number,
  { rowsPerCell = factor, margin = 0 }: BoxOptions = {},
): Steps<HeapImage> {
  const isInHeap = 'handle' in source;
  const channels = isInHeap ? 1 : source.channels;
  const count = Math.min(channels, 3);
  const inner = { width: Math.floor(source.width / factor), height: Math.floor(source.height / factor) };
  const [width, height] = [inner.width + 2 * margin, inner.height + 2 * margin];
  const planes = heap.newImage({ width, height: count * height });
  const target = heap.region(planes, { x: margin, y: margin, ...inner });
  const rows = Math.min(factor, rowsPerCell);
  const cell = heap.copyInStruct(BoxCell, {
    width: factor,
    height: isInHeap ? factor : rows,
    rows,
    channels,
  });
  const reduce = (from: HeapImage, firstRow: number, endRow: number): void =>
    heap.exports.box_reduce(from.handle, cell, target.handle, width * height, firstRow, endRow);

  const band = isInHeap ? source : heap.newImage({ width: source.width * channels, height: rows });
  for (let first = 0; first < inner.height; first += ROWS_A_STEP) {
    const end = Math.min(first + ROWS_A_STEP, inner.height);
    if (isInHeap) {
      const rest = { x: 0, y: first * factor, width: source.width, height: source.height - first * factor };
      reduce(heap.region(source, rest), first, end);
    } else {
      for (let row = first; row < end; row++) {
        copyInSpreadRows(heap, source, row * factor, factor, band);
        reduce(band, row, row + 1);
      }
    }
    yield;
  }
  for (let plane = 0; margin > 0 && plane < count; plane++) {
    heap.exports.replicate_margin(
      heap.region(planes, { x: 0, y: plane * height, width, height }).handle,
      margin,
    );
  }
  return planes;
}

/** Fills `band` with rows that are evenly spread over the `span` rows from `top` on. */
function copyInSpreadRows(heap: Heap, pixels: Pixels, top: number, span: number, band: HeapImage): void {
  for (let i = 0; i < band.height; i++) {
    const y = top + Math.floor(((i + 0.5) * span) / band.height);
    copyRows(
      crop(pixels, { x: 0, y, width: pixels.width, height: 1 }),
      heap.bytes,
      band.data + i * band.width,
    );
  }
}
