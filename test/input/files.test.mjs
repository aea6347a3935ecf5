// Large files take shorter ways to their pixels than small ones, and must be seen alike.
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { usePair } from '../runtime/worker/use-pair.mjs';
import { ENGINES } from '../support/engines.mjs';

/** A sheet that lies off the middle, so that no turn or mirror leaves it in place. It is over one strip of pixels. */
function photo(width = 2048, height = 1100) {
  const lines = Array.from({ length: 12 }, (_, i) => `<path d="M480 ${270 + 40 * i}l${700 - 23 * i} 40"/>`);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="100%" height="100%" fill="#7a3320"/><circle cx="1800" cy="300" r="120" fill="#10a030"/>
    <path d="M380 130L1350 200L1300 930L300 850z" fill="#f2f0ea"/>
    <g stroke="#223" stroke-width="7">${lines.join('')}</g></svg>`;
  return sharp(Buffer.from(svg));
}

const turned = (orientation) => photo().withMetadata({ orientation }).jpeg();

const FILES = {
  plain: () => photo().jpeg(),
  'a phone photo, sideways and in Display P3': () =>
    photo().withMetadata({ orientation: 6, icc: 'p3' }).jpeg(),
  'upside down': () => turned(3),
  'mirrored and sideways': () => turned(5),
  'progressive, of odd size': () => photo(2051, 1101).jpeg({ progressive: true }),
  CMYK: () => photo().toColourspace('cmyk').jpeg(),
  'a half transparent PNG': () => photo().removeAlpha().ensureAlpha(0.8).png(),
};

/** Runs in a page. The pixels of a file that is drawn over white in one piece. */
async function drawnPixels(blob) {
  const bitmap = await createImageBitmap(blob);
  const { width, height } = bitmap;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  context.fillStyle = '#fff';
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0);
  return { data: context.getImageData(0, 0, width, height).data, width, height };
}

/** Runs in a page. Quicker than `Kit.assertSame` on millions of bytes. */
function assertBytes({ data }, expected, what) {
  let same = 0;
  while (same < data.length && data[same] === expected.data[same]) same++;
  Kit.assert(same === expected.data.length, `${what} differs at byte ${same}`);
}

/** Runs `work` in a page, with the file as `blob`, and its `pixels`. */
const withFile = (browser) => async (bytes, work) =>
  browser.run(
    `async (pair, url) => {
      const blob = await (await fetch(url)).blob();
      return (${work})({ ...pair, url, blob, pixels: await (${drawnPixels})(blob), assertBytes: ${assertBytes} });
    }`,
    browser.server.add(bytes[0] === 0xff ? 'image/jpeg' : 'image/png', bytes),
  );

describe.each(ENGINES)('%s', (engine) => {
  const run = withFile(usePair(engine));

  test.each(Object.keys(FILES))(
    '%s: primitives get the drawn bytes, and findPage the same page',
    async (name) =>
      run(await FILES[name]().toBuffer(), async ({ local, remote, url, blob, pixels, assertBytes }) => {
        const page = await local.findPage(pixels);
        Kit.assert(page, 'there should be a page');
        for (const source of [blob, await Kit.loadImage(url)]) {
          const found = await local.findPage(source);
          Kit.assertSame(found.corners, page.corners, 1.5);
          Kit.assertSame(await remote.findPage(source), found);
        }
        assertBytes(await local.gray(blob), await local.gray(pixels), 'gray');
        assertBytes(await remote.read(blob), pixels, 'read');
      }),
  );
});

describe('chromium alone', () => {
  const browser = usePair('chromium');
  const run = withFile(browser);

  test('findPage has a JPEG decoded at a smaller size, and needs no element', async () => {
    const seen = await run(await turned(6).toBuffer(), async ({ local, blob }) => {
      const seen = [];
      const { createImageBitmap } = globalThis;
      globalThis.Image = () => Kit.assert(false, 'the header should do');
      globalThis.createImageBitmap = (source) => (
        source === blob && seen.push('whole'),
        createImageBitmap(source)
      );
      const { drawImage } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.drawImage = function (image, ...place) {
        if (image.displayWidth > 100) seen.push([image.displayWidth, image.displayHeight]);
        drawImage.call(this, image, ...place);
      };
      Kit.assertSame(await local.findPage(blob), await local.findPage(blob));
      return seen;
    });
    expect(seen).toEqual([[550, 1024]]);
  });

  test('a decoder that ignores EXIF is not used, and a region is read at full size', async () =>
    run(await turned(3).toBuffer(), async ({ local, blob, pixels }) => {
      let decoders = 0;
      globalThis.ImageDecoder = class extends ImageDecoder {
        constructor({ data, ...init }) {
          decoders++;
          // It is a view of `data`, in which it spoils the name of the EXIF segment.
          const stored = new Uint8Array(data);
          stored[String.fromCharCode(...stored.subarray(0, 99)).indexOf('Exif')] = 0;
          super({ ...init, data });
        }
      };
      Kit.assertSame((await local.findPage(blob)).corners, (await local.findPage(pixels)).corners, 1.5);
      Kit.assert(decoders > 0, 'the faulty decoder should have been tried');
      const options = { region: { x: 301, y: 7, width: 1700, height: 1090 } };
      Kit.assertSame(await local.findPage(blob, options), await local.findPage(pixels, options));
    }));

  test('grey, colour and transparency share one decoding and one readback, which no result aliases', async () => {
    const counts = await run(await FILES.plain().toBuffer(), async ({ local, blob, pixels, assertBytes }) => {
      const counts = { decoded: 0, copiedRows: 0 };
      const [{ createImageBitmap }, { copyTo }] = [globalThis, VideoFrame.prototype];
      globalThis.createImageBitmap = (source) => (counts.decoded++, createImageBitmap(source));
      VideoFrame.prototype.copyTo = function (...args) {
        if (this.codedWidth === pixels.width) counts.copiedRows += this.codedHeight;
        return copyTo.apply(this, args);
      };
      await local.fast(blob);
      await local.detect(blob, Ocellus.models.face, { maxSide: 200 });
      (await local.read(blob)).data.fill(0);
      assertBytes(
        await local.warp(blob, [1, 0, 0, 0, 1, 0, 0, 0, 1], { width: 2048, height: 1100 }),
        pixels,
        'warp',
      );
      return counts;
    });
    expect(counts).toEqual({ decoded: 1, copiedRows: 1100 });
  });

  test("a PNG's transparency outlives a call that drew it over white", async () => {
    const alpha = await run(await FILES['a half transparent PNG']().toBuffer(), async ({ local, blob }) => {
      await local.gray(blob);
      return (await local.warp(blob, [1, 0, 0, 0, 1, 0, 0, 0, 1], { width: 2, height: 2 })).data[3];
    });
    expect(alpha).toBe(204);
  });

  test('a copyTo that ignores the format is not used', async () =>
    run(await FILES.plain().toBuffer(), async ({ local, blob, pixels, assertBytes }) => {
      const { copyTo } = VideoFrame.prototype;
      VideoFrame.prototype.copyTo = function (target) {
        return copyTo.call(this, target, { format: 'BGRA' });
      };
      assertBytes(await local.read(blob), pixels, 'read');
    }));

  test('a copyTo that fails part of the way is made up for', async () =>
    run(await FILES.plain().toBuffer(), async ({ local, blob, pixels, assertBytes }) => {
      const { copyTo } = VideoFrame.prototype;
      let copies = 0;
      VideoFrame.prototype.copyTo = function (...args) {
        return ++copies > 2 ? Promise.reject(new DOMException('No')) : copyTo.apply(this, args);
      };
      assertBytes(await local.read(blob), pixels, 'read');
      Kit.assertSame(copies, 3);
    }));

  test('a refusal of memory for the pixels is named, and the next call works', async () => {
    const code = await run(await FILES.plain().toBuffer(), async ({ local, blob, pixels, assertBytes }) => {
      const Bytes = Uint8Array;
      globalThis.Uint8Array = new Proxy(Bytes, {
        construct: (_, args) => new Bytes(...(args[0] === pixels.data.length ? [-1] : args)),
      });
      const { code } = await Kit.failure(local.gray(blob));
      globalThis.Uint8Array = Bytes;
      assertBytes(await local.read(blob), pixels, 'read');
      return code;
    });
    expect(code).toBe('out-of-memory');
  });

  test('a JPEG whose header is damaged anywhere is seen as the browser decodes it, or refused by name', async () => {
    const small = await photo().resize(24, 16).withMetadata({ orientation: 6 }).jpeg().toBuffer();
    const outcomes = await browser.run(async ({ local }, bytes) => {
      const outcomes = new Set();
      for (let at = 0; at < 200; at++) {
        const blob = new Blob([bytes.with(at, bytes[at] ^ (at % 2 ? 1 : 5))]);
        const bitmap = await createImageBitmap(blob).catch(() => undefined);
        const { width, height, code } = await local.gray(blob).catch((error) => error);
        Kit.assertSame([width, height], [bitmap?.width, bitmap?.height], 0, `byte ${at}`);
        outcomes.add(code ?? `${width}×${height}`);
      }
      return [...outcomes].sort();
    }, new Uint8Array(small));
    expect(outcomes).toEqual(['16×24', '24×16', 'invalid-source']);
  });

  test('an oversized JPEG is refused before it is decoded, where there is no image element too', async () => {
    const bytes = await photo().resize(24, 16).jpeg().toBuffer();
    bytes.writeUInt16BE(30_000, bytes.indexOf(Buffer.of(0xff, 0xc0)) + 7);
    const code = await browser.run(async ({ local }, bytes) => {
      delete globalThis.Image;
      globalThis.createImageBitmap = () => Kit.assert(false, 'nothing should decode it');
      return (await Kit.failure(local.gray(new Blob([bytes])))).code;
    }, new Uint8Array(bytes));
    expect(code).toBe('too-large');
  });
});
