// The kernels of cpp/tracking/overlay.cpp, which compare a part of a frame with what a target predicts for it.
import {
  CorrelationSums,
  TrackingReversalCounts as ReversalCounts,
  TrackingReversalTest as ReversalTest,
} from '../../../../cpp/built/interface';
import type { Heap, Pointer } from '../../../backends/wasm/heap';
import type { Size } from '../../../base/rectangles';
import {
  copyInGrid,
  correlationSums,
  newSamples,
  readMoments,
  type Grid,
  type PairMoments,
  type Samples,
} from '../../image/wasm/samples';

/** A grid, and whether each of its cells is chosen. */
export interface CellSelection extends Grid {
  isChosen: boolean[];
}

/** A byte for each pixel, which is 1 at every `step`th of every `step`th row in the chosen cells. */
export function maskOfCells(heap: Heap, cells: CellSelection, { width, height }: Size, step = 1): Pointer {
  const mask = heap.allocate(width * height);
  heap.exports.tracking_mask_cells(
    copyInGrid(heap, cells),
    heap.copyIn(new Uint8Array(cells.isChosen.map(Number))),
    width,
    height,
    step,
    mask,
  );
  return mask;
}

/** Of every `step`th pixel: the predictions that exist, and the moments of those pixels where `mask` is set. */
export function thinOverlay(
  heap: Heap,
  predicted: Samples,
  pixels: Samples,
  mask: Pointer,
  step: number,
): { greys: Float32Array; moments: PairMoments } {
  const [count, sums] = [pixels.width * pixels.height, heap.copyIn(new Uint8Array(CorrelationSums.bytes))];
  const list = heap.exports.tracking_thin_overlay(predicted.data, pixels.data, mask, count, step, sums);
  return { greys: heap.copyOutList(Float32Array, list, 1), moments: readMoments(heap, sums)[0] };
}

/** The counts of each cell, with the number of its `pixels`, and the numbers of all the reversed pixels. */
export function findReversals(
  heap: Heap,
  predicted: Samples,
  pixels: Samples,
  grid: Grid,
  test: ReversalTest,
): { cells: (ReversalCounts & { pixels: number })[]; reversed: Int32Array } {
  const [cellCount, length, { at }] = [grid.columns * grid.rows, ReversalCounts.bytes / 4, ReversalCounts];
  const sums = correlationSums(heap, predicted, pixels, grid);
  const counts = heap.copyIn(new Int32Array(length * cellCount));
  const list = heap.exports.tracking_find_reversals(
    predicted.data,
    pixels.data,
    pixels.width,
    pixels.height,
    copyInGrid(heap, grid),
    sums,
    heap.copyInStruct(ReversalTest, test),
    counts,
  );
  const fields = heap.copyOut(Int32Array, counts, length * cellCount);
  return {
    cells: readMoments(heap, sums, cellCount).map(({ weight }, i) => ({
      pixels: weight,
      contrasting: fields[length * i + at.contrasting],
      tooDark: fields[length * i + at.tooDark],
      tooLight: fields[length * i + at.tooLight],
      rim: fields[length * i + at.rim],
      covered: fields[length * i + at.covered],
    })),
    reversed: heap.copyOutList(Int32Array, list, 1),
  };
}

/** Whether the predictions at the pixels with these numbers correlate above `least` at any shift within `reach`. */
export function matchesNearby(
  heap: Heap,
  predicted: Samples,
  { data, width, height }: Samples,
  places: number[],
  reach: number,
  least: number,
): boolean {
  const [list, count] = [heap.copyIn(new Int32Array(places)), width * height];
  return !!heap.exports.tracking_matches_nearby(
    predicted.data,
    data,
    width,
    count,
    list,
    places.length,
    reach,
    least,
  );
}

/** The squared difference of two predictions, plus `common` times the mean of that. */
export function weighDifferences(heap: Heap, first: Samples, second: Samples, common: number): Samples {
  const weights = newSamples(heap, first);
  heap.exports.tracking_weigh_differences(
    first.data,
    second.data,
    first.width * first.height,
    common,
    weights.data,
  );
  return weights;
}
