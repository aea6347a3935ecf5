// The kernels that `align` alone uses, each beside a plain version.
import { describe, expect, test } from 'vitest';
import { compareInk, pairStars, sortedGreys } from '../../ts/ops/align/wasm';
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

  test.each([
    [0.8, 20],
    [1.4, 20],
    [2.5, 0],
  ])('of stars that are turned and zoomed by %d, it pairs %d', (zoom, count) => {
    const random = seededRandom(3);
    const skyOf = (length) => Array.from({ length }, () => [900 * random(), 900 * random()].map(Math.round));
    const moved = ([x, y]) => [2500 - zoom * y, 100 + zoom * x].map(Math.round);
    const cornersOf = (stars) => new Uint16Array(stars.flatMap((star) => [...star, 0, 0]));
    const shared = skyOf(20);
    // Each picture has stars of its own, and one star is found twice.
    const own = [...shared, [shared[0][0] + 1, shared[0][1]], ...skyOf(5)];
    const shown = [...skyOf(5), ...shared.toReversed()].map(moved);
    const pairs = pairStars(heap, cornersOf(own), cornersOf(shown), 4).map((pair) => [...pair]);
    if (count > 0) expect(pairs).toEqual(shared.map((star) => [...star, ...moved(star)]));
    else expect(pairs.length).toBeLessThan(6);
    expect(pairStars(heap, cornersOf(own), cornersOf([]), 4)).toEqual([]);
  });

  test.each([0.5, 1])('compares ink, where the paper nearby has %d of the light', (light) => {
    const lists = [1, 0.7, light].map((scale, i) =>
      Array.from(noiseImage(16, 16, 1 + i).data, (grey) => Math.round(scale * grey)),
    );
    const samples = lists.map((list) => copyInSamples(heap, { width: 16, height: 16 }, list));
    expectClose(compareInk(heap, ...samples, 1.4), referenceInk(...lists, 1.4), 1e-12);
  });
});
