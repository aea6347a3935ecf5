// Homographies as nine numbers, row by row.

export function apply(m, x, y) {
  const w = m[6] * x + m[7] * y + m[8];
  return [(m[0] * x + m[1] * y + m[2]) / w, (m[3] * x + m[4] * y + m[5]) / w];
}

/** The last is applied first. */
export function product(...matrices) {
  const entry = (a, b, row, column) =>
    [0, 1, 2].reduce((sum, k) => sum + a[3 * row + k] * b[3 * k + column], 0);
  return matrices.reduce((a, b) => a.map((_, i) => entry(a, b, Math.floor(i / 3), i % 3)));
}

export function inverse([a, b, c, d, e, f, g, h, i]) {
  const adjugate = [
    [e * i - f * h, c * h - b * i, b * f - c * e],
    [f * g - d * i, a * i - c * g, c * d - a * f],
    [d * h - e * g, b * g - a * h, a * e - b * d],
  ].flat();
  return adjugate.map((value) => value / (a * adjugate[0] + b * adjugate[3] + c * adjugate[6]));
}

export const shift = (x, y) => [1, 0, x, 0, 1, y, 0, 0, 1];
export const stretch = (x, y = x) => [x, 0, 0, 0, y, 0, 0, 0, 1];

export function turn(angle) {
  return [Math.cos(angle), -Math.sin(angle), 0, Math.sin(angle), Math.cos(angle), 0, 0, 0, 1];
}

/** Where the corner pixels of an image go, clockwise from the top left. */
export function mappedCorners(matrix, { width, height }) {
  return [0, 1, 2, 3].map((i) => apply(matrix, i % 3 === 0 ? 0 : width - 1, i < 2 ? 0 : height - 1));
}

/** The mean distance between the corners of an image under two matrices. */
export function cornerError(first, second, size) {
  const others = mappedCorners(second, size);
  const distances = mappedCorners(first, size).map(([x, y], i) =>
    Math.hypot(x - others[i][0], y - others[i][1]),
  );
  return distances.reduce((sum, distance) => sum + distance) / 4;
}
