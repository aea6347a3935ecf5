// OpenCV's pyramidal Lucas–Kanade, in doubles.
import { makeImage, pixelAt } from '../image/reference/basics.mjs';
import { referencePyramid } from '../image/reference/pyramid.mjs';
import { bilinear } from '../image/reference/samples.mjs';

function scharr(image, dx, dy) {
  const gradient = { ...makeImage(image.width, image.height, () => 0), data: [] };
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) {
      const step = (side) =>
        pixelAt(image, x + dx + side * dy, y + dy + side * dx) -
        pixelAt(image, x - dx + side * dy, y - dy + side * dx);
      gradient.data.push((3 * step(-1) + 10 * step(0) + 3 * step(1)) / 32);
    }
  }
  return gradient;
}

const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);

/** For each point, `{ x, y, error }`, or null where it is lost. */
export function referenceFlow(previous, next, points, { windowSize = 21, levels = 4 } = {}) {
  const [before, after] = [previous, next].map((image) =>
    referencePyramid(image, { levels }).filter(
      ({ width, height }, i) => i === 0 || Math.min(width, height) > windowSize,
    ),
  );
  const gradients = before.map((image) => [scharr(image, 1, 0), scharr(image, 0, 1)]);
  const half = (windowSize - 1) / 2;
  const window = (image, x, y, border) =>
    Array.from({ length: windowSize ** 2 }, (_, i) =>
      bilinear(image, x - half + (i % windowSize), y - half + Math.floor(i / windowSize), border),
    );

  /** Moves `end`, and returns its error, or null. */
  function follow(level, x, y, end) {
    const { width, height } = before[level];
    const touches = (u, v) => Math.min(u, v) - half >= -windowSize && u - half < width && v - half < height;
    if (!touches(x, y)) return null;
    const template = window(before[level], x, y, 'reflect');
    const [gx, gy] = gradients[level].map((gradient) => window(gradient, x, y, 'constant'));
    const [a, b, c] = [dot(gx, gx), dot(gx, gy), dot(gy, gy)];
    if ((a + c - Math.hypot(a - c, 2 * b)) / 2 / (1024 * windowSize ** 2) < 1e-4) return null;
    const differences = () =>
      window(after[level], end.x, end.y, 'reflect').map((value, i) => value - template[i]);
    for (let step = 0, last = [Infinity, Infinity]; step < 30 && touches(end.x, end.y); step++) {
      const difference = differences();
      const [p, q] = [dot(difference, gx), dot(difference, gy)];
      const move = [(b * q - c * p) / (a * c - b * b), (b * p - a * q) / (a * c - b * b)];
      const isSmall = Math.hypot(...move) <= 0.01;
      const swings = !isSmall && move.every((value, i) => Math.abs(value + last[i]) < 0.01);
      end.x += move[0] / (swings ? 2 : 1);
      end.y += move[1] / (swings ? 2 : 1);
      if (isSmall || swings) break;
      last = move;
    }
    return touches(end.x, end.y)
      ? differences().reduce((sum, d) => sum + Math.abs(d), 0) / windowSize ** 2
      : null;
  }

  return Array.from(points.x, (x, i) => {
    const end = { x: x / 2 ** before.length, y: points.y[i] / 2 ** before.length };
    for (let level = before.length - 1; level >= 0; level--) {
      end.x *= 2;
      end.y *= 2;
      end.error = follow(level, x / 2 ** level, points.y[i] / 2 ** level, end);
    }
    const inset = 0.5 + Math.min(end.x, end.y, previous.width - 1 - end.x, previous.height - 1 - end.y);
    return end.error === null || inset < 0 ? null : end;
  });
}
