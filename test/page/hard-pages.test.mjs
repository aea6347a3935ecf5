// Pages that an even white margin does not tell, pages that leave the frame, and lenses that a file names.
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { fovOf } from '../../ts/ops/page/lens';
import { pageErrors, PLAIN, renderScene } from '../scenes/page/photos.mjs';
import { useVision } from '../support/backends.mjs';
import { fixturePath } from '../support/fixtures.mjs';
import { pixelsOf, sharpOf } from '../support/rgb.mjs';

const vision = useVision('wasm-simd');
const BLEEDING = [
  [90, 110],
  [520, 95],
  [545, 715],
  [70, 700],
];

test.each([
  ['page-bleed-flyer', BLEEDING],
  ['page-bleed-cover', BLEEDING],
  [
    'page-fills-frame',
    [
      [7.5, 10],
      [741.5, 7.5],
      [739, 1051.5],
      [10, 1049],
    ],
  ],
])('all of %s is found', async (name, corners) => {
  const photo = await pixelsOf(sharp(fixturePath(`pages/${name}.jpg`)));
  const page = await vision.findPage(photo);
  expect(pageErrors(page, { photo, corners }).corner).toBeLessThan(0.005);
  expect(page.isCutOff).toBe(false);
  expect(page.confidence).toBeGreaterThan(0.5);
});

describe('a sheet that leaves the frame', () => {
  const { photo, corners } = renderScene(4, { ...PLAIN, tilt: 0, angle: 0.05 });

  test('is cut off, and reaches the edge of the frame', async () => {
    const page = await vision.findPage(
      await pixelsOf(sharpOf(photo).extract({ left: 0, top: 0, width: 640, height: 360 })),
    );
    expect(page.isCutOff).toBe(true);
    for (const i of [0, 1])
      expect(Math.hypot(page.corners.x[i] - corners[i][0], page.corners.y[i] - corners[i][1])).toBeLessThan(
        2,
      );
    for (const i of [2, 3]) expect(page.corners.y[i]).toBeGreaterThan(359);
  });

  test('or the region', async () => {
    expect(await vision.findPage(photo)).toMatchObject({ isCutOff: false });
    expect(await vision.findPage(photo, { region: { x: 0, y: 240, width: 640, height: 240 } })).toMatchObject(
      { isCutOff: true },
    );
  });
});

describe("a file's focal length", () => {
  const SIZE = { width: 640, height: 480 };
  const fileWith = async (tags) => {
    const blank = sharp({ create: { ...SIZE, channels: 3, background: 'white' } });
    return new Blob([await blank.withExif({ IFD2: tags }).jpeg().toBuffer()]);
  };

  test('is read as that of 35 mm film', async () =>
    // The longer side of 4:3 on that film's diagonal is 34.6 mm.
    expect(await fovOf(await fileWith({ FocalLengthIn35mmFilm: '50' }), SIZE)).toBeCloseTo(38.2, 1));

  test("or from the sensor's resolution", async () => {
    const tags = { FocalLength: '16/1', FocalPlaneXResolution: '200/1', FocalPlaneResolutionUnit: '3' };
    expect(await fovOf(await fileWith(tags), SIZE)).toBeCloseTo(90, 1);
  });

  test('counts for nothing if it is 0, if the picture has been cropped, or if the file is no JPEG', async () => {
    expect(await fovOf(await fileWith({ FocalLengthIn35mmFilm: '0' }), SIZE)).toBeUndefined();
    expect(
      await fovOf(await fileWith({ FocalLengthIn35mmFilm: '50' }), { width: 480, height: 480 }),
    ).toBeUndefined();
    expect(await fovOf(new Blob(['plain text']), SIZE)).toBeUndefined();
  });
});
