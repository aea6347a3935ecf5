// Seeded inputs for the conformance cases.
import fc from 'fast-check';

const SEED = 20261231;

/** Inside any source of 60×60 or more. */
export const SAMPLE_POINTS = { x: [30, 41.5, 33, 52], y: [30, 28, 47.25, 44] };

/** Numbers from 0 up to 1 (mulberry32). */
export function seededRandom(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

const PAINTERS = {
  noise: (random) => () => 256 * random(),
  black: () => () => 0,
  white: () => () => 255,
  flat(random) {
    const level = 256 * random();
    return () => level;
  },
  saturated: (random) => () => (random() < 0.5 ? 0 : 255),
  // Few, close levels: ties, and differences of exactly the threshold.
  faint: (random) => () => 126 + 4 * random(),
  patches(random) {
    const levels = Array.from({ length: 97 }, () => 240 * random());
    return (x, y) => levels[(13 * Math.floor(x / 6) + 31 * Math.floor(y / 5)) % 97] + 16 * random();
  },
};

/** A raw source. Padding is filled with noise, and the last row has none. */
export function makeSource({
  width,
  height,
  content = 'noise',
  channels = 1,
  padding = 0,
  opaque = true,
  seed = 1,
}) {
  const random = seededRandom(seed);
  const paint = PAINTERS[content](random);
  const stride = width * channels + padding;
  // It starts at an odd offset of its buffer, as a part of a larger image may.
  const data = new Uint8Array(stride * height - padding + 1).subarray(1);
  for (let i = 0; i < data.length; i++) {
    const column = i % stride;
    if (column >= width * channels) data[i] = 256 * random();
    else if (channels === 4 && column % 4 === 3) data[i] = opaque || random() < 0.9 ? 255 : 300 * random();
    else data[i] = paint(Math.floor(column / channels), Math.floor(i / stride));
  }
  return padding > 0 ? { data, width, height, channels, stride } : { data, width, height };
}

/** The same in grey, with no padding. */
export const makeGray = (recipe) => makeSource({ ...recipe, channels: 1, padding: 0 });

/** Opaque RGBA. By default it is large enough for every detector's window. */
export function scene(width = 96, height = 136, seed = 1) {
  return makeSource({ width, height, channels: 4, content: 'patches', seed });
}

/** Any whole number from `min` to `max`. */
export const between = (min, max) => fc.integer({ min, max });

/** An object with any of these fields, or none. */
export const someOf = (fields) => fc.record(fields, { requiredKeys: [] });

/** Arguments for `makeSource`. A side is a number or `[min, max]`. */
export function sourceRecipes(width = [1, 70], height = [1, 40]) {
  const side = (range) => (Array.isArray(range) ? between(...range) : fc.constant(range));
  return fc.record({
    width: side(width),
    height: side(height),
    content: fc.constantFrom('noise', 'noise', 'patches', ...Object.keys(PAINTERS)),
    channels: fc.constantFrom(1, 3, 4),
    padding: fc.constantFrom(0, 0, 1, 7, 16),
    opaque: fc.boolean(),
    seed: fc.nat(),
  });
}

/** `region` and `maxSide` for a source of at least 40×40, either of which may be absent. */
export const viewOptions = someOf({
  region: fc.record({
    x: between(-8, 60).map((n) => n / 4),
    y: between(-8, 60).map((n) => n / 4),
    width: between(12, 600).map((n) => n / 4),
    height: between(12, 600).map((n) => n / 4),
  }),
  maxSide: between(1, 90),
});

/** Checks `runs` seeded cases. A failure names the seed, the smallest failing case and its fault. */
export function forAll(arbitraries, check, runs, seed = SEED) {
  const settings = { seed, numRuns: runs, unbiased: true, includeErrorInReport: true };
  return fc.assert(fc.asyncProperty(...arbitraries, check), settings);
}

/** Every width from 1 to 70, which crosses each vector length several times. */
export async function forEveryWidth(arbitraries, check, runsPerWidth = 4) {
  for (let width = 1; width <= 70; width++) {
    await forAll([sourceRecipes(width), ...arbitraries], check, runsPerWidth, SEED + width);
  }
}
