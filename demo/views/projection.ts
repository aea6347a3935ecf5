import type { Size } from 'ocellus';
import type { Point } from '../page/pen';

export function cornersOf({ width, height }: Size): Point[] {
  const [right, bottom] = [width - 1, height - 1];
  return [
    [0, 0],
    [right, 0],
    [right, bottom],
    [0, bottom],
  ];
}

/** `lift` is added to the homogeneous result, which takes the point off the plane. */
export function project(matrix: number[], [x, y]: Point, lift = [0, 0, 0]): Point {
  const [u, v, w] = lift.map(
    (by, row) => matrix[3 * row] * x + matrix[3 * row + 1] * y + matrix[3 * row + 2] + by,
  );
  return [u / w, v / w];
}

/**
 * The `lift` of a point that stands `height` plane pixels off the plane, towards the camera. The lens is not
 * known, so it is taken to be an ordinary one: centred, with a focal length of the frame's longer side.
 */
export function liftOf(matrix: number[], frame: Size, height: number): number[] {
  const [focal, centreX, centreY] = [Math.max(frame.width, frame.height), frame.width / 2, frame.height / 2];
  const [across, down] = [0, 1].map((column) => {
    const [u, v, w] = [0, 3, 6].map((row) => matrix[row + column]);
    return [(u - centreX * w) / focal, (v - centreY * w) / focal, w];
  });
  const normal = [1, 2, 0].map((i) => across[i] * down[(i + 1) % 3] - across[(i + 1) % 3] * down[i]);
  const [x, y, z] = normal.map((part) => (-height * part) / Math.sqrt(Math.hypot(...normal)));
  return [focal * x + centreX * z, focal * y + centreY * z, z];
}
