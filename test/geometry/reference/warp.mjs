import { referencePlanes } from '../../image/reference/gray.mjs';
import { pixelAt } from '../../image/reference/basics.mjs';
import { apply, inverse } from './projective.mjs';

/** A grey image between its pixels. */
export function bilinear(image, x, y, border = 'replicate') {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const row = (v) =>
    (left + 1 - x) * pixelAt(image, left, v, border) + (x - left) * pixelAt(image, left + 1, v, border);
  return (top + 1 - y) * row(top) + (y - top) * row(top + 1);
}

/** Plain bilinear warping. `onEdge` lists the pixels that rounding could put on either side of the outline. */
export function referenceWarp(source, matrix, { width, height }) {
  const [planes, back] = [referencePlanes(source), inverse(matrix)];
  const data = new Uint8ClampedArray(4 * width * height);
  const onEdge = [];
  for (let i = 0; i < width * height; i++) {
    const [u, v] = apply(back, i % width, Math.floor(i / width));
    const inset = 0.5 + Math.min(u, v, source.width - 1 - u, source.height - 1 - v);
    if (Math.abs(inset) < 1e-3) onEdge.push(i);
    if (inset > 0) data.set([...planes.map((plane) => bilinear(plane, u, v)), 255], 4 * i);
  }
  return { data, width, height, onEdge };
}
