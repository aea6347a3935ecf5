import { pixelAt } from './basics.mjs';
import { referenceView } from './view.mjs';

const meanOf = (values) => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

function varianceOf(values) {
  const mean = meanOf(values);
  return meanOf(values.map((value) => (value - mean) ** 2));
}

/** `mask` is black and white. */
export function referenceMeasure(source, options) {
  const { image } = referenceView(source, options);
  const mask = options.mask && referenceView(options.mask, options).image;
  const kept = [...image.data.keys()].filter((i) => !mask || mask.data[i] >= 128);
  const levels = kept.map((i) => image.data[i]).sort((a, b) => a - b);
  const laplacians = kept.map((i) => {
    const at = (dx, dy) => pixelAt(image, (i % image.width) + dx, Math.floor(i / image.width) + dy);
    return at(-1, 0) + at(1, 0) + at(0, -1) + at(0, 1) - 4 * at(0, 0);
  });
  const histogram = new Uint32Array(256);
  for (const level of levels) histogram[level]++;
  return {
    count: levels.length,
    nonZero: levels.filter(Boolean).length,
    mean: meanOf(levels),
    deviation: Math.sqrt(varianceOf(levels)),
    min: levels[0] ?? 0,
    max: levels.at(-1) ?? 0,
    histogram,
    sharpness: varianceOf(laplacians),
  };
}
