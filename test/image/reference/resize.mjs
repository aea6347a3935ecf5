import { makeImage, pixelAt, roundHalfEven } from './basics.mjs';

function tap(target, sourceLength, targetLength) {
  const position = (1 / (targetLength / sourceLength)) * (target + 0.5) - 0.5;
  const index = Math.floor(position);
  if (index < 0) return [0, 0];
  if (index >= sourceLength - 1) return [sourceLength - 1, 0];
  return [index, roundHalfEven(256 * (position - index))];
}

export function referenceResize(image, { width, height }) {
  const columns = Array.from({ length: width }, (_, x) => tap(x, image.width, width));
  const rows = Array.from({ length: height }, (_, y) => tap(y, image.height, height));
  return makeImage(width, height, (x, y) => {
    const [left, across] = columns[x];
    const [top, down] = rows[y];
    const row = (at) => (256 - across) * pixelAt(image, left, at) + across * pixelAt(image, left + 1, at);
    return ((256 - down) * row(top) + down * row(top + 1) + 32768) >> 16;
  });
}
