// The kernels of cpp/tracking/blurred_template.cpp and direct_alignment.cpp.
import {
  TRACKING_CHANNELS,
  TrackingBlurredTemplate,
  TrackingDirectFit,
} from '../../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../../backends/wasm/heap';
import type { Matrix } from '../../../base/matrix';
import type { Size } from '../../../base/rectangles';
import { matrixAt } from '../../geometry/fit/wasm';
import type { PyramidLevel } from '../../image/levels';
import { copyInGrid, type Grid } from '../../image/wasm/samples';

export { TRACKING_SAMPLE_SPACING as SAMPLE_SPACING } from '../../../../cpp/built/interface';

export function blurTemplate(heap: Heap, image: HeapImage, size: Size, step: number): Float32Array {
  const length = TRACKING_CHANNELS * size.width * size.height;
  const samples = heap.allocate(4 * length);
  heap.exports.tracking_blur_template(image.handle, size.width, size.height, step, samples);
  return heap.copyOut(Float32Array, samples, length);
}

/** It uses every `step`th pixel of the cells that are right. `last` is the `fit` of the frame before. */
export function alignDirectly(
  heap: Heap,
  { image, toSource }: PyramidLevel,
  template: Size & { samples: Float32Array; toSource: Matrix },
  cells: Grid & { isRight: Uint8Array; step: number },
  start: Matrix,
  last?: Float64Array,
): { homography: Matrix; fit: Float64Array } | undefined {
  const fit = last?.slice() ?? new Float64Array(TrackingDirectFit.bytes / 8);
  fit.set(start);
  const result = heap.copyIn(fit);
  const isFitted = heap.exports.tracking_align_directly(
    image.handle,
    heap.copyIn(new Float64Array(toSource)),
    heap.copyInStruct(TrackingBlurredTemplate, { ...template, samples: heap.copyIn(template.samples) }),
    copyInGrid(heap, cells),
    heap.copyIn(cells.isRight),
    cells.step,
    !last,
    result,
  );
  if (!isFitted) return undefined;
  return { homography: matrixAt(heap, result), fit: heap.copyOut(Float64Array, result, fit.length, fit) };
}
