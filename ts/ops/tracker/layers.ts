import type { CpuKernels } from '../../core/backend';
import type { Frame } from '../../core/frame';
import { compose, scaling, type Matrix } from '../../core/matrix';
import type { GrayImage } from '../../core/pixels';
import { pyramidSteps } from '../../core/pyramid-steps';
import { mapToSource } from '../../core/view';

const MIN_SIDE = 24;

/** One level of a pyramid. */
export interface Layer {
  image: GrayImage;
  toSource: Matrix;
}

/** The frame's view, and each halving of it that has room for a patch. */
export function layersOf(backend: CpuKernels, frame: Frame): Layer[] {
  const { x, y } = mapToSource(frame.view);
  const steps = pyramidSteps(frame.view.size, 10).filter(
    ({ width, height }) => Math.min(width, height) >= MIN_SIDE,
  );
  return backend.pyramid(frame, steps).map((image, level) => ({
    image,
    toSource: compose(scaling(x.scale, y.scale, x.offset, y.offset), scaling(2 ** level)),
  }));
}
