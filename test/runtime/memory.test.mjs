import { describe, expect, test } from 'vitest';
import { BACKENDS, WASM_BACKENDS } from '../support/backends.mjs';
import { useKit } from '../support/use-kit.mjs';

const MEGABYTE = 2 ** 20;

describe('with memory to spare', () => {
  const browser = useKit('chromium');

  test.each(BACKENDS)('heap and textures level off over thousands of mixed calls on %s', async (backend) => {
    const [early, late] = await browser.run(async (backend) => {
      const vision = await Ocellus.createVision({ backend });
      const calls = Object.values(Kit.EVERY_OPERATION);
      const { data } = Kit.scene(100, 140);
      const peaks = [0, 1].map(() => ({ heapBytes: 0, textures: 0, failures: 0 }));
      for (let i = 0; i < 2000; i++) {
        // Sizes that keep changing, and every eleventh call with too little data.
        const source = {
          data,
          width: 20 + ((i * 7) % 81),
          height: 20 + ((i * 13) % 121),
          channels: 4,
          stride: 400,
        };
        if (i % 11 === 0) source.height = 141;
        const { code } = await Kit.failure(calls[i % calls.length](vision, source, Ocellus.models));
        const peak = peaks[i < 1000 ? 0 : 1];
        const stats = await vision.stats();
        for (const key of ['heapBytes', 'textures']) peak[key] = Math.max(peak[key], stats[key]);
        if (code !== 'none') peak.failures++;
      }
      return peaks;
    }, backend);
    expect(late.failures).toBe(91);
    expect(late.heapBytes).toBeLessThanOrEqual(1.1 * early.heapBytes);
    expect(late.textures).toBeLessThanOrEqual(96);
    expect(late.textures > 0).toBe(backend === 'webgl2');
  });

  test.each(BACKENDS)('results outlive a huge photo, and its memory does not, on %s', async (backend) => {
    const [atStart, afterHuge, afterStream] = await browser.run(async (backend) => {
      const vision = await Ocellus.createVision({ backend });
      const stream = async () => {
        for (let i = 0; i < 40; i++) await vision.gray(Kit.scene());
        return vision.stats();
      };
      const atStart = await stream();
      const kept = await Kit.outcomes(vision, Kit.scene(), Ocellus.models);
      const copy = structuredClone(kept);
      const huge = { data: new Uint8Array(5000 * 4000).fill(9), width: 5000, height: 4000 };
      await vision.equalize(huge);
      await vision.pyramid(huge, { levels: 2 });
      const afterHuge = await vision.stats();
      const afterStream = await stream();
      Kit.assertSame(await Kit.outcomes(vision, Kit.scene(), Ocellus.models), copy);
      await vision.dispose();
      Kit.assertSame(kept, copy);
      return [atStart, afterHuge, afterStream];
    }, backend);
    expect(atStart.heapBytes).toBeLessThan(MEGABYTE);
    expect(afterHuge.heapBytes).toBeGreaterThan(19 * MEGABYTE);
    expect(afterStream.heapBytes).toBeLessThan(MEGABYTE);
    expect(afterStream.textures).toBe(atStart.textures);
  });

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
        const expected = await Kit.outcomes(vision, Kit.scene(), Ocellus.models);
        const huge = { data: new Uint8Array(5000 * 4000), width: 5000, height: 4000 };
        const failures = await Kit.outcomes(vision, huge, Ocellus.models, {
          ...Kit.WITH_SHADERS,
          ...Kit.WITHOUT_SHADERS,
        });
        // This image fits; its corners run out deep inside the kernel.
        const noise = Kit.makeSource({ width: 2000, height: 1500 });
        failures.corners = await Kit.failure(vision.fast(noise, { threshold: 1, suppress: false }));
        Kit.assertSame(await Kit.outcomes(vision, Kit.scene(), Ocellus.models), expected);
        return failures;
      }, backend);
      for (const [name, { code }] of Object.entries(failures))
        expect([name, code]).toEqual([name, 'out-of-memory']);
    },
  );
});
