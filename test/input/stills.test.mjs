// Several calls on one Blob or ImageBitmap decode it and read it back once.
import { describe, expect, test } from 'vitest';
import { useKit } from '../support/use-kit.mjs';
import { usePair } from '../runtime/worker/use-pair.mjs';

/** Runs in a page or a worker. Counts decodings, the pixels read from canvases, and the bitmaps left open. */
function countWork() {
  const work = (globalThis.work = { decoded: 0, pixelsRead: 0, bitmaps: [] });
  const { createImageBitmap } = globalThis;
  globalThis.createImageBitmap = async (source, ...rest) => {
    const bitmap = await createImageBitmap(source, ...rest);
    if (source instanceof Blob) work.decoded = work.bitmaps.push(bitmap);
    return bitmap;
  };
  const { prototype } = globalThis.CanvasRenderingContext2D ?? OffscreenCanvasRenderingContext2D;
  const { getImageData } = prototype;
  prototype.getImageData = function (x, y, width, height) {
    // Smaller reads only test the platform.
    if (width * height > 100) work.pixelsRead += width * height;
    return getImageData.call(this, x, y, width, height);
  };
}

/** Faces, then eyes, then a crop; and the same again, overlapping. */
async function threeLooks(vision, source) {
  const region = { x: 20, y: 30, width: 40, height: 50 };
  const looks = [
    () => vision.detect(source, Ocellus.models.faceHaar, { maxSide: 100, minNeighbors: 0 }),
    () => vision.fast(source, { region }),
    () => vision.read(source, { region }),
  ];
  const results = [];
  for (const look of looks) results.push(await look());
  return [...results, ...(await Promise.all(looks.slice(0, 2).map((look) => look())))];
}

const ONCE = 96 * 136;

describe('on the page', () => {
  const browser = useKit('chromium');
  const run = async (work, ...args) => {
    const page = await browser.openKit({ before: countWork });
    return page.run(`(...args) => (${work})(${threeLooks}, ...args)`, ...args);
  };

  test.each([
    ['Blob', 1],
    ['ImageBitmap', 0],
  ])('a %s is read back once', async (kind, decoded) => {
    const counts = await run(async (threeLooks, kind) => {
      const vision = await Ocellus.createVision({ backend: 'wasm-simd' });
      const source = await (kind === 'Blob'
        ? Kit.toBlob(Kit.scene())
        : createImageBitmap(Kit.toImageData(Kit.scene())));
      Kit.assertSame(await threeLooks(vision, source), await threeLooks(vision, Kit.scene()));
      return [globalThis.work.decoded, globalThis.work.pixelsRead];
    }, kind);
    expect(counts).toEqual([decoded, ONCE]);
  });

  test('what was kept of one region serves no other, and no bitmap that has been closed', () =>
    run(async () => {
      const vision = await Ocellus.createVision();
      const bitmap = await createImageBitmap(Kit.toImageData(Kit.scene()));
      for (const [x, y] of [
        [10, 10],
        [11, 10],
        [10, 9],
        [10, 10],
      ]) {
        const options = { region: { x, y, width: 40, height: 40 } };
        const gray = await vision.gray(bitmap, options);
        Kit.assertSame(gray, await vision.gray(Kit.scene(), options));
        gray.data.fill(0);
      }
      await vision.gray(bitmap);
      bitmap.close();
      Kit.assertSame((await Kit.failure(vision.gray(bitmap))).code, 'invalid-source');
    }));

  test('few are kept, and those are let go after a while or by dispose', async () => {
    const open = await run(async () => {
      const timers = [];
      globalThis.setTimeout = ((original) => (work, delay) =>
        delay > 1000 ? timers.push(work) : original(work, delay))(setTimeout);
      const vision = await Ocellus.createVision();
      const countOpen = () => globalThis.work.bitmaps.filter(({ width }) => width > 0).length;
      for (let seed = 0; seed < 9; seed++) await vision.gray(await Kit.toBlob(Kit.scene(30, 30, seed)));
      const open = [countOpen()];
      timers.at(-1)();
      open.push(countOpen());
      await vision.gray(await Kit.toBlob(Kit.scene()));
      open.push(countOpen());
      await vision.dispose();
      return [...open, countOpen()];
    });
    expect(open).toEqual([4, 0, 1, 0]);
  });
});

describe('in the worker', () => {
  const browser = usePair('chromium');

  test('a Blob is decoded and read back once, though each call sends a copy of it', async () => {
    const workerUrl = browser.threadAfter(`() => {
      (${countWork})();
      new BroadcastChannel('work').onmessage = ({ target }) => target.postMessage([work.decoded, work.pixelsRead]);
    }`);
    const counts = await browser.runWith(
      { workerUrl },
      `async ({ local, remote }) => {
        const blob = await Kit.toBlob(Kit.scene());
        Kit.assertSame(await (${threeLooks})(remote, blob), await (${threeLooks})(local, Kit.scene()));
        const channel = new BroadcastChannel('work');
        channel.postMessage('?');
        return (await Kit.once(channel, 'message')).data;
      }`,
    );
    expect(counts).toEqual([1, ONCE]);
  });
});
