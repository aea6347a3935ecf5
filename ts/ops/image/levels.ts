// Gaussian pyramids whose levels know where they lie in their source.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import {
  compose,
  depth,
  determinant,
  invert,
  project,
  scaling,
  type Matrix,
  type Point,
} from '../../base/matrix';
import { clip, type Rect, type Size } from '../../base/rectangles';
import { finish, type Steps } from '../../base/tasks';
import type { Frame } from '../../input/frame';
import { mapToSource } from '../../input/view';
import { pyramidSteps, type HalveStep } from './pyramid-steps';
import { buildPyramidInSteps, loadGrayInSteps, resized } from './wasm';

const MIN_SIDE = 24;

/** One level of a pyramid. */
export interface PyramidLevel<Image = HeapImage> {
  image: Image;
  toSource: Matrix;
}

/** The frame's view, and each halving of it that has room for a patch. */
export function* framePyramidInSteps(heap: Heap, frame: Frame): Steps<PyramidLevel[]> {
  return yield* pyramidInSteps(heap, levelOf(frame, yield* loadGrayInSteps(heap, frame)));
}

/** `image` holds the frame's view. */
export function levelOf(frame: Frame, image: HeapImage): PyramidLevel {
  const { x, y } = mapToSource(frame.view);
  return { image, toSource: scaling(x.scale, y.scale, x.offset, y.offset) };
}

export const pyramidOf = (heap: Heap, base: PyramidLevel): PyramidLevel[] =>
  finish(pyramidInSteps(heap, base));

function* pyramidInSteps(heap: Heap, { image: base, toSource }: PyramidLevel): Steps<PyramidLevel[]> {
  const images = yield* buildPyramidInSteps(heap, base, halvingsOf(base));
  return images.map((image, octave) => ({ image, toSource: compose(toSource, scaling(2 ** octave)) }));
}

export function halvingsOf(size: Size): HalveStep[] {
  return pyramidSteps(size, 10).filter(({ width, height }) => Math.min(width, height) >= MIN_SIDE);
}

/** The finest level that has at most this many pixels, or else the coarsest. */
export function finestWithin<Image extends Size>(
  pyramid: PyramidLevel<Image>[],
  maxPixels: number,
): PyramidLevel<Image> {
  return pyramid.find(({ image }) => image.width * image.height <= maxPixels) ?? pyramid[pyramid.length - 1];
}

/** A part of a level, interpolated to `factor` times its size. */
export function rescaled(
  heap: Heap,
  { image, toSource }: PyramidLevel,
  part: Rect,
  factor: number,
): PyramidLevel {
  const size = { width: Math.round(factor * part.width), height: Math.round(factor * part.height) };
  return {
    image: resized(heap, heap.region(image, part), size),
    toSource: compose(toSource, fromResized(part, size)),
  };
}

/** From the pixels of a part that has been resized to `size`, to those of its whole. */
export function fromResized(part: Rect, size: Size): Matrix {
  const [x, y] = [part.width / size.width, part.height / size.height];
  return scaling(x, y, part.x + (x - 1) / 2, part.y + (y - 1) / 2);
}

/** The pixels of `to` that all of `from` would cover, going by its centre. `homography` joins their sources. */
export function areaIn(to: PyramidLevel, from: PyramidLevel<Size>, homography: Matrix): number {
  const map = compose(invert(to.toSource), homography, from.toSource);
  const { width, height } = from.image;
  return (width * height * determinant(map)) / depth(map, width / 2, height / 2) ** 3;
}

/** The part of a level that lies within `margin` pixels of the box around these points of a picture. */
export function partAround(
  { image, toSource }: PyramidLevel,
  points: Point[],
  homography: Matrix,
  margin = 0,
): Rect {
  const map = compose(invert(toSource), homography);
  const { x, y, width, height } = boundsOf(points.map((point) => project(map, ...point)));
  return clip(
    { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin },
    image,
  );
}

export function boundsOf(points: Point[]): Rect {
  let [x, y, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const point of points) {
    x = Math.min(x, point[0]);
    y = Math.min(y, point[1]);
    right = Math.max(right, point[0]);
    bottom = Math.max(bottom, point[1]);
  }
  return { x, y, width: right - x, height: bottom - y };
}
