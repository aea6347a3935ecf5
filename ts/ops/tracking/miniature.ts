// A target as it looks from afar: its grey levels and their squares, under the blurs that a camera may have.
import { compose, type Matrix } from '../../base/matrix';
import { finestWithin, fromResized } from '../image/levels';
import type { Target } from './target';
import { CHANNELS } from './wasm';

// From one sample to the next, in the frame's pixels.
const SPACING = 0.6;
// The standard deviations of the blurs, in the frame's pixels. A camera's is a mixture of them.
const BLURS = [0.3, 0.6, 1.05];
// A larger target needs less to fix its tilt. This limits the pixels of the layer that it is made from, times its side
// in the frame.
const SOURCE_BY_SIDE = 24_000_000;

export interface Miniature {
  /** It is made for a frame where the target covers this many pixels. */
  area: number;
  width: number;
  height: number;
  /** As cpp/tracking/equations.cpp reads them. */
  samples: Float32Array;
  toSource: Matrix;
}

export function miniatureOf({ layers }: Target, area: number): Miniature {
  const { image, toSource } = finestWithin(layers, SOURCE_BY_SIDE / Math.sqrt(area));
  const step = SPACING * Math.sqrt(image.data.length / area);
  const [width, height] = [image.width, image.height].map((length) => Math.ceil(length / step));
  const moments = new Float32Array(2 * image.data.length);
  for (let i = 0; i < image.data.length; i++) moments[2 * i + 1] = (moments[2 * i] = image.data[i]) ** 2;
  const sigma = Math.max(0.5, (step * BLURS[0]) / SPACING);
  const sharpest = resampled(resampled(moments, image.width, width, sigma), image.height, height, sigma);
  const samples = new Float32Array(CHANNELS * width * height);
  BLURS.forEach((blur, level) => {
    const more = Math.sqrt(blur ** 2 - BLURS[0] ** 2) / SPACING;
    const pairs = level ? resampled(resampled(sharpest, width, width, more), height, height, more) : sharpest;
    for (let i = 0; i < pairs.length; i++) samples[CHANNELS * (i >> 1) + 2 * level + (i & 1)] = pairs[i];
  });
  return {
    area,
    width,
    height,
    samples,
    toSource: compose(toSource, fromResized({ x: 0, y: 0, ...image }, { width, height })),
  };
}

/** Turns rows of `from` pairs into columns of `to` pairs, under a Gaussian. */
function resampled(pairs: Float32Array, from: number, to: number, sigma: number): Float32Array {
  const rows = pairs.length / 2 / from;
  const result = new Float32Array(2 * to * rows);
  for (let i = 0, next = 0; i < to; i++) {
    const centre = ((i + 0.5) * from) / to - 0.5;
    const first = Math.max(0, Math.ceil(centre - 3 * sigma));
    const weights: number[] = [];
    let total = 0;
    for (let x = first; x < Math.min(from, centre + 3 * sigma); x++)
      total += weights[x - first] = Math.exp(-(((x - centre) / sigma) ** 2) / 2);
    for (let row = 0; row < rows; row++) {
      let greys = 0;
      let squares = 0;
      for (let k = 0, at = 2 * (row * from + first); k < weights.length; k++, at += 2) {
        greys += weights[k] * pairs[at];
        squares += weights[k] * pairs[at + 1];
      }
      result[next++] = greys / total;
      result[next++] = squares / total;
    }
  }
  return result;
}
