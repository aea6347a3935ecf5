// What is taken for the target, and what is not.
import { createVision } from 'ocellus';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { cornerError } from '../geometry/reference/projective.mjs';
import { grayPhoto } from '../support/fixtures.mjs';
import { card, code, logo, pixelAt, qrCode, repainted, sleeve } from '../scenes/tracking/artwork.mjs';
import { arrival } from '../scenes/tracking/arrivals.mjs';
import { shoot } from '../scenes/tracking/camera.mjs';
import { shootByPhone } from '../scenes/tracking/phone.mjs';
import { BLANK, nearCodes, still, VIEWS } from '../scenes/tracking/paths.mjs';

const vision = await createVision();
const [coffee, chelsea] = await Promise.all(['coffee', 'chelsea'].map((name) => grayPhoto(name)));
const small = await grayPhoto('street', { width: 400, height: 300 });
const large = await grayPhoto('street', { width: 640, height: 480 });

test.each([
  ['card of the same series', card(coffee), card(chelsea)],
  ['card that is two thirds the same', ...[coffee, chelsea].map((art) => card(art, { artHeight: 200 }))],
  ['QR-like code', code(1), code(2)],
])('another %s is never sighted, in views where the target is', async (_, target, other) => {
  const tracker = await vision.createTracker(target);
  for (let seed = 0; seed < 6; seed++) {
    const view = () => ({ width: 100 + 15 * seed });
    await tracker.update(BLANK);
    expect(await tracker.update(still(other, small, seed, view).frame)).toBeNull();
    expect((await tracker.update(still(target, small, seed, view).frame)).confidence).toBeGreaterThan(0.85);
  }
});

test.each([
  ['card', card(coffee), card(chelsea)],
  ['card, two thirds the same,', ...[coffee, chelsea].map((art) => card(art, { artHeight: 200 }))],
  ['code', code(1), code(2)],
])("another %s that takes a followed target's very place ends the track", async (_, target, other) => {
  const tracker = await vision.createTracker(target);
  const placement = { width: 170, spin: 15, tilt: 20 };
  expect(await tracker.update(shoot(small, [{ target, ...placement }]))).not.toBeNull();
  expect(await tracker.update(shoot(small, [{ target: other, ...placement }]))).toBeNull();
});

test.each(nearCodes().map((pair, i) => [i, ...pair]))(
  'a QR code of almost the same text is neither sighted nor followed (%i)',
  async (seed, target, other) => {
    const tracker = await vision.createTracker(target);
    const [own, wrong] = [target, other].map(
      (shown) => still(shown, small, seed, () => ({ width: 170 })).frame,
    );
    expect(await tracker.update(wrong)).toBeNull();
    expect(await tracker.update(own)).not.toBeNull();
    expect(await tracker.update(wrong)).toBeNull();
  },
);

test.each([
  [
    'bend',
    [4303, 4574],
    { width: 320, height: 240 },
    { width: 48, spin: 351, tilt: 23, axis: 238, x: 143.5 },
  ],
  ['cover', [4376, 4586], { width: 400, height: 300 }, { width: 52, spin: 222, tilt: 15, axis: 110, x: 155 }],
])('what differs in a very small QR code does not pass for a %s', async (_, numbers, size, placement) => {
  const background = await grayPhoto('street', size);
  const codes = numbers.map((number) => qrCode(`https://shop.example.net/p/${number}`));
  const [own, wrong] = codes.map((target) =>
    shoot(background, [{ target, ...placement }], { blur: 0.7, noise: 3, gain: 0.8 }),
  );
  const tracker = await vision.createTracker(codes[0]);
  expect(await tracker.update(wrong)).toBeNull();
  expect(await tracker.update(own)).not.toBeNull();
});

test('a catalogue does not take a very small QR code for the member that is most like it', async () => {
  const codeOf = (number) => qrCode(`https://example.com/item/${number}`);
  const tracker = await vision.createMultiTracker(Array.from({ length: 12 }, (_, i) => codeOf(100 + i)));
  for (const seed of [7, 10, 15]) {
    const sighted = async (number) => {
      const scene = arrival(codeOf(number), large, seed, { width: 45 + seed, camera: shootByPhone });
      await tracker.update(BLANK);
      return (await tracker.update(scene.frameAt(1))).map(({ target }) => target);
    };
    expect([await sighted(200 + seed), await sighted(103)]).toEqual([[], [3]]);
  }
});

test('a very small QR code that is smeared is no near copy', async () => {
  const target = qrCode('https://example.com/item/102');
  const { frame } = still(target, small, 3, () => ({ width: 58, smear: 5 }));
  expect(await (await vision.createTracker(target)).update(frame)).not.toBeNull();
});

const address = qrCode('https://example.com/item/1');

