// Kernels on large images pause between row ranges, which changes no result.
import { createVision } from 'ocellus';
import { afterEach, expect, test, vi } from 'vitest';
import { assertSame } from '../conformance/compare.mjs';
import { seededRandom } from '../conformance/inputs.mjs';
import { grayPhoto, stored } from '../support/fixtures.mjs';

const vision = await createVision({ backend: 'wasm-simd' });
const large = await grayPhoto('street', { width: 3600, height: 2400 });
// Noise down the left edge puts corners in every row.
const random = seededRandom(1);
for (let y = 0; y < large.height; y++)
  for (let x = 0; x < 128; x++) large.data[y * large.width + x] = 256 * random();
const { face, people } = stored('models');
afterEach(() => vi.restoreAllMocks());

const CALLS = {
  gray: (options) => vision.gray(large, { maxSide: 500, ...options }),
  resize: (options) => vision.resize(large, { width: 3000, height: 2000, ...options }),
  equalize: (options) => vision.equalize(large, options),
  pyramid: (options) => vision.pyramid(large, options),
  fast: (options) => vision.fast(large, options),
  goodFeatures: (options) => vision.goodFeatures(large, options),
  measure: (options) => vision.measure(large, options),
  findContours: (options) => vision.findContours(large, options),
  connectedComponents: (options) => vision.connectedComponents(large, options),
  hog: (options) => vision.hog(large, options),
  'one level of a cascade': (options) => vision.detect(large, face, { maxSize: 24, ...options }),
  'a cascade with a tiny scaleFactor': (options) =>
    vision.detect(large, face, { scaleFactor: 1.005, ...options }),
  'one level of a HOG model': (options) => vision.detect(large, people, { maxSize: 130, ...options }),
};

test.each(Object.keys(CALLS))('%s gives the page several turns, and can be stopped in one', async (name) => {
  // With a clock that races, every pause ends a slice, and asks whether the call is still wanted.
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
  const controller = new AbortController();
  let turns = 0;
  vi.spyOn(controller.signal, 'aborted', 'get').mockImplementation(() => now > 1000 && ++turns > 3);
  await expect(CALLS[name]({ signal: controller.signal })).rejects.toMatchObject({ code: 'aborted' });
});

test('fast pauses while it chooses among many corners', async () => {
  const pauses = async (options) => {
    const clock = vi.spyOn(performance, 'now').mockClear();
    const { count } = await vision.fast(large, { threshold: 1, suppress: false, ...options });
    return { count, pauses: clock.mock.calls.length };
  };
  const all = await pauses({});
  for (const options of [{ maxCorners: 9 }, { maxCorners: 9, spread: true }, { mask: large }])
    expect((await pauses(options)).pauses - all.pauses).toBeGreaterThan(all.count / 2 ** 18);
});

test('no seam shows between row ranges', async () => {
  // A narrow column of the image is done in one range, and its left half is far from its cut edge.
  const region = { x: 0, y: 0, width: 128, height: large.height };
  const leftOf = ({ data, width }, columns) => data.filter((_, i) => i % width < columns);
  const [whole, column] = await Promise.all(
    [{}, { region }].map((options) => vision.pyramid(large, options)),
  );
  for (const level of [0, 1, 2]) assertSame(leftOf(whole[level], 16), leftOf(column[level], 16));

  const corners = async (options) => {
    const { x, y, score } = await vision.fast(large, options);
    return [x, y, score].map((values) => values.filter((_, i) => x[i] < 64));
  };
  const expected = await corners({ region });
  expect(expected[0].length).toBeGreaterThan(large.height);
  assertSame(await corners(), expected);
});

test('equalize uses one histogram for all ranges', async () => {
  // The top half is dark and the bottom half bright, and each has two levels.
  const data = large.data.map((_, i) => (2 * i < large.data.length ? 10 : 200) + (i & 1));
  const result = await vision.equalize({ ...large, data });
  expect([...result.data.subarray(0, 2), ...result.data.subarray(-2)]).toEqual([0, 85, 170, 255]);
});
