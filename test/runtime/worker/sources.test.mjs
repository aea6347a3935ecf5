// Whatever the source, the worker sees the pixels that the page's own instance sees.
import sharp from 'sharp';
import { afterAll, describe, expect, test } from 'vitest';
import { ENGINES } from '../../support/engines.mjs';
import { fixturePath } from '../../support/fixtures.mjs';
import { serve } from '../../support/server.mjs';
import { usePair } from './use-pair.mjs';

const otherOrigin = await serve();
afterAll(() => otherOrigin.close());

const turnedPhoto = await sharp(fixturePath('photos/chelsea.png'))
  .resize(120)
  .withMetadata({ orientation: 6 })
  .withIccProfile('p3')
  .jpeg()
  .toBuffer();

describe.each(ENGINES)('%s', (engine) => {
  const browser = usePair(engine);

  describe.each(['with', 'without'])('a worker %s a canvas', (has) => {
    const run = (...args) => {
      const prelude = has === 'with' ? () => {} : () => delete globalThis.OffscreenCanvas;
      return browser.runWith({ workerUrl: browser.threadAfter(prelude) }, ...args);
    };

    test('reads every kind of source alike, whole and in part', async () => {
      const compared = await run(
        async ({ local, remote }, photoUrl) => {
          const clear = Kit.makeSource({ width: 96, height: 80, channels: 4, content: 'noise', seed: 2 });
          clear.data = clear.data.map((value, i) => (i % 4 === 3 ? i % 251 : value));
          const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="50" height="40"><circle r="33"/></svg>';
          const sources = {
            padded: { ...clear, width: 90, channels: 3, stride: 4 * 96 },
            imageData: Kit.toImageData(clear),
            canvas: Kit.toCanvas(clear),
            blankCanvas: document.createElement('canvas'),
            offscreen: Kit.toCanvas(clear, new OffscreenCanvas(1, 1)),
            bitmap: await createImageBitmap(Kit.toImageData(clear)),
            straightBitmap: await createImageBitmap(Kit.toImageData(clear), { premultiplyAlpha: 'none' }),
            blob: await Kit.toBlob(clear),
            turnedBlob: await (await fetch(photoUrl)).blob(),
            turnedImage: await Kit.loadImage(photoUrl),
            svg: await Kit.loadImage(`data:image/svg+xml,${encodeURIComponent(svg)}`),
          };
          for (const [name, source] of Object.entries(sources)) {
            for (const options of [{}, { region: { x: 9.5, y: 5, width: 30, height: 500 }, maxSide: 25 }])
              Kit.assertSame(await remote.read(source, options), await local.read(source, options), 0, name);
          }
          const loading = Object.assign(new Image(), { src: `${photoUrl}#again` });
          Kit.assertSame(await remote.gray(loading), await local.gray(sources.turnedImage));
          return Object.keys(sources).length;
        },
        browser.server.add('image/jpeg', turnedPhoto),
      );
      expect(compared).toBe(11);
    });

    test('reads a video and a VideoFrame alike, and leaves the frame open', () =>
      run(async ({ local, remote }) => {
        const video = await Kit.loadVideo('/test/fixtures/anamorphic.webm');
        const layout = { format: 'I420', codedWidth: 64, codedHeight: 64, timestamp: 0 };
        for (const source of [video, new VideoFrame(Kit.scene().data, layout)]) {
          const [seen, expected] = await Promise.all([remote.read(source), local.read(source)]);
          Kit.assert(new Set(expected.data).size > 50, `${source} should show a picture`);
          Kit.assertSame(seen, expected, 0, String(source));
          Kit.assert((await remote.gray(source)).width === expected.width, 'it should be usable again');
        }
      }));

    test('sees a source as it was when the call returned, whether the call waits or not', () =>
      run(async ({ local, remote }) => {
        const pixels = Kit.scene();
        const expected = await local.gray(pixels);
        const layout = { format: 'RGBX', codedWidth: pixels.width, codedHeight: pixels.height, timestamp: 0 };
        const spoilers = [
          [Kit.scene(), (raw) => raw.data.fill(0)],
          [Kit.toCanvas(pixels), (canvas) => canvas.getContext('2d').fillRect(0, 0, 500, 500)],
          [await createImageBitmap(Kit.toImageData(pixels)), (bitmap) => bitmap.close()],
          [new VideoFrame(pixels.data, layout), (frame) => frame.close()],
        ];
        for (const [source, spoil] of spoilers) {
          const pending = [remote.gray(source), remote.gray(source)];
          spoil(source);
          for (const gray of await Promise.all(pending)) Kit.assertSame(gray, expected, 0, String(source));
        }
      }));

    test('refuses bad sources in the same words, and goes on working', async () => {
      const messages = await run(async ({ local, remote }, origin) => {
        const image = await Kit.loadImage(`${origin}/test/fixtures/photos/box.png`);
        const canvas = Kit.toCanvas(Kit.scene());
        canvas.getContext('2d').drawImage(image, 0, 0);
        const video = await Kit.loadVideo(`${origin}/test/fixtures/anamorphic.webm`);
        const tainted = [image, canvas, await createImageBitmap(image), video];
        const others = [new Blob(['text']), document.createElement('video'), { data: [1] }, 'a.png'];
        const messages = [];
        for (const source of [...tainted, ...others]) {
          const failure = await Kit.failure(remote.gray(source));
          Kit.assertSame(failure, await Kit.failure(local.gray(source)), 0, String(source));
          Kit.assert(
            failure.code === 'invalid-source' && failure.isVisionError,
            `${source}: ${failure.code}`,
          );
          messages.push(failure.message);
        }
        Kit.assertSame(await remote.gray(Kit.toCanvas(Kit.scene())), await local.gray(Kit.scene()));
        return messages;
      }, otherOrigin.origin);
      for (const message of messages.slice(0, 4)) expect(message).toMatch(/CORS/);
    });
  });
});
