import { makeImage, pixelAt } from './basics.mjs';

const f32 = Math.fround;
const WEIGHTS = [1, 4, 6, 4, 1];
const Q = f32(0.8408964152537146);
const ORB_RATIOS = [0.5, Q, f32(Q * Q), f32(f32(Q * Q) * Q)];

export function referencePyramid(image, options = {}) {
  const { levels = 4, variant = 'opencv', borderValue } = options;
  const { border = variant === 'opencv' ? 'reflect' : 'replicate' } = options;
  const pyramid = [image];
  let anchor = image;
  for (let level = 1; level < levels; level++) {
    const previous = pyramid[level - 1];
    const sum = (x, y) => {
      let total = 0;
      for (let j = 0; j < 5; j++) {
        for (let i = 0; i < 5; i++) {
          total += WEIGHTS[i] * WEIGHTS[j] * pixelAt(previous, x + i - 2, y + j - 2, border, borderValue);
        }
      }
      return total;
    };

    const half = [Math.ceil(previous.width / 2), Math.ceil(previous.height / 2)];
    if (variant === 'opencv') {
      pyramid.push(makeImage(...half, (x, y) => (sum(2 * x, 2 * y) + 128) >> 8));
    } else if (variant === 'acl-half') {
      const [left, top] = [previous.width, previous.height].map((length) => (length % 2 === 0 ? 1 : 0));
      pyramid.push(makeImage(...half, (x, y) => sum(2 * x + left, 2 * y + top) >> 8));
    } else {
      const [width, height] = [anchor.width, anchor.height].map((n) =>
        Math.ceil(f32(n * ORB_RATIOS[level % 4])),
      );
      const nearest = (i, from, to) => Math.floor(f32((i + 0.5) * f32(from / to)));
      const sample = (x, y) =>
        sum(nearest(x, previous.width, width), nearest(y, previous.height, height)) >> 8;
      pyramid.push(makeImage(width, height, sample));
      if (level % 4 === 0) anchor = pyramid[level];
    }
  }
  return pyramid;
}
