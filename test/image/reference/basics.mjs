// The references in this folder are slow and obvious on purpose, and share no code with the library.

export function roundHalfEven(value) {
  const below = Math.floor(value);
  if (value - below !== 0.5) return Math.round(value);
  return below % 2 === 0 ? below : below + 1;
}

export function makeImage(width, height, valueAt) {
  const data = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) data[y * width + x] = valueAt(x, y);
  return { data, width, height };
}

export function cropImage(image, { x, y, width, height }) {
  return makeImage(width, height, (u, v) => image.data[(y + v) * image.width + x + u]);
}

function reflect(index, length) {
  if (length === 1) return 0;
  while (index < 0 || index >= length) index = index < 0 ? -index : 2 * (length - 1) - index;
  return index;
}

/** A pixel of a grey image, or what the border puts outside it. */
export function pixelAt({ data, width, height }, x, y, border = 'reflect', borderValue = 0) {
  if (x >= 0 && y >= 0 && x < width && y < height) return data[y * width + x];
  if (border === 'constant') return borderValue;
  const inside = border === 'reflect' ? reflect : (index, length) => Math.min(Math.max(index, 0), length - 1);
  return data[inside(y, height) * width + inside(x, width)];
}
