import { CellMeasures, Corner, PATCH_SIDE, PlacedPatch, type Struct } from '../../../cpp/built/interface';
import type { Heap, HeapImage, Pointer } from '../../backends/wasm/heap';
import type { Matrix, Point } from '../../base/matrix';
import type { Size } from '../../base/rectangles';
import { finish } from '../../base/tasks';
import { RING_RADIUS, type Corners } from '../fast/corners';
import { FAST_COST } from '../fast/wasm';
import { TRACK_LENGTH, type PointTracks } from '../flow/wasm';
import { inRowRanges } from '../image/wasm';
import { copyInFloats, copyInGrid, correlationSums, type Grid, type Samples } from '../image/wasm/samples';

export { CellMeasures, PATCH_SIDE };

/**
 * Each track is the top left pixel of a patch of `image`, where `matrix` (image to template) predicts some of the
 * template. Its error becomes one minus their correlation, or NaN for a patch of no use.
 */
export function searchPatches(
  heap: Heap,
  template: HeapImage,
  image: HeapImage,
  matrix: Matrix,
  tracks: PointTracks,
): PointTracks {
  return heap.scope(() => {
    const [map, pointer] = [copyInFloats(heap, matrix), heap.copyIn(tracks)];
    const count = tracks.length / TRACK_LENGTH;
    heap.exports.registration_find_patches(template.handle, image.handle, map, pointer, count);
    return heap.copyOut(Float32Array, pointer, tracks.length);
  });
}

/** The strongest FAST corner in each square of this side, of those with room for a patch. The strongest come first. */
export function strongestCorners(heap: Heap, image: HeapImage, threshold: number, side: number): Corners {
  const { handle, width, height } = image;
  const squares = (Math.floor(width / side) + 1) * (Math.floor(height / side) + 1);
  return heap.scope(() => {
    const [slots, kept] = [heap.copyIn(new Int32Array(squares)), heap.allocate(Corner.bytes * squares)];
    let count = 0;
    const addRows = (first: number, end: number): void =>
      heap.scope(() => {
        // Suppression would drop the tied corners of drawings.
        const corners = heap.exports.fast_corners(handle, threshold, false, RING_RADIUS, first, end);
        count = heap.exports.registration_thin_corners(corners, handle, side, slots, kept, count);
      });
    finish(inRowRanges(height, FAST_COST * width, addRows));
    const sorted = heap.allocate(Corner.bytes * count);
    heap.exports.registration_sort_corners(kept, count, sorted);
    return heap.copyOut(Uint16Array, sorted, (count * Corner.bytes) / 2);
  });
}

/**
 * The first anchor in each square of this side in an image, to which `matrix` maps them. Each gives four numbers: its
 * own x and y, and those of its patch's top left pixel.
 */
export function firstInSquares(
  heap: Heap,
  anchors: Corners,
  matrix: Matrix,
  size: Size,
  side: number,
): Int32Array {
  return heap.scope(() => {
    const [list, map] = [heap.copyIn(anchors), heap.copyIn(new Float64Array(matrix))];
    const count = anchors.byteLength / Corner.bytes;
    const placed = heap.exports.registration_choose_patches(list, count, map, size.width, size.height, side);
    return heap.copyOutList(Int32Array, placed, PlacedPatch.bytes / 4);
  });
}

/** For the patch around each of `points`, its greatest correlation with another of those or of `others`. */
export function twinCorrelations(
  heap: Heap,
  image: HeapImage,
  points: Point[],
  others: Point[],
): Float32Array {
  const centres = new Int32Array(2 * (points.length + others.length));
  [...points, ...others].forEach(([x, y], i) => {
    centres[2 * i] = Math.round(x);
    centres[2 * i + 1] = Math.round(y);
  });
  return heap.scope(() => {
    const [list, correlations] = [heap.copyIn(centres), heap.allocate(4 * points.length)];
    heap.exports.registration_twin_correlations(
      image.handle,
      list,
      centres.length / 2,
      points.length,
      correlations,
    );
    return heap.copyOut(Float32Array, correlations, points.length);
  });
}

/** See cpp/registration/cells.cpp. The cells' measures stay in the heap. */
export function measureCells(
  heap: Heap,
  predicted: Samples,
  image: Samples,
  grid: Grid,
  bend = 0,
  reversal = 0,
): Pointer {
  const [sums, layout] = [correlationSums(heap, predicted, image, grid), copyInGrid(heap, grid)];
  const { registration_compare_cells: compare } = heap.exports;
  const { data, width, height } = image;
  return compare(predicted.data, data, width, height, layout, sums, bend, reversal);
}

/** Reads a struct whose fields are single floats. */
export function readFloats<Fields>(heap: Heap, { at, bytes }: Struct<Fields>, pointer: Pointer): Fields {
  const [values, fields] = [new Float32Array(heap.bytes.buffer, pointer, bytes / 4), { ...at }];
  for (const name in at) fields[name] = values[at[name]];
  return fields as Fields;
}
