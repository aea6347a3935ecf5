// Faults of browsers that are not at hand are shown with mocks of what those browsers do.
import { crc32, deflateSync } from 'node:zlib';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { makeSource } from '../conformance/inputs.mjs';
import { usePair } from '../runtime/worker/use-pair.mjs';
import { ENGINES } from '../support/engines.mjs';

const { data: patches } = makeSource({ width: 48, height: 32, content: 'patches' });
const picture = () => sharp(Buffer.from(patches), { raw: { width: 48, height: 32, channels: 1 } });

function pngChunk(name, bytes) {
  const body = Buffer.concat([Buffer.from(name), bytes]);
  const word = (value) => Buffer.from(Uint32Array.of(value).buffer).reverse();
  return Buffer.concat([word(bytes.length), body, word(crc32(body))]);
}

/** Black, at one bit a pixel. */
function hugePng(side) {
  const header = Buffer.from([0, 0, side >> 8, side & 255, 0, 0, side >> 8, side & 255, 1, 0, 0, 0, 0]);
  const pixels = deflateSync(Buffer.alloc(side * (1 + Math.ceil(side / 8))));
  const chunks = [pngChunk('IHDR', header), pngChunk('IDAT', pixels), pngChunk('IEND', Buffer.alloc(0))];
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks]);
}

describe.each(ENGINES)('%s', (engine) => {
  const browser = usePair(engine);

  test('an SVG file is seen as an image element shows it', () =>
    browser.run(async ({ local, remote }) => {
      const svg =
        '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"><rect x="8" y="6" width="20" height="10"/></svg>';
      const file = new File([svg], 'logo.svg', { type: 'image/svg+xml' });
      const data = new Uint8Array(40 * 30).fill(255);
      for (let y = 6; y < 16; y++) data.fill(0, 40 * y + 8, 40 * y + 28);
      for (const vision of [local, remote])
        Kit.assertSame(await vision.gray(file), { data, width: 40, height: 30 });
    }));

  test('a call on a loading image whose src is removed fails, and the next works', async () => {
    const failure = await browser.run(async ({ local }) => {
      const image = Object.assign(new Image(), { src: URL.createObjectURL(await Kit.toBlob(Kit.scene())) });
      const pending = Kit.failure(local.gray(image));
      image.removeAttribute('src');
      return (await Promise.all([pending, local.gray(Kit.scene())]))[0];
    });
    expect(failure).toMatchObject({
      code: 'invalid-source',
      message: expect.stringMatching(/failed to load/),
    });
  });

  test('a bitmap of a PNG with a gamma of its own has the same grey in the worker', async () => {
    const png = await picture().toColourspace('srgb').png().toBuffer();
    const linear = Buffer.concat([
      png.subarray(0, 33),
      pngChunk('gAMA', Buffer.from([0, 1, 0x86, 0xa0])),
      png.subarray(33),
    ]);
    await browser.run(async ({ local, remote }, bytes) => {
      const bitmap = await createImageBitmap(new Blob([bytes]));
      Kit.assertSame(await remote.gray(bitmap), await local.gray(bitmap));
    }, new Uint8Array(linear));
  });
});

