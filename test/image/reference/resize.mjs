import { makeImage, pixelAt, roundHalfEven } from './basics.mjs';

function tap(target, sourceLength, targetLength) {
  const position = (1 / (targetLength / sourceLength)) * (target + 0.5) - 0.5;
  const index = Math.floor(position);
  if (index < 0) return [0, 0];
  if (index >= sourceLength - 1) return [sourceLength - 1, 0];
  return [index, roundHalfEven(256 * (position - index))];
}

export function referenceResize(image, { width, height }) {
  const columns = Array.from({ length: width }, (_, x) => tap(x, image.width, width));
  const rows = Array.from({ length: height }, (_, y) => tap(y, image.height, height));
  return makeImage(width, height, (x, y) => {
    const [left, across] = columns[x];
    const [top, down] = rows[y];
    const row = (at) => (256 - across) * pixelAt(image, left, at) + across * pixelAt(image, left + 1, at);
    return ((256 - down) * row(top) + down * row(top + 1) + 32768) >> 16;
  });
}

/** Each gives `[index, weight]` pairs for target pixel `i`, where one of those spans `step` of the source's. */
const WEIGHTS = {
  nearest: (i, step) => [[Math.floor(i * step), 1]],
  area: (i, step) =>
    Array.from({ length: Math.ceil(step) + 1 }, (_, k) => Math.floor(i * step) + k).map((j) => [
      j,
      Math.max(0, Math.min(j + 1, (i + 1) * step) - Math.max(j, i * step)) / step,
    ]),
  enlargedArea(i, step, growth) {
    const j = Math.floor(i * step);
    const share = Math.fround(Math.max(0, i + 1 - (j + 1) * growth)) % 1;
    return [
      [j, 1 - share],
      [j + 1, share],
    ];
  },
  cubic(i, step) {
    const centre = (i + 0.5) * step - 0.5;
    const keys = (d, a = -0.75) =>
      d <= 1 ? (a + 2) * d ** 3 - (a + 3) * d ** 2 + 1 : a * (d ** 3 - 5 * d ** 2 + 8 * d - 4);
    return [-1, 0, 1, 2].map((k) => Math.floor(centre) + k).map((j) => [j, keys(Math.abs(j - centre))]);
  },
};

export function referenceResample(image, { width, height, interpolation }) {
  if (interpolation === 'linear') return referenceResize(image, { width, height });
  const grows = width > image.width || height > image.height;
  const weightsOf = WEIGHTS[interpolation === 'area' && grows ? 'enlargedArea' : interpolation];
  const along = (from, length) =>
    Array.from({ length }, (_, i) => weightsOf(i, 1 / (length / from), length / from));
  const [columns, rows] = [along(image.width, width), along(image.height, height)];
  return makeImage(width, height, (x, y) => {
    let sum = 0;
    for (const [v, down] of rows[y])
      for (const [u, across] of columns[x]) sum += down * across * pixelAt(image, u, v, 'replicate');
    return Math.min(255, Math.max(0, roundHalfEven(sum)));
  });
}
