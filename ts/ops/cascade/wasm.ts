import { CascadeHit, CascadeModel, type Pointer } from '../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import { atFirstUse } from '../../base/first-use';
import type { Size } from '../../base/rectangles';
import type { Hits } from '../image/windows';
import { hasTilted, type CheckedCascade } from './model';
import type { CascadePart } from './parts';

// A cascade is bound for a multiple of this width, so that a VGA frame and all of its regions share one binding.
const WIDTH_STEP = 656;

/** The owners of a cascade's bindings in the heap, by their number of width steps. */
const ownersOf = /* @__PURE__ */ atFirstUse<CheckedCascade, object[]>(() => []);

/**
 * Binds a cascade for levels of up to this size, unless the heap still has it from an earlier call. What it
 * returns scans one part of a scaled image.
 */
export function bindCascade(
  heap: Heap,
  cascade: CheckedCascade,
  largest: Size,
): (scaled: HeapImage, part: CascadePart, maxHits: number) => Hits {
  const steps = Math.ceil(largest.width / WIDTH_STEP);
  const bound = heap.residents.keep((ownersOf(cascade)[steps] ??= {}), () =>
    heap.exports.cascade_bind(copyInModel(heap, cascade), steps * WIDTH_STEP),
  );
  return ({ handle }, { step, firstRow, endRow }, maxHits) => {
    const hits = heap.exports.cascade_scan(bound, handle, step, firstRow, endRow, maxHits);
    return heap.copyOutList(Float64Array, hits, CascadeHit.bytes / 8);
  };
}

function copyInModel(heap: Heap, cascade: CheckedCascade): Pointer {
  const { width, height, stageSizes, nodeFeatures, features } = cascade;
  return heap.copyInStruct(CascadeModel, {
    isLbp: Number(cascade.featureType === 'lbp'),
    hasTilted: Number(hasTilted(cascade)),
    width,
    height,
    stageCount: stageSizes.length,
    nodeCount: nodeFeatures.length,
    stageSizes: heap.copyIn(stageSizes),
    stageThresholds: heap.copyIn(cascade.stageThresholds),
    treeSizes: heap.copyIn(cascade.treeSizes),
    children: heap.copyIn(cascade.children),
    nodeFeatures: heap.copyIn(nodeFeatures),
    nodeTests: heap.copyIn(cascade.nodeTests),
    leaves: heap.copyIn(cascade.leaves),
    features: heap.copyIn(features),
  });
}
