import { describe, expect, test } from 'vitest';
import { ENGINES } from '../../support/engines.mjs';
import { usePair } from './use-pair.mjs';

describe.each(ENGINES)('%s', (engine) => {
  const browser = usePair(engine);

  test('every operation gives the same result, and the page runs none of them', async () => {
    const { names, heapBytes } = await browser.run(async ({ local, remote }) => {
      const source = Kit.toCanvas(Kit.scene());
      const expected = await Kit.results(local, source, Ocellus.models);
      await local.dispose();
      delete globalThis.WebAssembly;
      Kit.assertSame(await Kit.results(remote, source, Ocellus.models), expected);
      return { names: [local, remote].map((vision) => Object.keys(vision)), ...(await remote.stats()) };
    });
    expect(names[1]).toEqual(names[0]);
    expect(heapBytes).toBeGreaterThan(0);
  });

  test('a photo gives the same faces, and the same alignment under a mask', async () => {
    const [faces, inlierCount] = await browser.run(async ({ local, remote }) => {
      const photo = await Kit.loadImage('/test/fixtures/photos/astronaut.png');
      const mask = Kit.toCanvas(Kit.scene(512, 512));
      mask.getContext('2d').fillRect(0, 0, 200, 512);
      const region = new DOMRect(100, 20, 300, 300);
      const work = async (vision) => {
        const [part, whole] = [await vision.orb(photo, { mask, region }), await vision.orb(photo)];
        Kit.assert(Math.min(...part.x) >= 199, 'the mask should hide the left');
        const matches = await vision.match(part, whole);
        const transform = await vision.findTransform(part, whole, { matches });
        return { faces: await vision.detect(photo, Ocellus.models.face, { region }), part, transform };
      };
      const results = await work(remote);
      Kit.assertSame(results, await work(local));
      return [results.faces, results.transform.inlierCount];
    });
    expect(faces.length).toBeGreaterThan(0);
    expect(inlierCount).toBeGreaterThan(30);
  });

  test('arguments that postMessage refuses are taken, and are copied at once', () =>
    browser.run(async ({ local, remote }) => {
      class Options {
        get blockSize() {
          return 3;
        }
      }
      const source = Kit.scene();
      const x = Float32Array.of(30, 40);
      const points = new Proxy({ x, y: new Proxy([35, 45], {}), element: document.body, draw() {} }, {});
      const expected = await local.harris(source, points, { blockSize: 3 });
      const pending = [0, 1].map(() => remote.harris(source, points, new Options()));
      x.fill(50);
      for (const result of await Promise.all(pending)) Kit.assertSame(result, expected);
      Kit.assert(x.length === 2 && source.data.length > 0, "the caller's buffers should stay");
    }));

  test('a point list may have a length of its own', () =>
    browser.run(async ({ local, remote }) => {
      const points = { x: [30, 40], y: [35, 45], length: 2 };
      Kit.assertSame(await remote.harris(Kit.scene(), points), await local.harris(Kit.scene(), points));
    }));

  test('a change to a model after its first use counts on neither thread', async () => {
    const counts = await browser.run(async ({ local, remote }) => {
      const model = { windowSize: [16, 16], weights: Array(36).fill(0), bias: 1 };
      const count = async (vision) => (await vision.detect(Kit.scene(), model, { minNeighbors: 0 })).length;
      const firstUses = [local, remote].map(count);
      model.bias = -1;
      return Promise.all([...firstUses, ...[local, remote].map(count)]);
    });
    expect(counts[0]).toBeGreaterThan(0);
    expect(counts).toEqual(Array(4).fill(counts[0]));
  });

  test('bad calls fail in the same words, whichever thread finds the fault', async () => {
    const failures = await browser.run(async ({ local, remote }) => {
      const source = Kit.scene();
      const calls = [
        (vision) => vision.fast(source, { treshold: 3 }),
        (vision) => vision.fast(null, { threshold: () => 3 }),
        (vision) => vision.gray(source, { region: { x: 900, y: 0, width: 5, height: 5 } }),
        (vision) => vision.fast(source, { mask: Kit.scene(20, 20) }),
        (vision) => vision.detect(source, { ...Ocellus.models.faceHaar, width: 5 }),
        (vision) => vision.resize(source, { width: 20_000, height: 1 }),
        (vision) => vision.createTracker(Kit.scene(4, 4)),
        (vision) => vision.gray(source, { signal: AbortSignal.abort() }),
      ];
      const attempt = (vision) => Promise.all(calls.map((call) => Kit.failure(call(vision))));
      const failures = await attempt(remote);
      Kit.assertSame(failures, await attempt(local));
      return failures;
    });
    expect(failures.filter(({ isVisionError }) => isVisionError)).toHaveLength(8);
  });

  test('a model crosses once, also after an aborted first call, and results are transferred', async () => {
    const workerUrl = browser.threadAfter(() => {
      const { postMessage } = globalThis;
      globalThis.postMessage = (message, transfers) => {
        postMessage(message, transfers);
        if (message.value?.result?.data?.length > 0) throw new Error('A result was copied');
      };
    });
    const sizes = await browser.runWith({ workerUrl }, async ({ remote }) => {
      const [worker] = globalThis.workers;
      const sizes = [];
      worker.postMessage = (message, transfers) => {
        Worker.prototype.postMessage.call(worker, message, transfers);
        sizes.push(JSON.stringify(message).length);
      };
      worker.addEventListener('message', ({ data }) => data.name === 'throw' && sizes.push('copied'));
      const controller = new AbortController();
      const detect = (options) => remote.detect(Kit.scene(), Ocellus.models.face, options);
      const calls = [remote.gray(Kit.scene()), detect({ signal: controller.signal }), detect(), detect()];
      controller.abort();
      const codes = (await Promise.all(calls.map(Kit.failure))).map(({ code }) => code);
      Kit.assertSame(codes, ['none', 'aborted', 'none', 'none']);
      return sizes;
    });
    expect(sizes.map((size) => (size < 1000 ? 'small' : size > 100_000))).toEqual(['small', true, 'small']);
  });

  test('a loop that does not await gets busy, and every accepted call its answer', async () => {
    const codes = await browser.run(async ({ remote }) => {
      const source = { data: new Uint8Array(2 ** 24), width: 4096, height: 4096 };
      const calls = Array.from({ length: 19 }, () => remote.resize(source, { width: 1, height: 1 }));
      return (await Promise.all(calls.map(Kit.failure))).map(({ code }) => code);
    });
    expect(codes).toEqual([...Array(17).fill('none'), 'busy', 'busy']);
  });

  test('a tracker follows alike, in call order, until it is disposed', async () => {
    const { lefts, failures } = await browser.run(async ({ local, remote }) => {
      const target = await Kit.loadImage('/test/fixtures/photos/box.png');
      const canvas = Object.assign(document.createElement('canvas'), { width: 480, height: 360 });
      const follow = async (vision) => {
        const [tracker, other] = [await vision.createTracker(target), await vision.createTracker(target)];
        const updates = [40, 44, 48, 900].map((left) => {
          canvas.getContext('2d').fillRect(0, 0, 480, 360);
          canvas.getContext('2d').drawImage(target, left, 50);
          return tracker.update(canvas);
        });
        const sightings = await Promise.all(updates);
        const refusals = [tracker.update(null), tracker.update(canvas, { levels: 2 })];
        const pending = [
          vision.gray(canvas),
          tracker.update(canvas),
          tracker.dispose(),
          tracker.update(canvas),
        ];
        const failures = await Promise.all([...refusals, ...pending, other.update(canvas)].map(Kit.failure));
        return { sightings, failures };
      };
      const { sightings, failures } = await follow(remote);
      Kit.assertSame({ sightings, failures }, await follow(local));
      return { lefts: sightings.map((seen) => seen && Math.round(seen.corners.x[0])), failures };
    });
    expect(lefts).toEqual([40, 44, 48, null]);
    expect(failures.map(({ code }) => code).join(' ')).toBe(
      'invalid-source invalid-argument none disposed none disposed none',
    );
  });
});
