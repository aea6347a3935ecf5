// One detection over several workers, in Node and in pages.
import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import threads from 'node:worker_threads';
import { setTimeout } from 'node:timers/promises';
import { createVision } from 'ocellus';
import { createWorkerVision } from 'ocellus/worker';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { assertSame } from '../../conformance/compare.mjs';
import { makeSource } from '../../conformance/inputs.mjs';
import { ENGINES } from '../../support/engines.mjs';
import { results } from '../../support/every-operation.mjs';
import { grayPhoto, photo } from '../../support/fixtures.mjs';
import { models } from '../../support/models.mjs';
import { usePair } from './use-pair.mjs';

const local = await createVision();
const PHOTOS = {
  face: await photo('astronaut', { width: 900, height: 900 }),
  faceHaar: await grayPhoto('astronaut', { width: 900, height: 900 }),
  eye: await grayPhoto('astronaut', { width: 1200, height: 1200 }),
  people: await grayPhoto('street', { width: 1152, height: 648 }),
};

// A request for a lock that is held keeps Deno alive, and its threads can hold one.
const withLocks = (request) =>
  `Object.defineProperty(globalThis, 'navigator', { value: { locks: { request: ${request} } } });`;
const THREAD_WITH_LOCKS = `${withLocks('(name, hold) => hold()')} await import('${pathToFileURL('dist/worker-thread.js')}');`;

/** Makes Node like another runtime as far as workers go, and sets `workerUrl`. */
const likeRuntime = (name, fault) => `process.versions.${name} = '1';
  globalThis.Worker = class { constructor() { throw new Error('${fault}'); } };
  ${withLocks('() => new Promise(() => setInterval(() => {}, 1000))')}
  const workerUrl = new URL(${JSON.stringify(`data:text/javascript,${encodeURIComponent(THREAD_WITH_LOCKS)}`)});`;
const PROCESSES = {
  Node: 'const workerUrl = undefined;',
  'a mock of Deno': likeRuntime('deno', 'Classic workers are not supported.'),
  'a mock of Bun': likeRuntime('bun', 'This would keep the process alive.'),
};

/** Goes before the library's script in a thread, and tells the page of each share that it is asked for. */
function reportShares() {
  const { addEventListener } = MessagePort.prototype;
  const reports = new BroadcastChannel('shares');
  MessagePort.prototype.addEventListener = function (type, listener) {
    const isShare = ({ data }) => data?.argumentList?.[0]?.value?.name === 'part of detect';
    addEventListener.call(
      this,
      type,
      (event) => (isShare(event) && reports.postMessage(''), listener(event)),
    );
  };
}

