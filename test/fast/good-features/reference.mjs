// Shi–Tomasi and Harris corners from their definition, rounded to single precision where the kernel is.
import { pixelAt } from '../../image/reference/basics.mjs';
import { referenceView } from '../../image/reference/view.mjs';

const single = Math.fround;

function scoresOf(image, { blockSize, method, k }) {
  const { width, height } = image;
  const listOf = (valueAt) => Array.from(image.data, (_, i) => valueAt(i % width, Math.floor(i / width)));
  const sobel = (at) => at(1, -1) + 2 * at(1, 0) + at(1, 1) - at(-1, -1) - 2 * at(-1, 0) - at(-1, 1);
  const gx = listOf((x, y) => sobel((u, v) => pixelAt(image, x + u, y + v)));
  const gy = listOf((x, y) => sobel((v, u) => pixelAt(image, x + u, y + v)));
  const blurred = (data, dx, dy) =>
    listOf((x, y) => {
      let sum = 0;
      for (let i = -(blockSize >> 1); i < blockSize / 2; i++)
        sum += pixelAt({ data, width, height }, x + i * dx, y + i * dy);
      return sum;
    });
  const sumsOf = (p, q) =>
    blurred(
      blurred(
        p.map((value, i) => value * q[i]),
        1,
        0,
      ),
      0,
      1,
    ).map(single);
  const [as, bs, cs] = [sumsOf(gx, gx), sumsOf(gx, gy), sumsOf(gy, gy)];
  return as.map((a, i) => {
    const [b, c, trace] = [bs[i], cs[i], single(a + cs[i])];
    if (method === 'harris')
      return single(single(single(a * c) - single(b * b)) - single(single(single(k) * trace) * trace));
    return single(trace - single(Math.sqrt(single(single(single(a - c) ** 2) + single(4 * b * b))))) / 2;
  });
}

/** `mask` is black and white. */
export function referenceGoodFeatures(source, options) {
  const { maxCorners = 500, quality = 0.01, minDistance = 10, blockSize = 3, method, k = 0.04 } = options;
  const { image, toSource } = referenceView(source, options);
  const mask = options.mask && referenceView(options.mask, options).image;
  const { width, height } = image;
  const scores = scoresOf(image, { blockSize, method, k });
  const kept = scores
    .map((score, i) => ({ score, i, x: i % width, y: Math.floor(i / width) }))
    .filter(({ i }) => !mask || mask.data[i] >= 128);
  const least = single(kept.reduce((best, { score }) => Math.max(best, score), 0) * single(quality));
  const peaks = kept
    .filter(({ x, y, score }) => x > 0 && y > 0 && x < width - 1 && y < height - 1 && score > least)
    .filter(({ i, score }) =>
      [-width, 0, width].every((row) => [-1, 0, 1].every((dx) => score >= scores[i + row + dx])),
    )
    .sort((a, b) => b.score - a.score || b.i - a.i);
  const scale = Math.min(...[0, 1].map((axis) => toSource(1, 1)[axis] - toSource(0, 0)[axis]));
  const corners = [];
  for (const peak of peaks) {
    const isApart = ({ x, y }) => (x - peak.x) ** 2 + (y - peak.y) ** 2 >= (minDistance / scale) ** 2;
    if (corners.length < maxCorners && corners.every(isApart)) corners.push(peak);
  }
  return {
    count: corners.length,
    x: Float32Array.from(corners, ({ x, y }) => toSource(x, y)[0]),
    y: Float32Array.from(corners, ({ x, y }) => toSource(x, y)[1]),
    score: Float32Array.from(
      corners,
      ({ score }) => score / (1020 * blockSize) ** (method === 'harris' ? 4 : 2),
    ),
    level: new Uint8Array(corners.length),
  };
}
