// Simulated views of a flat picture, so that ORB, which is not affine invariant, can match it at a slant.
// Morel and Yu, "ASIFT: A New Framework for Fully Affine Invariant Image Comparison", SIAM J. Imaging Sciences 2009.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import { compose, cornersOf, invert, project, scaling, type Matrix } from '../../base/matrix';
import { warpGray } from '../geometry/warp/gray';

// ORB ignores a border of 31 pixels.
const VIEW_MARGIN = 28;
const GROUND = 128;

/** The image, scaled to an area of `size` squared and tilted, on a grey ground. Its margins allow for a later `narrowing` of its width. */
export function drawView(
  heap: Heap,
  image: HeapImage,
  size: number,
  tilt = scaling(1),
  narrowing = 1,
): { view: HeapImage; toImage: Matrix; scale: number } {
  // The second limit keeps the view of a long, thin target small.
  const scale = size / Math.max(Math.sqrt(image.width * image.height), image.width / 3, image.height / 3);
  const map = compose(tilt, scaling(scale));
  const corners = cornersOf(image).map((corner) => project(map, ...corner));
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const values = corners.map((corner) => corner[axis]);
    const margin = VIEW_MARGIN * (axis === 0 ? narrowing : 1);
    const start = Math.min(...values) - margin;
    return [start, Math.ceil(Math.max(...values) + margin - start)];
  });
  const toImage = invert(compose(scaling(1, 1, -left, -top), map));
  return { view: warpGray(heap, image, toImage, { width, height }, GROUND), toImage, scale };
}