test.each([
  ['is bent', (u, v) => pixelAt(address, u, Math.min(0.99, v + 0.1 * Math.max(0, u - 0.4) ** 2))],
  ['is partly under a photo', (u, v) => (u + v > 1.25 ? pixelAt(coffee, u, v) : undefined)],
  ['has a sticker', (u, v) => (Math.hypot(u - 0.6, v - 0.4) < 0.13 ? pixelAt(coffee, u, v) : undefined)],
  ['is half in shadow', (u, v) => pixelAt(address, u, v) * (u > v ? 0.45 : 1)],
])('a QR code that %s is no near copy', async (_, shade) => {
  const frame = shoot(small, [{ target: repainted(address, shade), width: 200, spin: 20 }]);
  expect(await (await vision.createTracker(address)).update(frame)).not.toBeNull();
});

test.each([
  [0.25, 150],
  [0.42, 60],
])(
  'a sleeve is found under streaks of glare within %d of its middle, of %d grey levels',
  async (radius, strength) => {
    const target = sleeve(coffee, 1);
    const glare = (u, v) =>
      Math.hypot(u - 0.5, v - 0.5) < radius ? strength * Math.max(0, Math.sin(45 * u + 20 * v)) : 0;
    const shown = repainted(target, (u, v) => Math.min(255, pixelAt(target, u, v) + glare(u, v)));
    const { frame, truth } = still(shown, large, 1, () => ({ width: 240 }));
    const { matrix } = await (await vision.createTracker(target)).update(frame);
    expect(cornerError(matrix, truth, target)).toBeLessThan(3);
  },
);

test('a wavy print is found in a soft photo of 15 megapixels, as it is in a small one', async () => {
  const target = await grayPhoto('graf1', { width: 400, height: 320 });
  const wavy = repainted(target, (u, v) =>
    pixelAt(target, u, Math.min(0.999, Math.max(0, v + Math.sin(6.7 * u) / 53))),
  );
  const { data, ...size } = still(wavy, large, 1, () => ({ width: 280 })).frame;
  const [width, height] = [7 * size.width, 7 * size.height];
  const enlarged = sharp(data, { raw: { ...size, channels: 1 } }).resize(width, height);
  const photo = { data: new Uint8Array(await enlarged.greyscale().raw().toBuffer()), width, height };
  expect(await (await vision.createTracker(target)).update(photo)).not.toBeNull();
});

test('a followed target may have a plain cover over its middle', async () => {
  const target = card(coffee);
  const covered = repainted(target, (u, v) =>
    Math.abs(u - 0.5) < 0.33 && Math.abs(v - 0.5) < 0.33 ? 170 : undefined,
  );
  const tracker = await vision.createTracker(target);
  await tracker.update(shoot(small, [{ target, width: 180 }]));
  expect(await tracker.update(shoot(small, [{ target: covered, width: 180 }]))).not.toBeNull();
});

test.each([
  ['on the left', (u) => u < 0.5],
  ['across a corner', (u, v) => u + v > 1],
  ['by a stripe', (u) => Math.abs(u - 0.5) < 0.22],
])('a followed target may be half covered %s, and its confidence says so', async (_, cover) => {
  const target = card(coffee);
  const tracker = await vision.createTracker(target);
  await tracker.update(shoot(small, [{ target, width: 180 }]));
  for (const x of [202, 205]) {
    const { confidence } = await tracker.update(shoot(small, [{ target, width: 180, x, cover }]));
    expect(confidence).toBeCloseTo(0.5, 0.5);
  }
});

test.each([
  ['plain view', logo(1)],
  ['half out of frame', logo(2)],
  ['half out of frame', chelsea],
  ['larger than the frame', coffee],
  ['a third hidden', card(coffee)],
  ['50 px wide', coffee],
])('a first sighting: %s (%#)', async (view, target) => {
  const tracker = await vision.createTracker(target);
  for (const seed of [1, 2]) {
    const { frame, truth } = still(target, large, seed, VIEWS[view]);
    await tracker.update(BLANK);
    expect(cornerError((await tracker.update(frame)).matrix, truth, target)).toBeLessThan(3);
  }
});

test('a close view of a plain logo, with few patches in it, is not misplaced', async () => {
  const target = logo(5011);
  const tracker = await vision.createTracker(target);
  for (const seed of [793, 810, 853]) {
    const { frame, truth } = still(target, large, seed, VIEWS['larger than the frame']);
    await tracker.update(BLANK);
    const sighting = await tracker.update(frame);
    expect(sighting ? cornerError(sighting.matrix, truth, target) : 0).toBeLessThan(10);
  }
});

test('a partly hidden box is found in a real photo', async () => {
  const tracker = await vision.createTracker(await grayPhoto('box'));
  const { corners } = await tracker.update(await grayPhoto('box_in_scene'));
  expect([...corners.x, ...corners.y]).toEqual(
    [118, 284, 267, 90, 160, 175, 297, 272].map((at) => expect.closeTo(at, -1)),
  );
});
