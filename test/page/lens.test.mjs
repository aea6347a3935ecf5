// Only a browser decodes a file.
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { usePair } from '../runtime/worker/use-pair.mjs';
import { renderScene } from '../scenes/page/photos.mjs';
import { ENGINES } from '../support/engines.mjs';

const LEANING = {
  kind: 'sheet',
  ground: 'dark',
  shadow: false,
  thumb: false,
  mat: false,
  fill: 0.9,
  tilt: 0.61,
  axis: 0,
  angle: 0,
};
// In millimetres: the longer side of a 4:3 picture with the diagonal of 35 mm film.
const FILM_SIDE = 34.6;

describe.each(ENGINES)('%s', (engine) => {
  const browser = usePair(engine);

  test.each([13, 50, 75])(
    'a JPEG taken at %i mm gives a leaning sheet its proportions',
    async (millimetres) => {
      const { photo, aspect } = renderScene(3, { ...LEANING, focal: millimetres / FILM_SIDE });
      const jpeg = await sharp(photo.data, { raw: { width: 640, height: 480, channels: 3 } })
        .withExif({ IFD2: { FocalLengthIn35mmFilm: `${millimetres}` } })
        .jpeg()
        .toBuffer();
      const aspects = await browser.run(async ({ local, remote }, bytes) => {
        const file = new Blob([Uint8Array.from(bytes)], { type: 'image/jpeg' });
        const pages = [await local.findPage(file), await remote.findPage(file)];
        return pages.map(({ width, height }) => width / height);
      }, Array.from(jpeg));
      for (const found of aspects) expect(Math.abs(found / aspect - 1)).toBeLessThan(0.03);
    },
  );
});
