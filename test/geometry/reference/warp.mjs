import { bilinear } from '../../image/reference/samples.mjs';
import { apply, inverse } from './projective.mjs';

/** Red, green and blue, each multiplied by alpha, and then alpha, as four images of unrounded numbers. */
function premultipliedPlanes({ data, width, height, channels, stride }) {
  channels ??= data.length / (width * height);
  stride ??= width * channels;
  return [0, 1, 2, 3].map((channel) => ({
    width,
    height,
    data: Array.from({ length: width * height }, (_, i) => {
      const first = Math.floor(i / width) * stride + (i % width) * channels;
      const alpha = channels === 4 ? data[first + 3] : 255;
      return channel === 3 ? alpha : (data[first + (channels === 1 ? 0 : channel)] * alpha) / 255;
    }),
  }));
}

/** What an RGBA image shows. The colour of a nearly transparent pixel hardly matters. */
export function premultiplied({ data, width, height }) {
  return { data: data.map((value, i) => (i % 4 === 3 ? value : (value * data[i | 3]) / 255)), width, height };
}

/** Plain bilinear warping. `onEdge` lists the pixels that rounding could put on either side of the outline. */
export function referenceWarp(source, matrix, { width, height }) {
  const [planes, back] = [premultipliedPlanes(source), inverse(matrix)];
  const data = new Uint8ClampedArray(4 * width * height);
  const onEdge = [];
  for (let i = 0; i < width * height; i++) {
    const [u, v] = apply(back, i % width, Math.floor(i / width));
    const inset = 0.5 + Math.min(u, v, source.width - 1 - u, source.height - 1 - v);
    if (Math.abs(inset) < 1e-3) onEdge.push(i);
    if (!(inset > 0)) continue;
    const [red, green, blue, alpha] = planes.map((plane) => bilinear(plane, u, v));
    if (alpha >= 0.5) data.set([...[red, green, blue].map((value) => (255 * value) / alpha), alpha], 4 * i);
  }
  return { data, width, height, onEdge };
}
