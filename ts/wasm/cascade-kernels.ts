import { FEATURE_LENGTH, type CheckedCascade } from '../core/cascade';
import type { CascadeKernels } from '../core/cascade-kernels';
import { MAX_HITS } from '../core/scan-levels';
import type { Heap, OnHeap, Pointer } from './heap';
import { loadGray, resized, type ImageExports } from './images';

interface Exports extends ImageExports {
  cascade_prepare(model: Pointer, maxWidth: number, maxHeight: number): Pointer;
  cascade_scan(scanner: Pointer, level: Pointer, step: number, rows: number, maxHits: number): Pointer;
}

export const cascadeKernels: OnHeap<CascadeKernels, Exports> = {
  scanCascade(heap, frame, cascade, levels) {
    const image = loadGray(heap, frame);
    const scanner = heap.exports.cascade_prepare(
      copyInModel(heap, cascade),
      levels[0].width,
      levels[0].height,
    );
    let room = MAX_HITS;
    return levels.map((level) =>
      heap.scope(() => {
        if (room < 0) return [];
        const { handle } = resized(heap, image, level);
        const list = heap.exports.cascade_scan(scanner, handle, level.step, level.rows, room);
        const hits = heap.copyOutList(Float64Array, list, 3);
        room -= hits.length / 3;
        return hits;
      }),
    );
  },
};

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
