// A target as it looks from afar: its grey levels and their squares, under the blurs that a camera may have.
import type { Heap } from '../../backends/wasm/heap';
import { compose, type Matrix } from '../../base/matrix';
import { finestWithin, fromResized } from '../image/levels';
import type { Target } from './target';
import { blurTemplate } from './wasm/equations';

// From one sample to the next, in the frame's pixels.
const SPACING = 0.6;
// The standard deviations of the blurs, in the frame's pixels. A camera's is a mixture of them.
const BLURS = [0.3, 0.6, 1.05];
// The limit of the pixels in the level that is blurred, times the target's side in the frame. It saves time on a
// larger target, whose tilt is easier to measure.
const SOURCE_BY_SIDE = 24_000_000;

export interface BlurredTemplate {
  /** It is made for a frame where the target covers this many pixels. */
  area: number;
  width: number;
  height: number;
  /** As cpp/tracking/equations.cpp reads them. */
  samples: Float32Array;
  toSource: Matrix;
}

export function blurredTemplateOf(heap: Heap, { pyramid }: Target, area: number): BlurredTemplate {
  const { image, toSource } = finestWithin(pyramid, SOURCE_BY_SIDE / Math.sqrt(area));
  const step = SPACING * Math.sqrt(image.data.length / area);
  const size = { width: Math.ceil(image.width / step), height: Math.ceil(image.height / step) };
  // The wider blurs are made from the narrowest, so they add only the variance that it lacks.
  const sigmas = BLURS.map((blur, i) =>
    i === 0 ? Math.max(0.5, (step * blur) / SPACING) : Math.sqrt(blur ** 2 - BLURS[0] ** 2) / SPACING,
  );
  return {
    area,
    ...size,
    samples: heap.scope(() => blurTemplate(heap, heap.copyInImage(image), size, sigmas)),
    toSource: compose(toSource, fromResized({ x: 0, y: 0, ...image }, size)),
  };
}
