import { describe, expect, test } from 'vitest';
import { supportAmong } from '../../ts/ops/registration/search/wasm';
import { seededRandom } from '../conformance/inputs.mjs';
import { BUILDS, heapOf } from '../support/heaps.js';

function supports(other, { x, y, u, v, a, b }, { maxDifference, maxMiss, tolerance, reach }) {
  const [across, down, zoom] = [other.x - x, other.y - y, Math.hypot(a, b)];
  const apart = Math.hypot(other.u - u, other.v - v);
  return (
    Math.hypot(other.a - a, other.b - b) <= maxDifference * Math.min(zoom, Math.hypot(other.a, other.b)) &&
    Math.hypot(u + a * across - b * down - other.u, v + b * across + a * down - other.v) < maxMiss * apart &&
    apart > tolerance &&
    Math.hypot(across, down) * Math.min(1, zoom) <= reach
  );
}

describe.each(BUILDS)('the %s build', (build) => {
  const heap = heapOf(build);

  test.each([100, Infinity])('finds the supporters of each match, within a reach of %d', (reach) => {
    const random = seededRandom(3);
    const matches = Array.from({ length: 203 }, () => {
      const [x, y, turn, zoom] = [300 * random(), 300 * random(), 1 + random(), 0.6 + 0.7 * random()];
      const [u, v] = [30 * random() - y, 30 * random() + x];
      return { x, y, u, v, a: zoom * Math.cos(turn), b: zoom * Math.sin(turn) };
    });
    const rule = { maxDifference: 0.55, maxMiss: 0.35, tolerance: 20, reach };
    const expected = matches.map((seed) =>
      [...matches.keys()].filter((i) => supports(matches[i], seed, rule)),
    );
    const { counts, supportersOf } = supportAmong(heap, matches, rule, 150);
    expect(expected.flat().length).toBeGreaterThan(200);
    expect(matches.map((_, i) => [...supportersOf(i)])).toEqual(expected);
    expect([...counts]).toEqual(expected.slice(0, 150).map(({ length }) => length));
  });
});
