import { createWorkerVision } from 'ocellus/worker';
import { describe, expect, test } from 'vitest';
import { ENGINES } from '../../support/engines.mjs';
import { expectRefusal } from '../../support/refusal.mjs';
import { usePair } from './use-pair.mjs';

test.each([
  { workerUrl: 7 },
  { workerUrl: '' },
  { backend: 'gpu' },
  { threads: 0 },
  { threads: 1.5 },
  { url: 'a.js' },
])('%o is refused', (options) => expectRefusal(createWorkerVision(options), Object.keys(options)[0]));

const named = (code, message) => ({ code, message: expect.stringMatching(message), isVisionError: true });

describe.each(ENGINES)('%s', (engine) => {
  const browser = usePair(engine);
  const failToStart = (options) => Kit.failure(Ocellus.createWorkerVision(options));

  test('a policy that forbids blob workers is named, and workerUrl cures it', async () => {
    const page = await browser.openPage({
      'content-security-policy': "script-src 'self' 'wasm-unsafe-eval'",
    });
    expect(await page.run(failToStart)).toEqual(named('unsupported', /Content Security Policy.*workerUrl/));
    const width = await page.run(async () => {
      const workerUrl = new URL('/dist/worker-thread.js', location.href);
      return (await (await Ocellus.createWorkerVision({ workerUrl })).gray(Kit.scene(20, 10))).width;
    });
    expect(width).toBe(20);
  });

  test('a workerUrl that is missing, foreign, a page or another script is named', async () => {
    const page = await browser.openPage();
    const wrongUrls = [
      '/missing.js',
      `${browser.server.origin.replace('127.0.0.1', 'localhost')}/dist/worker-thread.js`,
      browser.server.add('text/html', '<!doctype html>'),
    ];
    for (const workerUrl of wrongUrls)
      expect(await page.run(failToStart, { workerUrl })).toEqual(named('unsupported', /workerUrl must name/));

    await page.run(() => {
      const { setTimeout } = globalThis;
      globalThis.setTimeout = (work, milliseconds) => setTimeout(work, milliseconds / 100);
    });
    const silent = await page.run(failToStart, { workerUrl: '/dist/ocellus.min.js' });
    expect(silent).toEqual(named('unsupported', /no answer in 30 seconds/));
  });

  test('the time for which a page is suspended is not held against its worker', async () => {
    const page = await browser.openPage();
    const width = await page.run(async () => {
      // On waking after an hour, every timer that was set is due, and the worker has not had its turn yet.
      const [timers, { setTimeout }] = [[], globalThis];
      globalThis.setTimeout = (work) => void timers.push(work);
      const starting = Ocellus.createWorkerVision();
      while (timers.length === 0) await Promise.resolve();
      globalThis.setTimeout = setTimeout;
      for (const work of timers) work();
      return (await (await starting).gray(Kit.scene(20, 10))).width;
    });
    expect(width).toBe(20);
  });

  test("a worker that sleeps through WebAssembly's promises still starts and answers", async () => {
    // As WebKit's does now and then: they settle only when a timer wakes the worker.
    const workerUrl = browser.threadAfter(() => {
      const [sleepers, { setInterval }] = [[], globalThis];
      const wake = () => sleepers.splice(0).forEach((settle) => settle());
      globalThis.setInterval = (work, delay) => setInterval(() => [work(), wake()], delay);
      for (const name of ['compile', 'instantiate']) {
        const real = WebAssembly[name];
        WebAssembly[name] = (...args) =>
          real(...args).finally(() => new Promise((settle) => sleepers.push(settle)));
      }
    });
    const [here, there] = await browser.runWith({ workerUrl }, ({ local, remote }) =>
      Promise.all([local, remote].map(async (vision) => (await vision.fast(Kit.scene())).count)),
    );
    expect(there).toBeGreaterThan(0);
    expect(there).toBe(here);
  });

  test('a back end that the worker lacks is named', async () => {
    const workerUrl = browser.threadAfter(() => delete globalThis.WebAssembly);
    const failure = await (await browser.openPage()).run(failToStart, { workerUrl, backend: 'wasm' });
    expect(failure).toEqual(named('unsupported', /WebAssembly/));
  });

  test.each([
    ['throws', "throw new Error('Out of luck')", /died.*Out of luck/],
    ['closes itself', 'close()', /died.*terminated/],
  ])('a worker that %s rejects running, waiting and later calls', async (_, death, message) => {
    const workerUrl = browser.threadAfter(`() => addEventListener('message', (event) => {
      if (event.data.path[0] === 'start') return;
      event.stopImmediatePropagation();
      ${death};
    })`);
    const failures = await browser.runWith({ workerUrl }, async ({ remote }) => {
      const calls = () => [remote.gray(Kit.scene()), remote.gray(Kit.toCanvas(Kit.scene())), remote.stats()];
      const attempt = () => Promise.all(calls().map(Kit.failure));
      const failures = [...(await attempt()), ...(await attempt())];
      await remote.dispose();
      return failures;
    });
    expect(failures).toEqual(Array(6).fill(named('disposed', message)));
  });

  test('dispose rejects pending calls and ends that worker alone', async () => {
    const failures = await browser.run(async ({ remote }) => {
      const other = await Ocellus.createWorkerVision();
      const locks = (await navigator.locks.query()).held.map(({ name }) => name);
      const pending = [remote.gray(Kit.scene()), remote.gray(Kit.scene())].map(Kit.failure);
      await remote.dispose();
      await remote.dispose();
      // A worker holds its lock until it has ended.
      await Promise.race(locks.map((name) => navigator.locks.request(name, () => {})));
      await other.gray(Kit.scene());
      return Promise.all([...pending, Kit.failure(remote.fast(Kit.scene())), Kit.failure(remote.stats())]);
    });
    expect(failures).toEqual(Array(4).fill(named('disposed', /has been disposed/)));
  });
});

