// Simulated views of a flat picture, so that ORB, which is not affine invariant, can match it at a slant.
// Morel and Yu, "ASIFT: A New Framework for Fully Affine Invariant Image Comparison", SIAM J. Imaging Sciences 2009.
import type { Heap } from '../../backends/wasm/heap';
import { compose, cornersOf, invert, project, scaling, type Matrix } from '../../base/matrix';
import type { GrayImage } from '../../base/pixels';
import { frameOfGray } from '../../input/frame';
import { warpColour } from '../geometry/warp/wasm';

// ORB ignores a border of 31 pixels.
const VIEW_MARGIN = 28;

/** The image, scaled to an area of `size` squared and tilted, on a grey ground. */
export function drawView(
  heap: Heap,
  image: GrayImage,
  size: number,
  tilt = scaling(1),
): { view: GrayImage; toImage: Matrix; scale: number } {
  // The second limit keeps the view of a long, thin target small.
  const scale = size / Math.max(Math.sqrt(image.width * image.height), image.width / 3, image.height / 3);
  const map = compose(tilt, scaling(scale));
  const corners = cornersOf(image).map((corner) => project(map, ...corner));
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const values = corners.map((corner) => corner[axis]);
    const start = Math.min(...values) - VIEW_MARGIN;
    return [start, Math.ceil(Math.max(...values) + VIEW_MARGIN - start)];
  });
  const toView = compose(scaling(1, 1, -left, -top), map);
  const rgba = warpColour(heap, frameOfGray(image), toView, { width, height }).data;
  const data = new Uint8Array(width * height);
  for (let i = 0; i < data.length; i++) data[i] = rgba[4 * i + 3] ? rgba[4 * i] : 128;
  return { view: { data, width, height }, toImage: invert(toView), scale };
}
