// Decides whether a target is small enough to be aligned by all its pixels, and keeps the template for that.
import type { Heap } from '../../backends/wasm/heap';
import { compose, project, scaling, type Matrix } from '../../base/matrix';
import type { Size } from '../../base/rectangles';
import { areaIn, finestWithin, fromResized, partAround, type PyramidLevel } from '../image/levels';
import type { Registration } from '../registration/patch-alignment';
import type { Agreement } from './agreement';
import type { Placed } from './overlay';
import type { Target } from './target';
import { TUNING } from './tuning';
import { alignDirectly, blurTemplate, SAMPLE_SPACING } from './wasm/direct';

/** A target as it looks from afar, in a frame where it covers `area` pixels. */
interface BlurredTemplate extends Size {
  area: number;
  samples: Float32Array;
  toSource: Matrix;
}

export interface Refinement {
  homography: Matrix;
  blurred?: BlurredTemplate;
  /** The `DirectFit` of cpp/tracking/direct_alignment.cpp, if the homography is from one. */
  fit?: Float64Array;
}

/** `last` is the target in the frame before. */
export function refineDirectly(
  heap: Heap,
  level: PyramidLevel,
  { target, homography, points }: Placed & Registration,
  agreement: Agreement,
  last?: Refinement,
): Refinement {
  const area = areaIn(level, target.pyramid[0], homography);
  const part = partAround(level, target.corners, homography);
  if (area > TUNING.directArea || part.width * part.height > TUNING.maxBox) return { homography };
  return heap.scope(() => {
    let blurred = last?.blurred;
    if (!blurred || Math.max(area / blurred.area, blurred.area / area) > TUNING.maxGrowth)
      blurred = blurredTemplateOf(heap, target, area);
    const toSource = compose(level.toSource, scaling(1, 1, part.x, part.y));
    const around = { image: heap.region(level.image, part), toSource };
    const step = area < TUNING.smallArea ? 1 : 2;
    const cells = { ...agreement, toCell: compose(agreement.toCell, toSource), step };
    const refined = alignDirectly(heap, around, blurred, cells, homography, last?.fit);
    const isNear =
      refined &&
      points.every(([x, y]) => {
        const [from, to] = [project(homography, x, y), project(refined.homography, x, y)];
        return Math.hypot(to[0] - from[0], to[1] - from[1]) < TUNING.maxCorrection * toSource[0];
      });
    return { ...(isNear ? refined : { homography }), blurred };
  });
}

function blurredTemplateOf(heap: Heap, { pyramid }: Target, area: number): BlurredTemplate {
  const { image, toSource } = finestWithin(pyramid, TUNING.blurredPixels / Math.sqrt(area));
  const step = SAMPLE_SPACING * Math.sqrt(image.data.length / area);
  const size = { width: Math.ceil(image.width / step), height: Math.ceil(image.height / step) };
  return {
    area,
    ...size,
    samples: heap.scope(() => blurTemplate(heap, heap.copyInImage(image), size, step)),
    toSource: compose(toSource, fromResized({ x: 0, y: 0, ...image }, size)),
  };
}
