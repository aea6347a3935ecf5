// Targets that do not fill their picture.
import { createVision } from 'ocellus';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { cornerError } from '../geometry/reference/projective.mjs';
import { makeImage } from '../image/reference/basics.mjs';
import { loadGray } from '../scenes/align/pairs.mjs';
import { pixelAt } from '../scenes/tracking/artwork.mjs';
import { place, shoot } from '../scenes/tracking/camera.mjs';
import { fixturePath, grayPhoto } from '../support/fixtures.mjs';

const vision = await createVision();
const street = await grayPhoto('street', { width: 480, height: 360 });

async function rgba(name, change = (image) => image) {
  const image = change(sharp(fixturePath(`targets/${name}.png`)));
  const { data, info } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { data: new Uint8ClampedArray(data), width: info.width, height: info.height };
}

test.each([
  ['die-cut', [178, 470, 474, 170, 90, 98, 390, 386]],
  ['light-logo', [178, 470, 474, 170, 140, 148, 350, 346]],
])('the transparent %s is found on a dark ground, as a picture and stored', async (name, truth) => {
  const [picture, frame] = [await rgba(name), await loadGray(fixturePath(`targets/${name}-frame.jpg`))];
  for (const target of [picture, await vision.prepareTarget(picture)]) {
    const { corners } = await (await vision.createTracker(target)).update(frame);
    [...corners.x, ...corners.y].forEach((value, i) => expect(Math.abs(value - truth[i])).toBeLessThan(2.5));
  }
});

test.each([
  ['a sticker on clutter', () => rgba('die-cut'), street],
  ['a sticker on white', () => rgba('die-cut'), makeImage(480, 360, () => 245)],
  [
    'a dark logo on white',
    () => rgba('light-logo', (image) => image.negate({ alpha: false })),
    makeImage(480, 360, () => 245),
  ],
])('%s is found and followed', async (_, load, ground) => {
  const picture = await load();
  const { data, width, height } = picture;
  const target = await vision.gray(picture);
  const cover = (u, v) => data[4 * (Math.floor(v * height) * width + Math.floor(u * width)) + 3] < 128;
  const tracker = await vision.createTracker(picture);
  for (const x of [230, 234]) {
    const placement = { width: 240, spin: 20, tilt: 25, x };
    const { matrix, confidence } = await tracker.update(shoot(ground, [{ target, cover, ...placement }]));
    expect(cornerError(matrix, place(target, ground, placement).matrix, target)).toBeLessThan(2);
    expect(confidence).toBeGreaterThan(0.85);
  }
});

test.each([255, 0])('bars of grey %i that the object lacks do not count against it', async (bar) => {
  const art = await grayPhoto('astronaut');
  const isBar = (u) => Math.abs(u - 0.5) > 0.3;
  const target = makeImage(400, 400, (x, y) => (isBar(x / 400) ? bar : pixelAt(art, x / 400, y / 400)));
  const tracker = await vision.createTracker(await vision.prepareTarget(target));
  const { confidence } = await tracker.update(
    shoot(street, [{ target, cover: isBar, width: 240, spin: 20 }]),
  );
  expect(confidence).toBeGreaterThan(0.9);
});
