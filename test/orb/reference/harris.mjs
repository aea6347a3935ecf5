import { roundHalfEven } from '../../image/reference/basics.mjs';

const f32 = Math.fround;

/** The sums of Ix², Iy² and IxIy over a block, as floats. They are NaN where a pixel is outside the image. */
function gradientSums({ data, width, height }, x, y, blockSize, smoothing) {
  const at = (u, v) => (u >= 0 && v >= 0 && u < width && v < height ? data[v * width + u] : NaN);
  const [left, top] = [x - Math.floor(blockSize / 2), y - Math.floor(blockSize / 2)];
  let [a, b, c] = [0, 0, 0];
  for (let v = top; v < top + blockSize; v++) {
    for (let u = left; u < left + blockSize; u++) {
      let [dx, dy] = [0, 0];
      for (let i = -1; i <= 1; i++) {
        dx += smoothing[i + 1] * (at(u + 1, v + i) - at(u - 1, v + i));
        dy += smoothing[i + 1] * (at(u + i, v + 1) - at(u + i, v - 1));
      }
      a += dx * dx;
      b += dy * dy;
      c += dx * dy;
    }
  }
  return [f32(a), f32(b), f32(c)];
}

const determinant = (a, b, c) => f32(f32(a * b) - f32(c * c));
const fourthPower = (z) => f32(f32(f32(z * z) * z) * z);

export function openCvResponse(image, x, y, blockSize = 7, k = 0.04) {
  const [a, b, c] = gradientSums(image, x, y, blockSize, [1, 2, 1]);
  const penalty = f32(f32(f32(k) * f32(a + b)) * f32(a + b));
  return f32(f32(determinant(a, b, c) - penalty) * fourthPower(f32(1 / (4 * blockSize * 255))));
}

function arrayFireResponse(image, x, y, blockSize, k) {
  const [a, b, c] = gradientSums(image, x, y, blockSize, [0, 1, 0]);
  const penalty = f32(f32(k) * f32(f32(a + b) ** 2));
  return f32(f32(determinant(a, b, c) - penalty) * fourthPower(f32(0.001)));
}

/** `vision.harris` for a grey image. */
export function referenceHarris(image, points, options = {}) {
  const { variant = 'opencv', blockSize = 7, k = 0.04, patchSize = 31, scales } = options;
  const results = Array.from(points.x, (_, i) => {
    const scale = f32(scales?.[i] ?? 1);
    const position = [points.x[i], points.y[i]].map((value) => f32(f32(value) * scale));
    const patch = f32(patchSize * scale);
    if (variant === 'opencv')
      return [openCvResponse(image, ...position.map(roundHalfEven), blockSize, k), patch];

    const [x, y] = position.map((value) => Math.sign(value) * Math.round(Math.abs(value)));
    const size = 2 * Math.floor(patch / 2) + 1;
    const radius = Math.ceil((size * Math.SQRT2) / 2);
    const isUsable = x >= radius && y >= radius && x < image.width - radius && y < image.height - radius;
    return [isUsable ? arrayFireResponse(image, x, y, blockSize, k) : NaN, size];
  });
  return {
    score: Float32Array.from(results, ([score]) => score),
    size: Float32Array.from(results, ([, size]) => size),
  };
}
