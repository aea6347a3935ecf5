// Many files or pictures at once.
import { describe, expect, test } from 'vitest';
import { ENGINES } from '../support/engines.mjs';
import { photo } from '../support/fixtures.mjs';
import { usePair } from './worker/use-pair.mjs';

const PICTURES = await Promise.all(
  ['astronaut', 'street'].map((name) => photo(name, { width: 320, height: 240 })),
);

describe.each(ENGINES)('%s', (engine) => {
  const browser = usePair(engine);

  test('a hundred files of 5 MB can wait together', async () => {
    const codes = await browser.run(async (visions) => {
      const padded = new Blob([await Kit.toBlob(Kit.scene(20, 10)), new Uint8Array(5e6)]);
      const files = Array.from(
        { length: 100 },
        (_, i) => new File([padded], `${i}.png`, { type: 'image/png' }),
      );
      // The last is read, and the rest need not be.
      const controller = new AbortController();
      const calls = Object.values(visions).flatMap((vision) =>
        files.map((file, i) => Kit.failure(vision.gray(file, i < 99 ? { signal: controller.signal } : {}))),
      );
      controller.abort();
      return [...new Set((await Promise.all(calls)).map(({ code }) => code))];
    });
    expect(codes).toEqual(['aborted', 'none']);
  });

  test.each(['bitmap', 'canvas', 'image'])(
    'no %s in a list is drawn before the call returns, yet each counts as it was then',
    async (kind) => {
      const outcomes = await browser.run(
        async (visions, kind, pictures) => {
          const [make, spoil] = {
            bitmap: [(pixels) => createImageBitmap(Kit.toImageData(pixels)), (bitmap) => bitmap.close()],
            canvas: [Kit.toCanvas, (canvas) => (canvas.width = 1)],
            image: [
              async (pixels) => Kit.loadImage(URL.createObjectURL(await Kit.toBlob(pixels))),
              (image) => (URL.revokeObjectURL(image.src), image.removeAttribute('src')),
            ],
          }[kind];
          let drawn;
          for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
            const { drawImage } = prototype;
            prototype.drawImage = function (...args) {
              drawn++;
              drawImage.apply(this, args);
            };
          }
          const outcomes = [];
          for (const vision of Object.values(visions)) {
            const targets = await Promise.all(pictures.map((pixels) => make(pixels)));
            drawn = 0;
            const creating = vision.createMultiTracker(targets);
            const drawnAtOnce = drawn;
            targets.forEach(spoil);
            const [{ target }] = await (await creating).update(pictures[1]);
            outcomes.push({ drawnAtOnce, target });
          }
          return outcomes;
        },
        kind,
        PICTURES,
      );
      expect(outcomes).toEqual(Array(2).fill({ drawnAtOnce: 0, target: 1 }));
    },
  );
});
