// Morphology with any of OpenCV's structuring elements.
import { makeImage, pixelAt } from './basics.mjs';
import { mapPixels } from './pixels.mjs';

/** The element's pixels, from its anchor. */
function offsetsOf(shape, [width, height]) {
  const [across, down] = [width >> 1, height >> 1];
  const has = {
    rect: () => true,
    cross: (x, y) => x === 0 || y === 0,
    ellipse: (x, y) => Math.abs(x) <= (down && Math.round(across * Math.sqrt(1 - (y / down) ** 2))),
  }[shape];
  return Array.from({ length: width * height }, (_, i) => [
    (i % width) - across,
    Math.floor(i / width) - down,
  ]).filter(([x, y]) => has(x, y));
}

function extremes(image, { shape, size, iterations }, extreme, outside) {
  // A rectangle is a row and then a column, which keeps large ones quick.
  const parts =
    shape === 'rect'
      ? [
          [size[0], 1],
          [1, size[1]],
        ]
      : [size];
  for (let i = 0; i < iterations; i++) {
    for (const offsets of parts.map((part) => offsetsOf(shape, part))) {
      const from = image;
      image = makeImage(from.width, from.height, (x, y) => {
        let level = outside;
        for (const offset of offsets)
          level = extreme(level, pixelAt(from, x + offset[0], y + offset[1], 'constant', outside));
        return level;
      });
    }
  }
  return image;
}

const less = (...images) => mapPixels(images, (a, b) => a - b);
const erode = (image, options) => extremes(image, options, Math.min, 255);
const dilate = (image, options) => extremes(image, options, Math.max, 0);
const open = (image, options) => dilate(erode(image, options), options);
const close = (image, options) => erode(dilate(image, options), options);

export const MORPHOLOGIES = {
  erode,
  dilate,
  open,
  close,
  gradient: (image, options) => less(dilate(image, options), erode(image, options)),
  'top-hat': (image, options) => less(image, open(image, options)),
  'black-hat': (image, options) => less(close(image, options), image),
};
