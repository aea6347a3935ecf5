// Gaussian pyramids whose levels know where they lie in their source.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import { compose, scaling, type Matrix } from '../../base/matrix';
import type { Size } from '../../base/rectangles';
import type { Frame } from '../../input/frame';
import { mapToSource } from '../../input/view';
import { pyramidSteps } from '../image/pyramid-steps';
import { buildPyramid, loadGray } from '../image/wasm';

const MIN_SIDE = 24;

/** One level of a pyramid. */
export interface Layer<Image = HeapImage> {
  image: Image;
  toSource: Matrix;
}

/** The frame's view, and each halving of it that has room for a patch. */
export function layersOf(heap: Heap, frame: Frame): Layer[] {
  const { x, y } = mapToSource(frame.view);
  return pyramidOf(heap, {
    image: loadGray(heap, frame),
    toSource: scaling(x.scale, y.scale, x.offset, y.offset),
  });
}

export function pyramidOf(heap: Heap, { image: base, toSource }: Layer): Layer[] {
  return buildPyramid(heap, base, halvingsOf(base)).map((image, level) => ({
    image,
    toSource: compose(toSource, scaling(2 ** level)),
  }));
}

export function halvingsOf(size: Size): ReturnType<typeof pyramidSteps> {
  return pyramidSteps(size, 10).filter(({ width, height }) => Math.min(width, height) >= MIN_SIDE);
}
