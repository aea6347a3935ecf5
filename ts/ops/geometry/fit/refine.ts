// Least squares on the distance between each mapped point and its partner.
import type { Matrix } from '../../../base/matrix';
import type { Pairs } from '../wasm';
import type { Model } from './models';

/** Infinite behind the horizon. `at` is where the pair starts. */
export function squaredError(m: Matrix, pairs: Pairs, at: number): number {
  const x = pairs[at];
  const y = pairs[at + 1];
  const w = m[6] * x + m[7] * y + m[8];
  const dx = (m[0] * x + m[1] * y + m[2]) / w - pairs[at + 2];
  const dy = (m[3] * x + m[4] * y + m[5]) / w - pairs[at + 3];
  return w > 0 ? dx * dx + dy * dy : Infinity;
}

/**
 * One Gauss–Newton step on the pairs whose error is under `limit`. Their weights (Geman and McClure's) fall to
 * a quarter at half of it. Returns `m` itself when those pairs do not fix the model.
 */
export function refine({ size, parameters }: Model, m: Matrix, pairs: Pairs, limit: number): Matrix {
  const entries = normalEquations(m, pairs, limit ** 2);
  const count = 2 * size;
  const system = SYSTEM.fill(0);
  parameters.forEach((first, i) => {
    const row = 9 * (Math.abs(first) - 1);
    system[row + 8] += Math.sign(first) * entries[9 * i + 8];
    for (let j = 0; j < parameters.length; j++) {
      const entry = entries[9 * Math.min(i, j) + Math.max(i, j)];
      system[row + Math.abs(parameters[j]) - 1] += first * parameters[j] > 0 ? entry : -entry;
    }
  });

  // The system is positive definite, so elimination needs no pivoting.
  for (let i = 0; i < count; i++) {
    if (!(system[10 * i] > 1e-12 * entries[10 * i])) return m;
    for (let row = 0; row < count; row++) {
      const factor = system[9 * row + i] / system[10 * i];
      for (let j = i; j < 9 && row !== i; j++) system[9 * row + j] -= factor * system[9 * i + j];
    }
  }
  const refined = m.slice();
  parameters.forEach((parameter, entry) => {
    const i = Math.abs(parameter) - 1;
    refined[entry] += (Math.sign(parameter) * system[9 * i + 8]) / system[10 * i];
  });
  return refined;
}

const SYSTEM = /* @__PURE__ */ new Float64Array(72);

/** Eight rows of nine for the first eight entries of `m`: the upper triangle of JᵀJ, and then Jᵀr. */
function normalEquations(m: Matrix, pairs: Pairs, squaredLimit: number): Float64Array {
  const sums = SUMS.fill(0);
  const fade = 4 / squaredLimit;
  for (let at = 0; at < pairs.length; at += 4) {
    const z = 1 / (m[6] * pairs[at] + m[7] * pairs[at + 1] + m[8]);
    const x = pairs[at] * z;
    const y = pairs[at + 1] * z;
    const u = m[0] * x + m[1] * y + m[2] * z;
    const v = m[3] * x + m[4] * y + m[5] * z;
    const du = pairs[at + 2] - u;
    const dv = pairs[at + 3] - v;
    const error = du * du + dv * dv;
    if (!(error < squaredLimit && z > 0)) continue;

    // The rows of J are (x y z 0 0 0 -ux -uy) and (0 0 0 x y z -vx -vy).
    const weight = 1 / ((1 + error * fade) * (1 + error * fade));
    const wx = weight * x;
    const wy = weight * y;
    const wz = weight * z;
    const radius = u * u + v * v;
    const outward = u * du + v * dv;
    sums[0] += wx * x;
    sums[1] += wx * y;
    sums[2] += wx * z;
    sums[10] += wy * y;
    sums[11] += wy * z;
    sums[20] += wz * z;
    for (let row = 0; row < 54; row += 27) {
      const mapped = row === 0 ? u : v;
      const miss = row === 0 ? du : dv;
      sums[row + 6] -= mapped * wx * x;
      sums[row + 7] -= mapped * wx * y;
      sums[row + 8] += miss * wx;
      sums[row + 16] -= mapped * wy * y;
      sums[row + 17] += miss * wy;
      sums[row + 24] -= mapped * wz * x;
      sums[row + 25] -= mapped * wz * y;
      sums[row + 26] += miss * wz;
    }
    sums[60] += radius * wx * x;
    sums[61] += radius * wx * y;
    sums[62] -= outward * wx;
    sums[70] += radius * wy * y;
    sums[71] -= outward * wy;
  }
  for (const repeated of [0, 1, 2, 10, 11, 20]) sums[30 + repeated] = sums[repeated];
  sums[15] = sums[7];
  sums[42] = sums[34];
  return sums;
}

const SUMS = /* @__PURE__ */ new Float64Array(72);