describe('in Node', () => {
  const { Worker } = threads;
  let workers;
  beforeEach(() => {
    workers = [];
    threads.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        workers.push(this);
      }
    };
    return () => void (threads.Worker = Worker);
  });

  async function start(options) {
    const vision = await createWorkerVision(options);
    onTestFinished(() => vision.dispose());
    return vision;
  }

  test('every operation gives the same result, and small calls stay on one thread', async () => {
    const scene = makeSource({ width: 96, height: 136, content: 'patches' });
    assertSame(
      await results(await start({ threads: 3 }), scene, models),
      await results(local, scene, models),
    );
    expect(workers).toHaveLength(1);
  });

  test.each([
    ['face', {}],
    ['face', { region: { x: 50, y: 9, width: 800, height: 700 }, enlarge: 1.5, minSize: 20, minScore: 0 }],
    ['faceHaar', {}],
    ['faceHaar', { tilt: 40, region: { x: 50, y: 9, width: 800, height: 700 }, maxSide: 700 }],
    ['faceHaar', { minNeighbors: 0 }],
    ['eye', {}],
    ['people', {}],
    ['people', { stride: 12, padding: 16, minNeighbors: 0 }],
  ])('%s with %j is the same on three threads', async (name, options) => {
    const vision = await start({ threads: 3 });
    const expected = await local.detect(PHOTOS[name], models[name], options);
    expect(expected.length).toBeGreaterThan(0);
    for (let i = 0; i < 3; i++)
      expect(await vision.detect(PHOTOS[name], models[name], options)).toEqual(expected);
    expect(workers).toHaveLength(3);
  });

  test.each([2, 4, 7])('a network in stages is the same on %i threads', async (count) => {
    const [vision, large] = [
      await start({ threads: count }),
      await photo('astronaut', { width: 2047, height: 1301 }),
    ];
    const options = { minScore: -3 };
    const expected = await local.detect(large, models.face, options);
    expect(expected.length).toBeGreaterThan(1);
    for (let i = 0; i < 4; i++) expect(await vision.detect(large, models.face, options)).toEqual(expected);
    expect(workers).toHaveLength(count);
  });

  test('a helper that dies fails no call, and is replaced', async () => {
    const vision = await start({ threads: 2 });
    const detect = () => vision.detect(PHOTOS.face, models.face);
    const expected = await detect();
    await detect();
    const running = detect();
    await workers[1].terminate();
    for (const found of [await running, await detect(), await detect()]) expect(found).toEqual(expected);
    expect(workers).toHaveLength(3);
  });

  test('dispose ends every thread', async () => {
    const vision = await start({ threads: 3 });
    await vision.detect(PHOTOS.face, models.face);
    const exits = workers.map((worker) => new Promise((resolve) => worker.once('exit', resolve)));
    await vision.dispose();
    expect(await Promise.all(exits)).toHaveLength(3);
  });

  test('a signal stops a call that is running', async () => {
    const vision = await start({ threads: 1 });
    const options = { scaleFactor: 1.004, maxSide: 900, signal: AbortSignal.timeout(100) };
    await expect(vision.detect(PHOTOS.faceHaar, models.faceHaar, options)).rejects.toMatchObject({
      code: 'aborted',
    });
    expect((await vision.gray(PHOTOS.face)).width).toBe(900);
  });

  test('aborts reach the helpers, which are kept', async () => {
    const vision = await start({ threads: 3 });
    const expected = await vision.detect(PHOTOS.face, models.face);
    // It would take minutes, and a helper that went on with it would be taken for dead.
    const endless = { scaleFactor: 1.005, tilt: 60, enlarge: 2 };
    for (let round = 0; round < 5; round++) {
      const signal = AbortSignal.timeout(400);
      await expect(
        vision.detect(PHOTOS.faceHaar, models.faceHaar, { ...endless, signal }),
      ).rejects.toMatchObject({ code: 'aborted' });
      expect(await vision.detect(PHOTOS.face, models.face)).toEqual(expected);
    }
    const isIdle = async ({ performance }) => {
      const before = performance.eventLoopUtilization();
      await setTimeout(200);
      return performance.eventLoopUtilization(before).utilization < 0.5;
    };
    await expect.poll(() => Promise.all(workers.map(isIdle)), { timeout: 5000 }).toEqual([true, true, true]);
    expect(workers).toHaveLength(3);
  });

  test('a helper that dies now and then is replaced each time', async () => {
    const vision = await start({ threads: 2 });
    for (let deaths = 0; deaths < 5; deaths++) {
      // Work of this size waits for a helper to start.
      for (let i = 0; i < 2; i++)
        await vision.detect(PHOTOS.faceHaar, models.faceHaar, { enlarge: 2, tilt: 20 });
      expect(workers).toHaveLength(2 + deaths);
      await workers.at(-1).terminate();
    }
  });

  test.each(Object.entries(PROCESSES))(
    '%s waits for its answers, and then exits with no dispose',
    (_, prelude) => {
      const program = `${prelude} import { createWorkerVision } from 'ocellus/worker';
      import face from 'ocellus/models/face';
      const blank = { data: new Uint8Array(1e6), width: 1000, height: 1000 };
      createWorkerVision({ threads: 3, workerUrl }).then(async (vision) => {
        for (let i = 0; i < 2; i++) console.log((await vision.detect(blank, face)).length);
      });`;
      const flags = ['--input-type=module', '--eval', program];
      expect(execFileSync(process.execPath, flags, { encoding: 'utf8', timeout: 100_000 })).toBe('0\n0\n');
    },
  );
});

describe.each(ENGINES)('%s', (engine) => {
  const browser = usePair(engine);

  test('a helper takes a share, and its silent death costs no answer', async () => {
    const workerUrl = browser.threadAfter(reportShares);
    const shares = await browser.runWith(
      { threads: 2, workerUrl },
      async ({ local, remote }, photo) => {
        // Without locks, as on a page that is not secure, nothing reports a worker's end.
        navigator.locks.request = async () => {};
        let shares = 0;
        const reports = new BroadcastChannel('shares');
        reports.onmessage = () => shares++;
        const expected = await local.detect(photo, Ocellus.models.face);
        const check = async () => Kit.assertSame(await remote.detect(photo, Ocellus.models.face), expected);
        for (let calls = 0; shares === 0 && calls < 50; calls++) await check();

        globalThis.workers[1].terminate();
        await check();
        await check();
        reports.close();
        return shares;
      },
      PHOTOS.faceHaar,
    );
    expect(shares).toBeGreaterThan(0);
  });
});
