// The three kinds of transform, and the exact fit of each to the fewest pairs that fix it.
import type { Matrix } from '../../../base/matrix';
import type { Pairs } from '../wasm';

export interface Model {
  /** How many pairs fix it. It has twice as many parameters. */
  size: number;
  /** For each matrix entry that may vary: its parameter, counted from 1, and negative for the opposite. */
  parameters: number[];
}

export const MODELS = {
  homography: { size: 4, parameters: [1, 2, 3, 4, 5, 6, 7, 8] },
  affine: { size: 3, parameters: [1, 2, 3, 4, 5, 6] },
  similarity: { size: 2, parameters: [1, -2, 3, 2, 1, 4] },
} satisfies Record<string, Model>;

/**
 * Writes to `m` the map through the first `size` pairs of `p`, which has room for four. Returns false when
 * three points lie on a line, or the horizon would part them.
 */
export function fitExactly(size: number, p: Pairs, m: Matrix): boolean {
  // A similarity is the affine map that also keeps the right angle at the first point.
  for (let i = 0; size === 2 && i < 4; i += 2) {
    p[8 + i] = p[i] + p[i + 1] - p[i + 5];
    p[9 + i] = p[i + 1] - p[i] + p[i + 4];
  }
  const [from, to] = [area(p, 0, 4, 8), area(p, 2, 6, 10)];
  if (!(Math.abs(from * to) > 0)) return false;

  // Each of the first three points goes to its partner, at a depth that makes the fourth go to its own.
  for (let i = 0; i < 9; i++) m[i] = 0;
  for (let i = 0; i < 12; i += 4) {
    const j = (i + 4) % 12;
    const k = (i + 8) % 12;
    const depth = size < 4 ? 1 : (area(p, 14, j + 2, k + 2) * from) / (area(p, 12, j, k) * to);
    if (!(depth > 0 && depth < Infinity)) return false;
    const a = ((p[j + 1] - p[k + 1]) * depth) / from;
    const b = ((p[k] - p[j]) * depth) / from;
    const c = -a * p[j] - b * p[j + 1];
    for (let row = 0; row < 3; row++) {
      const partner = row < 2 ? p[i + 2 + row] : 1;
      m[3 * row] += partner * a;
      m[3 * row + 1] += partner * b;
      m[3 * row + 2] += partner * c;
    }
  }
  if (size < 4) m.fill(0, 6)[8] = 1;
  return true;
}

/** Twice the signed area of the triangle of the points that start at these places. */
function area(p: Pairs, a: number, b: number, c: number): number {
  return (p[b] - p[a]) * (p[c + 1] - p[a + 1]) - (p[b + 1] - p[a + 1]) * (p[c] - p[a]);
}
