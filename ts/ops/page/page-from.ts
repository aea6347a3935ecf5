// From four corners to the flat page.
import { forCaller } from '../../base/errors';
import { pointList } from '../../base/lists';
import { compose, invert, normalize, scaling, type Point } from '../../base/matrix';
import type { Size } from '../../base/rectangles';
import { fields, MAX_SIDE, onlyFields, optional, real, refuse, side } from '../../base/rules';
import type { Points } from '../../input/types';
import { squareTo } from '../geometry/four-points';
import { isConvex, isInFrame, sidesOf } from './lines';
import { aspectOf } from './proportions';
import { TUNING } from './tuning';
import type { LensOptions, Page } from './types';

export const fovRule = /* @__PURE__ */ optional(/* @__PURE__ */ real(10, 150));

export function leavesFrame(corners: Point[], frame: Size): boolean {
  const margin = -TUNING.cutOffShare * Math.max(frame.width, frame.height);
  return corners.some((corner) => !isInFrame(frame, corner, margin));
}

export function flatPageOf(
  corners: Point[],
  frame: Size,
  fov?: number,
): Omit<Page, 'confidence' | 'isCutOff'> {
  const aspect = aspectOf(corners, frame, fov);
  // No side is shrunk, unless the page would be too large for `warp`.
  const lengths = sidesOf(corners).map(({ length }, i) => (i % 2 ? length : length / aspect));
  const tall = Math.min(Math.max(...lengths), MAX_SIDE, MAX_SIDE / aspect);
  const [width, height] = [tall * aspect, tall].map((length) => Math.max(1, Math.round(length)));
  const [x, y] = [0, 1].map((axis) => Float32Array.from(corners, (corner) => corner[axis]));
  const matrix = normalize(compose(scaling(width, height, -0.5), invert(squareTo(corners))));
  return { corners: { count: 4, x, y }, width, height, matrix, ...(fov && { fov }) };
}

/**
 * The page with these four corners in a photo of that size, for corners that the user has moved. The first becomes its
 * top left and the second its top right, so an anticlockwise order mirrors it. Its proportions change smoothly as a
 * corner is dragged, and its `confidence` is 1. Corners that make no convex shape are an error.
 */
export function pageFrom(corners: Points, size: Size, options: LensOptions = {}): Page {
  return forCaller(() => {
    const { count, x, y, found } = pointList(corners, 'corners');
    if (count !== 4 || found.includes(0)) refuse('the number of corners', '4', found.filter(Boolean).length);
    const frame = fields({ width: side, height: side })(size, 'size');
    const { fov } = onlyFields({ fov: fovRule })(options, 'options');
    const points = Array.from(x, (each, i): Point => [each, y[i]]);
    if (!isConvex(points) && !isConvex([...points].reverse()))
      refuse('corners', 'in order round a convex shape', points.join('; '));
    return { ...flatPageOf(points, frame, fov), confidence: 1, isCutOff: leavesFrame(points, frame) };
  });
}
