// Projective maps of the plane.
import type { Size } from './rectangles';

/** Nine numbers, row by row. A point whose third coordinate comes out positive lies before the horizon. */
export type Matrix = number[];

export type Point = [x: number, y: number];

/** The map that applies the last of these first. */
export function compose(...maps: Matrix[]): Matrix {
  return maps.reduce((a, b) => [
    a[0] * b[0] + a[1] * b[3] + a[2] * b[6],
    a[0] * b[1] + a[1] * b[4] + a[2] * b[7],
    a[0] * b[2] + a[1] * b[5] + a[2] * b[8],
    a[3] * b[0] + a[4] * b[3] + a[5] * b[6],
    a[3] * b[1] + a[4] * b[4] + a[5] * b[7],
    a[3] * b[2] + a[4] * b[5] + a[5] * b[8],
    a[6] * b[0] + a[7] * b[3] + a[8] * b[6],
    a[6] * b[1] + a[7] * b[4] + a[8] * b[7],
    a[6] * b[2] + a[7] * b[5] + a[8] * b[8],
  ]);
}

export function determinant(m: Matrix): number {
  return (
    m[0] * (m[4] * m[8] - m[5] * m[7]) +
    m[1] * (m[5] * m[6] - m[3] * m[8]) +
    m[2] * (m[3] * m[7] - m[4] * m[6])
  );
}

export function invert(m: Matrix): Matrix {
  const whole = determinant(m);
  return [
    (m[4] * m[8] - m[5] * m[7]) / whole,
    (m[7] * m[2] - m[8] * m[1]) / whole,
    (m[1] * m[5] - m[2] * m[4]) / whole,
    (m[5] * m[6] - m[3] * m[8]) / whole,
    (m[8] * m[0] - m[6] * m[2]) / whole,
    (m[2] * m[3] - m[0] * m[5]) / whole,
    (m[3] * m[7] - m[4] * m[6]) / whole,
    (m[6] * m[1] - m[7] * m[0]) / whole,
    (m[0] * m[4] - m[1] * m[3]) / whole,
  ];
}

/** Scales about the origin, then shifts. */
export function scaling(scaleX: number, scaleY = scaleX, shiftX = 0, shiftY = shiftX): Matrix {
  return [scaleX, 0, shiftX, 0, scaleY, shiftY, 0, 0, 1];
}

/** The third coordinate of a point's image. */
export function depth(m: Matrix, x: number, y: number): number {
  return m[6] * x + m[7] * y + m[8];
}

export function project(m: Matrix, x: number, y: number): Point {
  const w = depth(m, x, y);
  return [(m[0] * x + m[1] * y + m[2]) / w, (m[3] * x + m[4] * y + m[5]) / w];
}

/** The same map with 1 or -1 as its last entry, unless that is all but zero. Depths keep their signs. */
export function normalize(m: Matrix): Matrix {
  const perspective = Math.abs(m[6]) + Math.abs(m[7]);
  const last = Math.abs(m[8]) > 1e-12 * perspective ? Math.abs(m[8]) : perspective;
  return m.map((entry) => entry / last);
}

/** The centres of an image's corner pixels, clockwise from the top left. */
export function cornersOf({ width, height }: Size): Point[] {
  return [
    [0, 0],
    [width - 1, 0],
    [width - 1, height - 1],
    [0, height - 1],
  ];
}
