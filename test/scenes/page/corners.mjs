// The corners of a rectangle as a pinhole camera sees them, with no picture.
import { apply, product, shift, stretch, turn } from '../../geometry/reference/projective.mjs';

export const FRAME = { width: 1600, height: 1200 };

/** In the longer sides of a 4:3 frame, from millimetres on 35 mm film. */
export const focalOf = (millimetres) => millimetres / 34.6;
export const fovOf = (millimetres) => (360 / Math.PI) * Math.atan(0.5 / focalOf(millimetres));

/**
 * Clockwise from the top left. `aspect` is width over height. The page leans by `tilt` degrees about a line that is `axis`
 * degrees from its top side. Seen squarely, its longer side would be `size` of the frame's.
 */
export function cornersSeen({ aspect, millimetres, tilt, axis, size }) {
  const [focal, lean, hinge] = [focalOf(millimetres), (tilt * Math.PI) / 180, (axis * Math.PI) / 180];
  const matrix = product(
    shift((FRAME.width - 1) / 2, (FRAME.height - 1) / 2),
    stretch(focal * FRAME.width),
    turn(hinge),
    [1, 0, 0, 0, Math.cos(lean), 0, 0, -Math.sin(lean), focal],
    turn(-hinge),
    stretch(size / Math.max(aspect, 1)),
  );
  return [0, 1, 2, 3].map((i) => {
    const [x, y] = apply(matrix, (i % 3 === 0 ? -aspect : aspect) / 2, i < 2 ? -0.5 : 0.5);
    return { x, y };
  });
}
