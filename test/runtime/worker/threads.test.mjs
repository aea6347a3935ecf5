// One detection over several workers, in Node and in pages.
import { execFileSync } from 'node:child_process';
import threads from 'node:worker_threads';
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
  people: await grayPhoto('street', { width: 1152, height: 648 }),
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

  test('the process waits for its answers, and then exits with no dispose', () => {
    const program = `import { createWorkerVision } from 'ocellus/worker';
      import face from 'ocellus/models/face';
      const blank = { data: new Uint8Array(1e6), width: 1000, height: 1000 };
      createWorkerVision({ threads: 3 }).then(async (vision) => {
        for (let i = 0; i < 2; i++) console.log((await vision.detect(blank, face)).length);
      });`;
    const flags = ['--input-type=module', '--eval', program];
    expect(execFileSync(process.execPath, flags, { encoding: 'utf8', timeout: 100_000 })).toBe('0\n0\n');
  });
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
