import type { Heap, HeapImage, Pointer } from '../../backends/wasm/heap';
import type { Size } from '../../base/rectangles';
import type { Hits } from '../detect/levels';
import { FEATURE_LENGTH, type CheckedCascade } from './model';
import type { CascadePart } from './scanner';

declare module '../../backends/wasm/heap' {
  interface Exports {
    cascade_prepare(model: Pointer, maxWidth: number, maxHeight: number): Pointer;
    cascade_scan(scanner: Pointer, level: Pointer, step: number, rows: number, maxHits: number): Pointer;
  }
}

/** Binds a cascade to the heap, for levels of up to this size. What it returns scans one part of a scaled image. */
export function bindCascade(
  heap: Heap,
  cascade: CheckedCascade,
  largest: Size,
): (scaled: HeapImage, part: CascadePart, maxHits: number) => Hits {
  const scanner = heap.exports.cascade_prepare(copyInModel(heap, cascade), largest.width, largest.height);
  return ({ handle }, { step, rows }, maxHits) =>
    heap.copyOutList(Float64Array, heap.exports.cascade_scan(scanner, handle, step, rows, maxHits), 3);
}

/** As the `Model` of cpp/cascade/model.h. */
function copyInModel(heap: Heap, cascade: CheckedCascade): Pointer {
  const { stageSizes, stageThresholds, treeSizes, children, nodeFeatures, nodeTests, leaves, features } =
    cascade;
  const isLbp = cascade.featureType === 'lbp';
  let hasTilted = 0;
  if (!isLbp) for (let i = 0; i < features.length; i += FEATURE_LENGTH.haar) hasTilted |= features[i];
  const lists = [stageSizes, stageThresholds, treeSizes, children, nodeFeatures, nodeTests, leaves, features];
  return heap.copyIn(
    Int32Array.of(
      Number(isLbp),
      hasTilted,
      cascade.width,
      cascade.height,
      stageSizes.length,
      nodeFeatures.length,
      ...lists.map((list) => heap.copyIn(list)),
    ),
  );
}
