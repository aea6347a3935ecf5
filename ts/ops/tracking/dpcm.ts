// A grey image in four bits a pixel, by differential pulse-code modulation. Each pixel is predicted from three
// neighbours as in LOCO-I (Weinberger, Seroussi and Sapiro, "The LOCO-I Lossless Image Compression Algorithm", IEEE
// TIP 2000), and then corrected by one of sixteen amounts, modulo 256. Any bytes of the right number are an image.
import type { GrayImage } from '../../base/pixels';
import type { Size } from '../../base/rectangles';

// These are part of the stored format.
const CORRECTIONS = [0, 3, 8, 16, 28, 45, 68, 96, 128, -96, -68, -45, -28, -16, -8, -3];

/** The image that the codes give, when `codeAt` chooses each from its pixel's number and prediction. */
function reconstruct({ width, height }: Size, codeAt: (at: number, prediction: number) => number): GrayImage {
  const data = new Uint8Array(width * height);
  for (let at = 0, left = 0, corner = 0; at < data.length; at++) {
    const above = at < width ? 0 : data[at - width];
    const prediction = Math.min(
      Math.max(left + above - corner, Math.min(left, above)),
      Math.max(left, above),
    );
    left = data[at] = (prediction + CORRECTIONS[codeAt(at, prediction)]) & 255;
    corner = above;
  }
  return { data, width, height };
}

/** `codes` has room for half as many bytes as there are pixels, and is zero. */
export function compress(image: GrayImage, codes: Uint8Array): void {
  // The best code for each prediction and grey level, once it has been needed.
  const known = new Int8Array(256 * 256).fill(-1);
  reconstruct(image, (at, prediction) => {
    const pair = 256 * prediction + image.data[at];
    if (known[pair] < 0) known[pair] = bestCode(prediction, image.data[at]);
    codes[at >> 1] |= known[pair] << (4 * (at & 1));
    return known[pair];
  });
}

function bestCode(prediction: number, level: number): number {
  const errorOf = (code: number): number => Math.abs(((prediction + CORRECTIONS[code]) & 255) - level);
  let best = 0;
  for (let code = 1; code < CORRECTIONS.length; code++) if (errorOf(code) < errorOf(best)) best = code;
  return best;
}

export function expand(codes: Uint8Array, size: Size): GrayImage {
  return reconstruct(size, (at) => (codes[at >> 1] >> (4 * (at & 1))) & 15);
}
