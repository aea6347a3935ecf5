import { describe, expect, test } from 'vitest';
import { acceptAll, makeCascade } from './random-cascades.mjs';
import { makeSource } from '../conformance/inputs.mjs';
import { useVision, WASM_BACKENDS } from '../support/backends.mjs';
import { expectRefusal } from '../support/refusal.mjs';

const source = makeSource({ width: 64, height: 48 });
const cascade = makeCascade({ width: 12, height: 12, tilted: false, seed: 3 });

describe('detect refuses', () => {
  const vision = useVision('wasm-simd');

  test.each([[undefined], [null], ['face'], [{}], [[]], [{ default: cascade }]])('the model %j', (model) =>
    expectRefusal(vision.detect(source, model), 'model must be', 'invalid-model'),
  );

  test('a cascade that was altered by hand, until it is mended', async () => {
    const altered = { ...cascade, width: 3 };
    await expectRefusal(vision.detect(source, altered), 'outside the window', 'invalid-model');
    altered.width = 12;
    expect(await vision.detect(source, altered)).toEqual(await vision.detect(source, cascade));
  });

  test.each([
    ['scaleFactor', 1],
    ['scaleFactor', NaN],
    ['scaleFactor', '1.1'],
    ['scaleFactor', 1.000001],
    ['scaleFactor', 1 + Number.EPSILON],
    ['minNeighbors', -1],
    ['minNeighbors', 1.5],
    ['minSize', -1],
    ['minSize', [1, 2, 3]],
    ['minSize', { width: 20, height: 20 }],
    ['maxSize', NaN],
    ['maxSide', 0],
    ['region', { x: 64, y: 0, width: 10, height: 10 }],
    ['threshold', 0],
    ['stride', 8],
    ['padding', 0],
    ['minNeighbours', 3],
  ])('%s of %j with a cascade', (name, value) =>
    expectRefusal(vision.detect(source, cascade, { [name]: value }), name),
  );

  test('a scale factor that would take for ever to reach minSize', () =>
    expectRefusal(vision.detect(source, cascade, { scaleFactor: 1 + 1e-12, minSize: 40 }), 'scaleFactor'));

  test('a maxSize under minSize', () =>
    expectRefusal(vision.detect(source, cascade, { minSize: 30, maxSize: [40, 20] }), 'options.maxSize'));

  test('a model that accepts millions of windows, and works afterwards', async () => {
    const large = { data: new Uint8Array(2000 * 1500), width: 2000, height: 1500 };
    await expectRefusal(vision.detect(large, acceptAll(3)), 'maxSide', 'too-large');
    expect(await vision.detect(source, acceptAll(64, 48), { minNeighbors: 0 })).toHaveLength(1);
  });
});

describe.each(WASM_BACKENDS)('detect on %s', (backend) => {
  const vision = useVision(backend);

  test('copies a model at its first use', async () => {
    const model = structuredClone(cascade);
    const pending = vision.detect(source, model, { minNeighbors: 0 });
    model.features.fill(1e6);
    const found = await pending;
    expect(found.length).toBeGreaterThan(0);
    expect(await vision.detect(source, model, { minNeighbors: 0 })).toEqual(found);
  });

  test('counts only the scales that it scans towards the limit', async () => {
    const options = { scaleFactor: 1.001, minNeighbors: 0 };
    await expectRefusal(vision.detect(source, acceptAll(12), options), '1000 scales');
    expect(await vision.detect(source, acceptAll(12), { ...options, minSize: 46 })).not.toEqual([]);
  });

  test('finds nothing in a source that is smaller than the window', async () => {
    for (const [width, height] of [
      [1, 1],
      [11, 200],
      [200, 11],
    ]) {
      expect(await vision.detect(makeSource({ width, height }), acceptAll(12))).toEqual([]);
    }
  });

  test('groups over 100,000 windows', async () => {
    const [image, model] = [makeSource({ width: 320, height: 240 }), acceptAll(12)];
    const windows = await vision.detect(image, model, { minNeighbors: 0 });
    expect(windows.length).toBeGreaterThan(100_000);
    // Every window is similar to the next one along and to one of the next scale.
    expect(await vision.detect(image, model)).toMatchObject([{ neighbors: windows.length }]);
  });
});
