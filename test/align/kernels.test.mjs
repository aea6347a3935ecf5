// The kernels that `align` alone uses, each beside a plain version.
import { describe, expect, test } from 'vitest';
import { compareInk, sortedGreys, supportAmong } from '../../ts/ops/align/wasm';
import { seededRandom } from '../conformance/inputs.mjs';
import { bilinear } from '../image/reference/samples.mjs';
import { BUILDS, heapOf } from '../support/heaps.js';
import { copyInSamples, copyInStrided, expectClose, listOf, noiseImage } from '../support/samples.mjs';

function referenceGreys(image, count, cells) {
  const [width, height] = [(image.width - 1) / cells, (image.height - 1) / cells];
  const sample = (x, y, i) => bilinear(image, (x + ((i * 0.618034) % 1)) * width, (y + i / count) * height);
  return listOf({ width: cells, height: cells }, (x, y) => [
    ...new Uint8Array(count).map((_, i) => sample(x, y, i)).sort(),
  ]).flat();
}

function supports(other, { x, y, u, v, turn, zoom }) {
  const [across, down] = [other.x - x, other.y - y];
  const distance = Math.hypot(across, down);
  const [a, b] = [zoom * Math.cos(turn), zoom * Math.sin(turn)];
  const miss = Math.hypot(u + a * across - b * down - other.u, v + b * across + a * down - other.v);
  const isAlike = Math.cos(turn - other.turn) > 0.87 && Math.abs(Math.log(zoom / other.zoom)) < 0.4;
  return (
    distance >= 3 &&
    distance <= 100 / Math.min(1, zoom) &&
    isAlike &&
    miss ** 2 < 0.1 * (distance * zoom) ** 2 + 4
  );
}

function referenceInk(printed, found, nearby, gain) {
  const print = printed.map((grey) => 1 - grey / Math.max(...printed));
  const ink = found.map((grey) => 1 - grey / Math.max(...found, ...nearby));
  const weighted = (valueAt) => print.reduce((sum, value, i) => sum + value * valueAt(i), 0);
  const whole = weighted((i) => print[i]);
  return {
    darkest: Math.max(...print),
    gain: weighted((i) => ink[i]) / whole,
    lost: weighted((i) => Math.max(0, print[i] - (2 * ink[i]) / gain)) / whole,
  };
}

describe.each(BUILDS)('the %s build', (build) => {
  const heap = heapOf(build);

  test.each([
    [1, 1, 4, 1],
    [50, 37, 64, 3],
    [9, 120, 4096, 1],
  ])('sorts samples of %d×%d pixels', (width, height, count, cells) => {
    const image = noiseImage(width, height);
    const actual = sortedGreys(heap, copyInStrided(heap, image), count, cells);
    expectClose(actual, referenceGreys(image, count, cells), 1);
  });

  test('finds the supporters of each match', () => {
    const random = seededRandom(3);
    const matches = Array.from({ length: 203 }, () => {
      const [x, y, turn, zoom] = [300 * random(), 300 * random(), 1 + random(), 0.6 + 0.7 * random()];
      const [u, v] = [30 * random() - y, 30 * random() + x];
      return { x, y, u, v, turn, zoom, cos: Math.cos(turn), sin: Math.sin(turn) };
    });
    const expected = matches.map((match) => [...matches.keys()].filter((i) => supports(matches[i], match)));
    const { countOf, supportersOf } = supportAmong(heap, matches);
    expect(expected.flat().length).toBeGreaterThan(200);
    expect(matches.map((_, i) => [...supportersOf(i)])).toEqual(expected);
    expect(matches.map((_, i) => countOf(i))).toEqual(expected.map(({ length }) => length));
  });

  test.each([0.5, 1])('compares ink, where the paper nearby has %d of the light', (light) => {
    const lists = [1, 0.7, light].map((scale, i) =>
      Array.from(noiseImage(16, 16, 1 + i).data, (grey) => Math.round(scale * grey)),
    );
    const samples = lists.map((list) => copyInSamples(heap, { width: 16, height: 16 }, list));
    expectClose(compareInk(heap, ...samples, 1.4), referenceInk(...lists, 1.4), 1e-12);
  });
});