describe('chromium alone', () => {
  const browser = usePair('chromium', ['--js-flags=--expose-gc']);

  test('a page that requires Trusted Types is told so, and a trusted address cures it', async () => {
    const page = await browser.openPage({ 'content-security-policy': "require-trusted-types-for 'script'" });
    const { failures, width } = await page.run(async () => {
      const workerUrl = '/dist/worker-thread.js';
      const failures = await Promise.all(
        [{}, { workerUrl }].map((options) => Kit.failure(Ocellus.createWorkerVision(options))),
      );
      const policy = globalThis.trustedTypes.createPolicy('test', { createScriptURL: (url) => url });
      const vision = await Ocellus.createWorkerVision({ workerUrl: policy.createScriptURL(workerUrl) });
      return { failures, width: (await vision.gray(Kit.scene(20, 10))).width };
    });
    expect([...failures, width]).toEqual([
      ...Array(2).fill(named('unsupported', /Trusted Types.*TrustedScriptURL/)),
      20,
    ]);
  });

  test('WebGL2 runs in the worker', async () => {
    const { lastBackend } = await browser.runWith({ backend: 'webgl2' }, async ({ local, remote }) => {
      const canvas = Kit.toCanvas(Kit.scene());
      Kit.assertSame(await remote.fast(canvas), await local.fast(canvas));
      return remote.stats();
    });
    expect(lastBackend).toBe('webgl2');
  });

  test('the worker forgets a model that the page has dropped', async () => {
    const isReleased = await browser.run(async ({ remote }) => {
      let isReleased = false;
      const [worker] = globalThis.workers;
      worker.postMessage = (message, transfers) => {
        isReleased ||= message.path?.[0] === 'release';
        Worker.prototype.postMessage.call(worker, message, transfers);
      };
      await remote.detect(Kit.scene(), { ...Ocellus.models.faceLbp });
      for (let tries = 0; tries < 100 && !isReleased; tries++) {
        globalThis.gc();
        await remote.stats();
      }
      return isReleased;
    });
    expect(isReleased).toBe(true);
  });
});
