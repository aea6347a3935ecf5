import type { Heap, HeapImage } from '../../backends/wasm/heap';
import { copyRows, crop, type Pixels } from '../../base/pixels';
import type { Size } from '../../base/rectangles';
import type { Steps } from '../../base/tasks';

/** The gradient of each pixel that is on an edge, and zero elsewhere. */
export interface Edges extends Size {
  across: Int16Array;
  down: Int16Array;
}

/** The gradient that a step of one level gives. */
export const LEVEL = 24;

// Reading every row of a large photo would take several times as long as all else.
const ROWS_PER_CELL = 4;

/**
 * The means of whole cells of `factor` pixels each way, over a few evenly spread rows of each. The outer cells are
 * repeated `margin` times. Colour gives three planes, one below the other. `read` is asked anew for each row, so its
 * pixels may lie in the heap.
 */
export function* reduced(heap: Heap, read: () => Pixels, factor: number, margin: number): Steps<HeapImage> {
  const { width, height, channels } = read();
  const [columns, rows] = [Math.floor(width / factor), Math.floor(height / factor)];
  const planes = heap.newImage({
    width: columns + 2 * margin,
    height: (rows + 2 * margin) * Math.min(channels, 3),
  });
  const band = heap.newImage({ width: width * channels, height: Math.min(factor, ROWS_PER_CELL) });
  for (let row = -margin; row < rows + margin; row++) {
    const pixels = read();
    for (let i = 0; i < band.height; i++) {
      const y =
        Math.min(rows - 1, Math.max(0, row)) * factor + Math.floor(((i + 0.5) * factor) / band.height);
      copyRows(crop(pixels, { x: 0, y, width, height: 1 }), heap.bytes, band.data + i * band.width);
    }
    heap.exports.page_reduce(band.handle, channels, factor, planes.handle, row + margin, margin);
    if (row % 32 === 0) yield;
  }
  return planes;
}

function morphology(heap: Heap, source: HeapImage, radius: number, flip: number): HeapImage {
  const target = heap.newImage(source);
  heap.exports.page_morphology(source.handle, target.handle, radius, flip);
  return target;
}

/** The darkest pixel within `radius` each way. */
export function eroded(heap: Heap, source: HeapImage, radius: number): HeapImage {
  return morphology(heap, source, radius, 0);
}

/** The brightest pixel within `radius` each way. */
export function dilated(heap: Heap, source: HeapImage, radius: number): HeapImage {
  return morphology(heap, source, radius, 255);
}

/** `planes` holds `count` of them, each at least 8 pixels a side. */
export function findEdges(heap: Heap, planes: HeapImage, count: number, threshold: number): Edges {
  const [width, height] = [planes.width, planes.height / count];
  const area = width * height;
  const both = heap.copyOut(Int16Array, heap.exports.page_edges(planes.handle, count, threshold), 2 * area);
  return { width, height, across: both.subarray(0, area), down: both.subarray(area) };
}

/** What tells ink from paper in an image. */
export interface Threshold {
  /** The paper's level, in cells of `factor` pixels each way. */
  paper: HeapImage;
  factor: number;
  /** The levels by which noise can darken a pixel's neighbourhood. */
  noise: number;
}

/** The ink and paper of `count` rows from `top` on. They lie in the heap until the caller rewinds it. */
export function thresholdRows(
  heap: Heap,
  image: HeapImage,
  { paper, factor, noise }: Threshold,
  top: number,
  count: number,
): Uint8Array {
  const target = heap.newImage({ width: image.width, height: count });
  heap.exports.page_threshold(image.handle, paper.handle, target.handle, factor, noise, top);
  return heap.bytes.subarray(target.data, target.data + image.width * count);
}
