// How filters are run: chains, sharing, memory, pauses, and every call and instance that takes them.
import { createVision } from 'ocellus';
import * as detectEntry from 'ocellus/detect';
import { blend, combine, crop, gaussianBlur, gray, invert, resize, threshold } from 'ocellus/image';
import { createWorkerVision } from 'ocellus/worker';
import { afterAll, describe, expect, test } from 'vitest';
import { assertSame } from '../../conformance/compare.mjs';
import { makeSource } from '../../conformance/inputs.mjs';
import { useBrowser } from '../../support/backends.mjs';
import { WITH_SOURCE } from '../../support/every-operation.mjs';
import { models } from '../../support/models.mjs';
import { expectRefusal, expectThrown } from '../../support/refusal.mjs';

const scene = (seed = 1, channels = 4) =>
  makeSource({ width: 96, height: 136, channels, content: 'patches', seed });
const repeated = (count, source, step) =>
  Array.from({ length: count }).reduce((chain) => step(chain), source);

describe.each([
  ['on this thread', createVision],
  ['in a worker', createWorkerVision],
])('%s', async (_, create) => {
  const vision = await create();
  afterAll(() => vision.dispose());

  test.each(Object.keys(WITH_SOURCE))('%s gives for a filter what it gives for its pixels', async (name) => {
    for (const channels of [4, 1]) {
      const filter = invert(scene(1, channels));
      const pixels = await vision[channels === 1 ? 'gray' : 'read'](filter);
      assertSame(
        await WITH_SOURCE[name](vision, filter, models),
        await WITH_SOURCE[name](vision, pixels, models),
      );
    }
  });

  test('a filter serves as a mask, and shares its steps with the source', async () => {
    const blurred = gaussianBlur(gray(scene()), { size: 3 });
    const mask = threshold(blurred);
    const [image, kept] = [await vision.gray(blurred), await vision.gray(mask)];
    const expected = await vision.fast(image, { mask: kept });
    expect(expected.count).toBeGreaterThan(0);
    expect(expected.count).toBeLessThan((await vision.fast(image)).count);
    assertSame(await vision.fast(blurred, { mask }), expected);
    assertSame(await vision.fast(image, { mask }), expected);
    assertSame(await vision.fast(blurred, { mask: kept }), expected);
  });

  test('region and maxSide apply to the result, in its own pixels', async () => {
    const part = crop(scene(), { x: 10, y: 20, width: 70, height: 90 });
    const view = { region: { x: 5, y: 7, width: 50, height: 60 }, maxSide: 23 };
    for (const call of ['read', 'gray', 'equalize'])
      assertSame(await vision[call](part, view), await vision[call](await vision.read(part), view));
  });

  test('one filter serves for every frame, and each call sees the pixels of its own moment', async () => {
    const frame = scene(1, 1);
    const filter = invert(frame);
    const pending = [1, 2, 3].map((seed) => (frame.data.set(scene(seed, 1).data), vision.gray(filter)));
    frame.data.fill(0);
    for (const [i, result] of (await Promise.all(pending)).entries())
      expect([...result.data]).toEqual([...scene(i + 1, 1).data].map((level) => 255 - level));
  });

  test('a filter that is used twice runs once: 2^200 paths take 200 steps', async () => {
    const doubled = repeated(200, scene(), (chain) => combine(chain, chain, 'max'));
    assertSame(await vision.read(doubled), await vision.read(scene()));
  });

  test('a chain may be deeper than the stack', async () => {
    const source = makeSource({ width: 8, height: 8 });
    assertSame(await vision.gray(repeated(30_000, source, invert)), await vision.gray(source));
  });

  test('sources of two sizes get an error that gives both', () =>
    expectRefusal(vision.gray(blend(scene(), resize(scene(), { width: 9, height: 7 }), 0.5)), /96×136.*9×7/));

  test('a bad source is named by the filter that takes it', () =>
    expectRefusal(vision.gray(gray(invert({ width: 3 }))), "invert's source must be", 'invalid-source'));

  test('a crop outside its source is refused', () =>
    expectRefusal(vision.gray(crop(scene(), { x: 96, y: 0, width: 5, height: 5 })), /crop's rect.*96×136/));

  test('a long chain honours its signal, and the instance goes on', async () => {
    const controller = new AbortController();
    const endless = repeated(20_000, makeSource({ width: 1000, height: 1000 }), gaussianBlur);
    const pending = vision.gray(endless, { signal: controller.signal });
    setTimeout(() => controller.abort(), 50);
    await expectRefusal(pending, 'signal', 'aborted');
    assertSame(await vision.gray(gray(scene())), await vision.gray(scene()));
  });

  test('filters serve in a list of targets', async () => {
    const tracker = await vision.createMultiTracker([gray(scene(1)), invert(scene(2))]);
    const sightings = await tracker.update(invert(scene(2)));
    expect(sightings.map(({ target }) => target)).toEqual([1]);
  });
});

describe('a chain holds only the images that it still needs', () => {
  const source = makeSource({ width: 1000, height: 1000 });
  test.each([
    ['1,000 filters', (chain) => invert(chain)],
    ['1,000 branches, each named before the trunk', (chain) => combine(invert(source), chain, 'xor')],
  ])('%s', async (_, step) => {
    const vision = await createVision();
    assertSame(await vision.gray(repeated(1000, source, step)), await vision.gray(source));
    expect((await vision.stats()).heapBytes).toBeLessThan(6e6);
  });
});

test('a detection of a filter settles on one heap', async () => {
  const vision = await detectEntry.createVision();
  const filter = invert(invert(scene()));
  const heapAfterCall = () => vision.detect(filter, models.faceLbp).then(() => vision.stats());
  await heapAfterCall();
  const { heapBytes } = await heapAfterCall();
  for (let i = 0; i < 30; i++) expect((await heapAfterCall()).heapBytes).toBe(heapBytes);
});

test('a filter reads no pixels when it is made, and refuses what is no source', () => {
  const untouchable = new Proxy({}, { get: () => expect.unreachable() });
  expect(invert(untouchable).filterName).toBe('invert');
  expectThrown(() => invert(undefined), 'source must be an image or a filter', 'invalid-source');
});

describe('in script tags', () => {
  const browser = useBrowser();

  test.each([
    [['image', 'detect'], 'createVision', 'auto'],
    [['corners', 'image'], 'createVision', 'webgl2'],
    [['image', 'align'], 'createVision', 'wasm'],
    [['worker', 'corners'], 'createVision', 'auto'],
    [['worker', 'image'], 'createWorkerVision', 'auto'],
  ])('%s share filters through %s, on %s', async (names, create, backend) => {
    const page = await browser.open({ scripts: names.map((name) => `/dist/${name}.min.js`) });
    const found = await page.run(
      async (create, backend, { data, width, height }) => {
        const canvas = new OffscreenCanvas(width, height);
        canvas.getContext('2d').putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
        const [vision, file] = [await Ocellus[create]({ backend }), await canvas.convertToBlob()];
        return vision.gray(Ocellus.combine(Ocellus.gaussianBlur(canvas), Ocellus.gray(file), 'difference'));
      },
      create,
      backend,
      scene(),
    );
    const expected = combine(gaussianBlur(scene()), gray(scene()), 'difference');
    assertSame(found, await (await createVision()).gray(expected));
  });
});
