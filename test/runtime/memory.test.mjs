import { describe, expect, test } from 'vitest';
import { BACKENDS, WASM_BACKENDS } from '../support/backends.mjs';
import { useKit } from '../support/use-kit.mjs';

const MEGABYTE = 2 ** 20;

describe('with memory to spare', () => {
  const browser = useKit('chromium');

  test.each(['wasm-simd', 'webgl2'])(
    'heap and GPU objects level off over rounds of mixed calls on %s',
    async (backend) => {
      const [, second, third] = await browser.run(async (backend) => {
        const objects = Kit.countGlObjects();
        const vision = await Ocellus.createVision({ backend });
        const { data } = Kit.scene(140, 160);
        const rounds = [];
        for (let round = 0, step = 0; round < 3; round++) {
          const peak = { heapBytes: 0, textures: 0 };
          for (const end = step + 4; step < end; step++) {
            // No size comes twice, so whatever is kept for each size piles up.
            const size = { width: 100 + ((step * 17) % 41), height: 130 + ((step * 13) % 31) };
            const source = { data, ...size, channels: 4, stride: 4 * 140 };
            for (const [name, call] of Object.entries(
              backend === 'webgl2' ? Kit.WITH_SHADERS : Kit.EVERY_OPERATION,
            )) {
              await call(vision, source, Ocellus.models);
              const stats = await vision.stats();
              for (const key in peak) peak[key] = Math.max(peak[key], stats[key]);
              if (!(name in Kit.WITH_SOURCE)) continue;
              const cutShort = await Kit.failure(call(vision, { ...source, height: 161 }, Ocellus.models));
              Kit.assertSame(cutShort.code, 'invalid-source', 0, name);
            }
          }
          // A stream of one plain call lets go of all that the others kept.
          for (let i = 0; i < 40; i++) await vision.gray(Kit.scene(20, 20));
          rounds.push({ peak, atRest: { ...objects.alive }, reported: (await vision.stats()).textures });
        }
        return rounds;
      }, backend);
      expect(third.atRest).toEqual(second.atRest);
      expect(third.reported).toBe(third.atRest.Texture);
      expect(third.atRest.Texture).toBeLessThanOrEqual(third.peak.textures / 4);
      expect(third.peak.textures).toBeLessThanOrEqual(1.1 * second.peak.textures);
      expect(third.peak.heapBytes).toBeLessThanOrEqual(1.1 * second.peak.heapBytes);
      expect(third.peak.textures > 0).toBe(backend === 'webgl2');
    },
  );

  test('a stream of frames of one size makes no texture after its first few', () =>
    browser.run(async () => {
      const objects = Kit.countGlObjects();
      const vision = await Ocellus.createVision({ backend: 'webgl2' });
      for (const [name, call] of Object.entries(Kit.WITH_SHADERS)) {
        const stream = async () => {
          for (let seed = 1; seed <= 3; seed++) await call(vision, Kit.scene(96, 136, seed), Ocellus.models);
          return { made: objects.made.Texture, alive: objects.alive.Texture };
        };
        const [first, second] = [await stream(), await stream()];
        Kit.assert(first.alive > 0, `${name} should have run on the GPU`);
        Kit.assertSame(second.made, first.made, 0, name);
      }
    }));

  test.each(['wasm-simd', 'webgl2'])(
    'results outlive a huge photo, and its memory does not, on %s',
    async (backend) => {
      const [atStart, afterHuge, afterStream] = await browser.run(async (backend) => {
        const vision = await Ocellus.createVision({ backend });
        const stream = async () => {
          for (let i = 0; i < 40; i++) await vision.gray(Kit.scene());
          return vision.stats();
        };
        const atStart = await stream();
        const results = () => Kit.results(vision, Kit.scene(), Ocellus.models, Kit.operationsOf(backend));
        const kept = await results();
        const copy = structuredClone(kept);
        const huge = { data: new Uint8Array(5000 * 4000).fill(9), width: 5000, height: 4000 };
        await vision.equalize(huge);
        await vision.pyramid(huge, { levels: 2 });
        const afterHuge = await vision.stats();
        const afterStream = await stream();
        Kit.assertSame(await results(), copy);
        await vision.dispose();
        Kit.assertSame(kept, copy);
        return [atStart, afterHuge, afterStream];
      }, backend);
      expect(atStart.heapBytes).toBeLessThan(MEGABYTE);
      expect(afterHuge.heapBytes).toBeGreaterThan(19 * MEGABYTE);
      expect(afterStream.heapBytes).toBeLessThan(MEGABYTE);
      expect(afterStream.textures).toBe(atStart.textures);
    },
  );

  test.each(BACKENDS)('a 24-megapixel photo passes the canvas cap and the texture limit on %s', (backend) =>
    browser.run(async (backend) => {
      const photo = Object.assign(document.createElement('canvas'), { width: 6000, height: 4000 });
      const context = photo.getContext('2d');
      context.fillStyle = '#fff';
      context.fillRect(0, 0, 6000, 4000);
      // Dots beside the edges of strips and tiles, and in the far corner.
      const dots = { x: [100, 2047, 4096, 3000, 2048, 5996], y: [3, 1023, 1397, 1398, 2048, 3996] };
      context.fillStyle = '#000';
      dots.x.forEach((x, i) => context.fillRect(x, dots.y[i], 1, 1));
      const bitmap = await createImageBitmap(photo);

      // As on iOS, a canvas past the cap stays blank.
      const { drawImage } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.drawImage = function (...args) {
        if (this.canvas.width * this.canvas.height <= 2 ** 24) drawImage.apply(this, args);
      };
      Kit.limitTextures(2048);

      const vision = await Ocellus.createVision({ backend });
      const { x, y } = await vision.fast(bitmap);
      Kit.assertSame({ x: [...x], y: [...y] }, dots);
      Kit.assertSame((await vision.stats()).lastBackend, backend);
      const { data } = await vision.read(bitmap);
      Kit.assertSame([data[4 * (3996 * 6000 + 5995)], data[4 * (3996 * 6000 + 5996)]], [255, 0]);
    }, backend),
  );
});

