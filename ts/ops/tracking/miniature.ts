// A target as a camera records it from afar, with the derivatives that fit it to a frame.
//
// A lens blurs light, but a pixel stores about the root of it. So fine dark lines fade and fine light ones swell, which
// moves edges by tenths of a pixel. Blurring the squares of the grey levels, beside the levels themselves, predicts that.
import { compose, scaling, type Matrix } from '../../base/matrix';
import { clamp } from '../../base/numbers';
import { finestWithin } from './layers';
import type { Target } from './target';

// From one sample to the next, in the frame's pixels.
const SPACING = 0.6;
// Black print still reflects some light. This is added to the grey levels before they are squared.
const FLARE = 10;
// The background tints what lies within this many standard deviations of the blur from the outline.
const RIM = 2;
// A larger target needs less to fix its tilt. These limits are divided by its side in the frame: the pixels of the
// layer that it is made from, and its spots.
const SOURCE_BY_SIDE = 24_000_000;
const SPOTS_BY_SIDE = 190_000;

/** The grey level, its two first and three second derivatives, a wider Laplacian, and what the root adds. */
export const CHANNELS = 8;

export interface Miniature {
  /** It is made for a frame where the target covers this many pixels, under a blur of this standard deviation. */
  area: number;
  blur: number;
  width: number;
  height: number;
  samples: Float32Array;
  toSource: Matrix;
  /** The steepest samples, by number. */
  spots: number[];
}

export function miniatureOf({ layers }: Target, area: number, blur: number): Miniature {
  const side = Math.sqrt(area);
  const { image, toSource } = finestWithin(layers, SOURCE_BY_SIDE / side);
  const step = SPACING * Math.sqrt(image.data.length / area);
  const [width, height] = [image.width, image.height].map((length) => Math.ceil(length / step));
  const sigma = Math.max(0.5, (step * blur) / SPACING);
  const moments = new Float32Array(2 * image.data.length);
  for (let i = 0; i < image.data.length; i++)
    moments[2 * i + 1] = ((moments[2 * i] = image.data[i]) + FLARE) ** 2;
  const blurred = resampled(resampled(moments, image.width, width, sigma), image.height, height, sigma);
  const greyAt = (x: number, y: number): number =>
    blurred[2 * (clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1))];

  const samples = new Float32Array(CHANNELS * width * height);
  const slopes = new Uint8Array(width * height);
  const histogram = new Int32Array(256);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const grey = blurred[2 * at];
      const to = CHANNELS * at;
      samples[to] = grey;
      samples[to + 1] = (greyAt(x + 1, y) - greyAt(x - 1, y)) / 2;
      samples[to + 2] = (greyAt(x, y + 1) - greyAt(x, y - 1)) / 2;
      samples[to + 3] = greyAt(x + 2, y) + greyAt(x - 2, y) - 2 * grey;
      samples[to + 4] = greyAt(x, y + 2) + greyAt(x, y - 2) - 2 * grey;
      samples[to + 5] =
        greyAt(x + 2, y + 2) + greyAt(x - 2, y - 2) - greyAt(x + 2, y - 2) - greyAt(x - 2, y + 2);
      samples[to + 6] = greyAt(x + 4, y) + greyAt(x - 4, y) + greyAt(x, y + 4) + greyAt(x, y - 4) - 4 * grey;
      samples[to + 7] = Math.sqrt(blurred[2 * at + 1]) - FLARE - grey;
      if (SPACING * Math.min(x, y, width - 1 - x, height - 1 - y) < RIM * blur) continue;
      slopes[at] = Math.abs(samples[to + 1]) + Math.abs(samples[to + 2]);
      histogram[slopes[at]]++;
    }
  }
  let least = histogram.length;
  for (let count = 0; least > 1 && count * side < SPOTS_BY_SIDE;) count += histogram[--least];
  const spots: number[] = [];
  for (let at = 0; at < slopes.length; at++) if (slopes[at] >= least) spots.push(at);
  const [x, y] = [image.width / width, image.height / height];
  return {
    area,
    blur,
    width,
    height,
    samples,
    spots,
    toSource: compose(toSource, scaling(x, y, (x - 1) / 2, (y - 1) / 2)),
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
