// Starting, overlapping, cancelling and disposing.
import { createVision, probe, VisionError } from 'ocellus';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { assertSame } from '../conformance/compare.mjs';
import { makeSource } from '../conformance/inputs.mjs';
import { referenceFast } from '../fast/reference.mjs';
import { EVERY_OPERATION, ready, results, WITH_SOURCE } from '../support/every-operation.mjs';
import { models } from '../support/models.mjs';

const scene = (seed) => makeSource({ width: 96, height: 136, content: 'patches', seed });
const codeOf = (promise) =>
  promise.then(
    () => 'none',
    (error) => (error instanceof VisionError ? error.code : error),
  );

afterEach(() => vi.restoreAllMocks());

describe('start-up', () => {
  test('Node has SIMD and no WebGL2', async () => {
    expect(await probe()).toMatchObject({ wasm: 'works', simd: 'works', webgl2: 'missing' });
    await expect(createVision({ backend: 'webgl2' })).rejects.toMatchObject({ code: 'unsupported' });
  });

  test('two instances start at once, and one outlives the other', async () => {
    const [first, second] = await Promise.all([createVision(), createVision()]);
    await first.dispose();
    assertSame(await second.fast(scene(1)), referenceFast(scene(1)));
  });

  test('a failed start can be retried', async () => {
    vi.spyOn(WebAssembly, 'instantiate').mockRejectedValueOnce(new RangeError('Out of memory'));
    expect(await codeOf(createVision())).toBe('out-of-memory');
    const vision = await createVision();
    await vision.gray(scene(1));
    expect((await vision.stats()).lastBackend).toBe('wasm-simd');
  });

  test('the heap is small and not shared', async () => {
    const instantiate = vi.spyOn(WebAssembly, 'instantiate');
    await createVision();
    const { buffer } = (await instantiate.mock.results[0].value).exports.memory;
    expect(buffer).toBeInstanceOf(ArrayBuffer);
    expect(buffer.byteLength).toBeLessThan(2 ** 20);
  });
});

describe('overlapping calls', () => {
  test('each get their own answer, though they share one buffer', async () => {
    const vision = await createVision();
    const shared = scene(0);
    const names = Object.keys(WITH_SOURCE);
    const calls = await Promise.all(names.map((name) => ready(name, vision, models)));
    const pending = calls.map((call, i) => {
      shared.data.set(scene(i).data);
      return call(shared);
    });
    shared.data.fill(0);
    for (const [i, result] of (await Promise.all(pending)).entries()) {
      assertSame(result, await WITH_SOURCE[names[i]](vision, scene(i), models), 0, names[i]);
    }
  });

  test('keep the options and the mask that they were given', async () => {
    const vision = await createVision();
    const given = () => ({
      mask: makeSource({ ...scene(1), content: 'saturated' }),
      region: { x: 4, y: 4, width: 60, height: 90 },
    });
    const options = given();
    const pending = [vision.fast(scene(1), options), vision.fast(scene(1), options)];
    options.mask.data.fill(0);
    options.region.x = 50;
    for (const corners of await Promise.all(pending)) assertSame(corners, referenceFast(scene(1), given()));
  });

  test('leave their source as it was', async () => {
    const source = scene(1);
    await results(await createVision(), source, models);
    assertSame(source, scene(1));
  });

  test('are refused as busy once 256 MB wait, and accepted again afterwards', async () => {
    const vision = await createVision();
    const frame = { data: new Uint8Array(2 ** 24), width: 4096, height: 4096 };
    const codes = await Promise.all(Array.from({ length: 20 }, () => codeOf(vision.fast(frame))));
    // One runs, and sixteen of 16 MB wait.
    expect(codes).toEqual([...Array(17).fill('none'), ...Array(3).fill('busy')]);
    expect(await codeOf(vision.fast(frame))).toBe('none');
  });

  test('count only their regions against that', async () => {
    const vision = await createVision();
    const frame = { data: new Uint8Array(2 ** 24), width: 4096, height: 4096 };
    const region = { x: 100, y: 100, width: 64, height: 64 };
    const codes = await Promise.all(
      Array.from({ length: 100 }, () => codeOf(vision.gray(frame, { region }))),
    );
    expect(new Set(codes)).toEqual(new Set(['none']));
  });

  test('without pixels cannot pile up for ever either', async () => {
    const vision = await createVision();
    const codes = Array.from({ length: 20_000 }, () => codeOf(EVERY_OPERATION.match(vision)));
    expect(await codes.at(-1)).toBe('busy');
    await vision.dispose();
  });
});

describe.each(Object.keys(EVERY_OPERATION))('%s', (name) => {
  test('is cancelled by its signal while it waits', async () => {
    // With the clock standing still, no call is long enough to be stopped while it runs.
    vi.spyOn(performance, 'now').mockReturnValue(0);
    const call = await ready(name, await createVision(), models);
    expect(await codeOf(call(scene(1), { signal: AbortSignal.abort() }))).toBe('aborted');

    const controller = new AbortController();
    const { signal } = controller;
    const pending = [{ signal }, { signal }, {}].map((options) => codeOf(call(scene(1), options)));
    controller.abort();
    expect(await Promise.all(pending)).toEqual(['none', 'aborted', 'none']);
  });

  test('is rejected by dispose, whether pending or later', async () => {
    const vision = await createVision();
    const call = await ready(name, vision, models);
    const pending = [0, 1].map(() => codeOf(call(scene(1))));
    await vision.dispose();
    await vision.dispose();
    pending.push(codeOf(call(scene(1))), codeOf(vision.stats()));
    expect(await Promise.all(pending)).toEqual(Array(4).fill('disposed'));
  });
});