describe('chromium alone', () => {
  const browser = usePair('chromium', [
    '--use-fake-device-for-media-stream',
    '--use-fake-ui-for-media-stream',
  ]);

  test('an oversized Blob is refused before it is decoded', async () => {
    const codes = await browser.run(
      async ({ local, remote }, bytes) => {
        globalThis.createImageBitmap = globalThis.workers[0].postMessage = () =>
          Kit.assert(false, 'nothing should decode it');
        const failures = await Promise.all(
          [local, remote].map((vision) => Kit.failure(vision.gray(new Blob([bytes])))),
        );
        return failures.map(({ code }) => code);
      },
      new Uint8Array(hugePng(23_000)),
    );
    expect(codes).toEqual(['too-large', 'too-large']);
  });

  test.each([3, 6])(
    'EXIF orientation %i is applied where createImageBitmap ignores it, as in Safari 15',
    async (orientation) => {
      const jpeg = await picture().withMetadata({ orientation }).jpeg().toBuffer();
      await browser.run(async ({ local, remote }, bytes) => {
        const { createImageBitmap } = globalThis;
        globalThis.createImageBitmap = async (blob) => {
          const stored = new Uint8Array(await blob.arrayBuffer());
          stored[String.fromCharCode(...stored).indexOf('Exif')] = 0;
          return createImageBitmap(new Blob([stored]));
        };
        const blob = new Blob([bytes], { type: 'image/jpeg' });
        const shown = await local.gray(await Kit.loadImage(URL.createObjectURL(blob)));
        for (const vision of [local, remote]) Kit.assertSame(await vision.gray(blob), shown);
      }, new Uint8Array(jpeg));
    },
  );

  test('a photo that is shrunk as it is decoded, as on Android, keeps its size', async () => {
    const shrinkBitmaps = () => {
      const { createImageBitmap } = globalThis;
      globalThis.createImageBitmap = (blob) => createImageBitmap(blob, { resizeWidth: 40, resizeHeight: 30 });
    };
    const workerUrl = browser.threadAfter(shrinkBitmaps);
    const seen = await browser.runWith(
      { workerUrl },
      `async ({ local, remote }) => {
      (${shrinkBitmaps})();
      const data = new Uint8Array(4 * 80 * 60).map((_, i) => (i % 4 === 3 || i % 320 >= 160 ? 255 : 0));
      const blob = await Kit.toBlob({ data, width: 80, height: 60 });
      const grays = [await local.gray(blob), await remote.gray(blob)];
      return grays.map(({ width, height, data }) => [width, height, data[36], data[44]]);
    }`,
    );
    expect(seen).toEqual(Array(2).fill([80, 60, 0, 255]));
  });

  test('scrambled canvas data is named, until the user allows it', async () => {
    const failures = await browser.run(async ({ local }) => {
      const { prototype } = CanvasRenderingContext2D;
      const { getImageData } = prototype;
      prototype.getImageData = (x, y, width, height) =>
        new ImageData(
          new Uint8ClampedArray(4 * width * height).map(() => 256 * Math.random()),
          width,
        );
      const sources = [Kit.toCanvas(Kit.scene()), await Kit.toBlob(Kit.scene())];
      const failures = await Promise.all(sources.map((source) => Kit.failure(local.fast(source))));
      prototype.getImageData = getImageData;
      for (const source of sources) Kit.assertSame(await local.fast(source), await local.fast(Kit.scene()));
      return failures;
    });
    expect(failures).toMatchObject(
      Array(2).fill({ code: 'unsupported', message: expect.stringMatching(/fingerprinting/) }),
    );
  });

  test("a frame that comes after 'seeked', as in Safari, is awaited, even with Brave's noise", async () => {
    const { levels, canvases } = await browser.run(async ({ local }) => {
      const video = await Kit.loadVideo('/test/fixtures/street-640x480.webm');
      await local.read(video);

      const { prototype } = CanvasRenderingContext2D;
      const { drawImage, getImageData } = prototype;
      let [blanks, canvases] = [6, 0];
      prototype.drawImage = function (...args) {
        if (blanks-- <= 0) drawImage.apply(this, args);
      };
      prototype.getImageData = function (...args) {
        const image = getImageData.apply(this, args);
        for (let i = 0; i < 4; i++) image.data[i] ^= 1;
        return image;
      };
      const { createElement } = document;
      document.createElement = (name) => (canvases++, createElement.call(document, name));

      video.currentTime = 0.5;
      await Kit.once(video, 'seeked');
      return { levels: new Set((await local.read(video)).data).size, canvases };
    });
    expect([levels > 100, canvases]).toEqual([true, 0]);
  });

  test("the worker takes an autoplaying camera's first frame", async () => {
    const widths = await browser.run(async ({ remote }) => {
      const widths = [];
      for (const method of ['gray', 'read']) {
        const video = Object.assign(document.createElement('video'), { autoplay: true, muted: true });
        document.body.replaceChildren(video);
        video.srcObject = await navigator.mediaDevices.getUserMedia({ video: { width: 320, height: 240 } });
        await Kit.once(video, 'loadeddata');
        const { width, data } = await remote[method](video);
        Kit.assert(new Set(data).size > 2, 'it should show a picture');
        widths.push(width);
      }
      return widths;
    });
    expect(widths).toEqual([320, 320]);
  });

  test('a large Blob or bitmap is read in slices, which its signal can stop', async () => {
    const outcomes = await browser.run(async ({ local }) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 3000, height: 2500 });
      canvas.getContext('2d', { willReadFrequently: true }).fillRect(0, 0, 1500, 2500);
      const sources = [
        await new Promise((resolve) => canvas.toBlob(resolve)),
        await createImageBitmap(canvas),
      ];
      let [now, controller, reads] = [0];
      performance.now = () => now;
      const { drawImage } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.drawImage = function (image, ...place) {
        if (image.width === 3000) {
          [now, reads] = [now + 30, reads + 1];
          controller.abort();
        }
        drawImage.call(this, image, ...place);
      };
      const outcomes = [];
      for (const method of ['gray', 'read']) {
        for (const source of sources) {
          [controller, reads] = [new AbortController(), 0];
          const { code } = await Kit.failure(
            local[method](source, { maxSide: 100, signal: controller.signal }),
          );
          outcomes.push([code, reads]);
        }
      }
      const { data } = await local.gray(sources[1], { maxSide: 100 });
      Kit.assertSame([data[0], data.at(-1)], [0, 255]);
      return outcomes;
    });
    expect(outcomes).toEqual(Array(4).fill(['aborted', 1]));
  });
});
