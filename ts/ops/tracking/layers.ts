import type { Heap } from '../../backends/wasm/heap';
import { compose, scaling, type Matrix } from '../../base/matrix';
import type { GrayImage } from '../../base/pixels';
import type { Frame } from '../../input/frame';
import { mapToSource } from '../../input/view';
import { pyramidSteps } from '../image/pyramid-steps';
import { buildPyramid, loadGray } from '../image/wasm';

const MIN_SIDE = 24;

/** One level of a pyramid. */
export interface Layer {
  image: GrayImage;
  toSource: Matrix;
}

/** The frame's view, and each halving of it that has room for a patch. */
export function layersOf(heap: Heap, frame: Frame): Layer[] {
  const { x, y } = mapToSource(frame.view);
  const steps = pyramidSteps(frame.view.size, 10).filter(
    ({ width, height }) => Math.min(width, height) >= MIN_SIDE,
  );
  const images = heap.scope(() =>
    buildPyramid(heap, loadGray(heap, frame), steps).map((level) => heap.copyOutImage(level)),
  );
  return images.map((image, level) => ({
    image,
    toSource: compose(scaling(x.scale, y.scale, x.offset, y.offset), scaling(2 ** level)),
  }));
}
