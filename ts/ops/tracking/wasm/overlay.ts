// The kernels of cpp/tracking/overlay.cpp, which work on a part of a frame and on what a target predicts for it.
import type { Heap, Pointer } from '../../../backends/wasm/heap';
import type { Size } from '../../../base/rectangles';
import { copyInGrid, newSamples, type Grid, type Samples } from '../../image/wasm/samples';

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
