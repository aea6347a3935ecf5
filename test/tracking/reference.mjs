// Plain versions of the kernels that the image trackers use.
import { referenceMoments } from '../image/reference/samples.mjs';
import { listOf } from '../support/samples.mjs';

const CORRECTIONS = [0, 3, 8, 16, 28, 45, 68, 96, 128, -96, -68, -45, -28, -16, -8, -3];

/** The codes of a stored image, and the pixels that they give. */
export function referenceDpcm({ data, width }) {
  const [codes, pixels] = [new Uint8Array(Math.ceil(data.length / 2)), new Uint8Array(data.length)];
  data.forEach((grey, at) => {
    const [left, above, corner] = [1, width, width + 1].map((back) => pixels[at - back] ?? 0);
    const [, prediction] = [left, above, left + above - corner].sort((a, b) => a - b);
    const choices = CORRECTIONS.map((correction) => (prediction + correction) & 255);
    const errors = choices.map((choice) => Math.abs(choice - grey));
    const code = errors.indexOf(Math.min(...errors));
    codes[at >> 1] += at % 2 ? 16 * code : code;
    pixels[at] = choices[code];
  });
  return { codes, pixels };
}

function blurred(values, from, to, sigma) {
  const weightOf = (at, i, side) => {
    const offset = at - (((i + 0.5) * from[side]) / to[side] - 0.5);
    return offset >= -3 * sigma && offset < 3 * sigma ? Math.exp(-((offset / sigma) ** 2) / 2) : 0;
  };
  return listOf(to, (column, row) => {
    const weights = listOf(from, (x, y) => weightOf(x, column, 'width') * weightOf(y, row, 'height'));
    return referenceMoments(values.map((value, i) => [value, 0, weights[i]])).meanA;
  });
}

export function referenceBlurredTemplate(image, size, [first, ...others]) {
  const sharpest = [1, 2].map((power) =>
    blurred(
      Array.from(image.data, (grey) => grey ** power),
      image,
      size,
      first,
    ),
  );
  const planes = [
    ...sharpest,
    ...others.flatMap((sigma) => sharpest.map((plane) => blurred(plane, size, size, sigma))),
  ];
  return sharpest[0].flatMap((_, i) => planes.map((plane) => plane[i]));
}