describe('where WebAssembly may have only 16 MB', () => {
  const browser = useKit('chromium', ['--js-flags=--wasm-max-mem-pages=256']);

  test.each(WASM_BACKENDS)(
    'running out is a named error, and the next call works, on %s',
    async (backend) => {
      const failures = await browser.run(async (backend) => {
        const vision = await Ocellus.createVision({ backend });
        // Training keeps thousands of descriptors, however small its photos are.
        const fitting = Object.fromEntries(
          Object.entries(Kit.WITH_SOURCE).filter(([name]) => name !== 'trainDetector'),
        );
        const expected = await Kit.results(vision, Kit.scene(), Ocellus.models, fitting);
        const huge = { data: new Uint8Array(5000 * 4000), width: 5000, height: 4000 };
        const failures = await Kit.outcomes(vision, huge, Ocellus.models, Kit.WITH_SOURCE);
        // These hold little or none of a source in the heap.
        delete failures.read;
        delete failures.warp;
        delete failures.findPage;
        delete failures.pageTrackerUpdate;
        // This image fits; its corners run out deep inside the kernel.
        const noise = Kit.makeSource({ width: 2000, height: 1500 });
        failures.corners = await Kit.failure(vision.orb(noise, { threshold: 1, maxFeatures: 1e7 }));
        Kit.assertSame(await Kit.results(vision, Kit.scene(), Ocellus.models, fitting), expected);
        return failures;
      }, backend);
      for (const [name, { code }] of Object.entries(failures))
        expect([name, code]).toEqual([name, 'out-of-memory']);
    },
  );

  test('read still shrinks a photo that the heap cannot hold', () =>
    browser.run(async () => {
      const vision = await Ocellus.createVision({ backend: 'wasm-simd' });
      const huge = { data: new Uint8Array(5000 * 4000).fill(9), width: 5000, height: 4000 };
      const data = new Uint8ClampedArray(4 * 50 * 40).map((_, i) => (i % 4 === 3 ? 255 : 9));
      Kit.assertSame(await vision.read(huge, { maxSide: 50 }), { data, width: 50, height: 40 });
    }));
});
