import { makeImage, roundHalfEven } from './basics.mjs';

/** Red, green and blue of a raw source as displayed on white, as three grey images. */
export function referencePlanes({ data, width, height, channels, stride }) {
  channels ??= data.length / (width * height);
  stride ??= width * channels;
  return [0, 1, 2].map((channel) =>
    makeImage(width, height, (x, y) => {
      const first = y * stride + x * channels;
      if (channels === 1) return data[first];
      const alpha = channels === 4 ? data[first + 3] / 255 : 1;
      return Math.round(alpha * data[first + channel] + (1 - alpha) * 255);
    }),
  );
}

export function referenceGray(source) {
  const [red, green, blue] = referencePlanes(source);
  const data = red.data.map((r, i) => (9798 * r + 19235 * green.data[i] + 3735 * blue.data[i] + 16384) >> 15);
  return { data, width: source.width, height: source.height };
}

export function referenceEqualize(image) {
  const { data } = image;
  const atMost = Array(256).fill(0);
  for (const value of data) for (let level = value; level < 256; level++) atMost[level]++;
  const darkest = atMost.find((count) => count > 0);
  if (darkest === data.length) return image;
  const scale = Math.fround(255 / (data.length - darkest));
  return {
    ...image,
    data: data.map((value) => roundHalfEven(Math.fround((atMost[value] - darkest) * scale))),
  };
}
