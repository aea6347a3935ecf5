// The kernels of cpp/tracking/evidence.cpp and look_alikes.cpp.
import { TrackingEvidence } from '../../../../cpp/built/interface';
import type { Heap, Pointer } from '../../../backends/wasm/heap';
import { newSamples, type Grid, type Samples } from '../../image/wasm/samples';
import { readFloats } from '../../registration/wasm';

export interface WeighedCells {
  measures: TrackingEvidence;
  /** A byte for each cell, which is 1 if that looks as it should. */
  isRight: Uint8Array;
}

/** `outlines` says whether the grid's top, bottom, left and right are the target's own, and not the frame's edge. */
export function weighCells(
  heap: Heap,
  cells: Pointer,
  { columns, rows }: Grid,
  outlines: boolean[],
): WeighedCells {
  const [evidence, isRight] = [heap.allocate(TrackingEvidence.bytes), heap.allocate(columns * rows)];
  const sides = heap.copyIn(new Uint8Array(outlines.map(Number)));
  heap.exports.tracking_weigh_cells(cells, columns, rows, sides, evidence, isRight);
  return {
    measures: readFloats(heap, TrackingEvidence, evidence),
    isRight: heap.copyOut(Uint8Array, isRight, columns * rows),
  };
}

/** The squared difference of two predictions, plus `common` times the mean of that. */
export function weighDifferences(heap: Heap, a: Samples, b: Samples, common: number): Samples {
  const weights = newSamples(heap, a);
  heap.exports.tracking_weigh_differences(a.data, b.data, a.width * a.height, common, weights.data);
  return weights;
}
