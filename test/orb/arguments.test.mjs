import { describe, expect, test } from 'vitest';
import { makeSource } from '../conformance/inputs.mjs';
import { makeImage } from '../image/reference/basics.mjs';
import { useVision } from '../support/backends.mjs';
import { expectRefusal } from '../support/refusal.mjs';

const vision = useVision('wasm-simd');
const image = makeSource({ width: 120, height: 100 });
const point = { x: [50], y: [50] };
const one = { descriptors: new Uint8Array(32) };

describe('harris', () => {
  test.each([
    [undefined, {}, 'points must be a point list'],
    [[{ x: 1, y: 1 }, { x: 1 }], {}, 'points[1].y must be a finite number'],
    [{ x: 1, y: 1 }, {}, 'points.x must be an array'],
    [{ x: [1, 2], y: [1] }, {}, 'points.y.length must be 2'],
    [{ x: [1, NaN], y: [1, 2] }, {}, 'points.x[1]'],
    [{ x: [1], y: ['1'] }, {}, 'points.y[0]'],
    [{ x: [1e30], y: [1] }, {}, 'points.x[0]'],
    [{ ...point, found: [] }, {}, 'points.found.length'],
    [point, { scales: [1, 1] }, 'options.scales.length'],
    [point, { scales: [0] }, 'options.scales[0]'],
    [point, { blockSize: 46 }, 'options.blockSize'],
    [point, { k: NaN }, 'options.k'],
    [point, { patchSize: 0 }, 'options.patchSize'],
    [point, { variant: 'acl' }, 'options.variant'],
  ])('refuses %j with %j', (points, options, name) =>
    expectRefusal(vision.harris(image, points, options), name),
  );

  test('refuses an absurd length before it allocates', () =>
    expectRefusal(vision.harris(image, { x: { length: 1e10 }, y: [] }), 'points.x', 'too-large'));

  test('gives NaN for a skipped point, whatever it holds', async () => {
    const { score } = await vision.harris(image, { x: [NaN, 50, 50], y: [null, 50, 50], found: [0, 1, 0] });
    expect([...score]).toEqual([NaN, (await vision.harris(image, point)).score[0], NaN]);
  });

  test('takes no points', async () => {
    expect((await vision.harris(image, { x: [], y: [] })).score).toHaveLength(0);
  });
});

describe('orb', () => {
  test.each([
    [{ maxFeatures: 0 }, 'options.maxFeatures'],
    [{ levels: 1e6 }, 'options.levels'],
    [{ scaleFactor: 1.000001 }, 'options.scaleFactor'],
    [{ threshold: -1 }, 'options.threshold'],
    [{ spread: 1 }, 'options.spread'],
    [{ nfeatures: 10 }, 'nfeatures'],
  ])('refuses %j', (options, name) => expectRefusal(vision.orb(image, options), name));

  test('refuses a mask of another size', () =>
    expectRefusal(vision.orb(image, { mask: makeSource({ width: 120, height: 99 }) }), 'options.mask'));

  test('keeps what a mask colours, however darkly', async () => {
    const gray = makeImage(120, 100, (x) => (x < 60 ? 255 : 0));
    const data = new Uint8Array(3 * 120 * 100).map((_, i) => i % 3 === 2 && gray.data[(i - 2) / 3] > 0);
    const expected = await vision.orb(image, { mask: gray });
    expect(expected.count).toBeGreaterThan(20);
    expect(Math.max(...expected.x)).toBeLessThan(60);
    expect(await vision.orb(image, { mask: { data, width: 120, height: 100 } })).toEqual(expected);
  });
});

describe('match', () => {
  test.each([
    [null, {}, 'b must be the result of orb'],
    [point, {}, 'b must be the result of orb'],
    [{ descriptors: new Uint8Array(61) }, {}, 'b.descriptors.length'],
    [{ descriptors: new Float32Array(128) }, {}, 'b.descriptors must be'],
    [{ descriptors: 'AAAA' }, {}, 'b.descriptors must be'],
    [{ descriptors: Array(32).fill(256) }, {}, 'b.descriptors[0]'],
    [{ descriptors: [Array(64).fill(0)] }, {}, 'b.descriptors[0].length'],
    [{ ...one, count: 2 }, {}, 'b.count'],
    [one, { ratio: 1.5 }, 'options.ratio'],
    [one, { maxDistance: NaN }, 'options.maxDistance'],
    [one, { crossCheck: 'yes' }, 'options.crossCheck'],
  ])('refuses bad input %#', (b, options, name) => expectRefusal(vision.match(one, b, options), name));

  test('refuses more pairs than it could compare in seconds', () => {
    const many = { descriptors: new Uint8Array(32 * 50_001) };
    return expectRefusal(vision.match(many, many), '50001 × 50001', 'too-large');
  });

  test('refuses features whose descriptors were transferred away', () => {
    const gone = { count: 1, descriptors: new Uint8Array(32) };
    structuredClone(gone, { transfer: [gone.descriptors.buffer] });
    return expectRefusal(vision.match(gone, one), 'a.count');
  });

  test('takes descriptors as they come from storage or from Python', async () => {
    const features = await vision.orb(image);
    const expected = await vision.match(features, features);
    expect(expected.count).toBe(features.count);
    const flat = Array.from(features.descriptors);
    const rows = Array.from(features.x, (_, i) => flat.slice(32 * i, 32 * i + 32));
    for (const descriptors of [flat, rows, Buffer.from([0, ...flat]).subarray(1)]) {
      expect(await vision.match({ descriptors }, structuredClone(features))).toEqual(expected);
    }
  });

  test('has copied its descriptors when it returns', async () => {
    const reused = { descriptors: new Uint8Array(32).fill(1) };
    const calls = [vision.orb(image), vision.match(reused, one)];
    reused.descriptors.fill(255);
    expect([...(await Promise.all(calls))[1].distance]).toEqual([32]);
  });
});
