import sharp from 'sharp';
import { expect, test } from 'vitest';
import { handHeld } from '../scenes/page/hand-held.mjs';
import { pageErrors, PLAIN, renderScene } from '../scenes/page/photos.mjs';
import { useVision } from '../support/backends.mjs';
import { expectRefusal } from '../support/refusal.mjs';

const vision = useVision('wasm-simd');
const SETTINGS = { ...PLAIN, width: 720, height: 520, fill: 0.75, blur: 0, noise: 2, angle: 0.1 };
const SCENE = renderScene(1, SETTINGS);

/** A frame of 640×480 from a camera that has moved `left` pixels. */
async function frameAt(left, change = (image) => image) {
  const { data, width, height } = SCENE.photo;
  const image = sharp(data, { raw: { width, height, channels: 3 } }).extract({
    left,
    top: 20,
    width: 640,
    height: 480,
  });
  const photo = { data: await change(image).raw().toBuffer(), width: 640, height: 480 };
  return { photo, corners: SCENE.corners.map(([x, y]) => [x - left, y - 20]) };
}

test('follows a moving page with no lag, and is steady from the fifth frame at rest', async () => {
  const tracker = await vision.createPageTracker();
  const steadiness = [];
  for (const left of [0, 20, 40, 60, 60, 61, 60, 60, 61, 30]) {
    const frame = await frameAt(left);
    const page = await tracker.update(frame.photo);
    expect(pageErrors(page, frame).corner * 800).toBeLessThan(1.5);
    steadiness.push(+page.isSteady);
  }
  expect(steadiness).toEqual([0, 0, 0, 0, 0, 0, 0, 1, 1, 0]);
});

test('smooths the jitter of a pixel', async () => {
  const tracker = await vision.createPageTracker();
  const places = [];
  for (const left of [40, 41]) places.push((await tracker.update((await frameAt(left)).photo)).corners.x[0]);
  expect(places[0] - places[1]).toBeGreaterThan(0.1);
  expect(places[0] - places[1]).toBeLessThan(0.6);
});

const smear = (width, height) => (image) =>
  image.convolve({
    width,
    height,
    kernel: Array.from({ length: 27 }, (_, i) => +(width > 3 ? Math.floor(i / 9) === 1 : i % 3 === 1)),
  });

test.each([
  ['in focus', true, undefined],
  ['slightly soft', true, (image) => image.blur(0.8)],
  ['out of focus', false, (image) => image.blur(2.5)],
  ['smeared across', false, smear(9, 3)],
  ['smeared down', false, smear(3, 9)],
])('a page that is %s has isSharp %s', async (_, isSharp, change) => {
  const tracker = await vision.createPageTracker();
  expect(await tracker.update((await frameAt(40, change)).photo)).toMatchObject({ isSharp });
});

test('gives null as soon as the page has gone, and starts afresh', async () => {
  const tracker = await vision.createPageTracker();
  const { photo } = await frameAt(40);
  for (let i = 0; i < 5; i++) await tracker.update(photo);
  expect(
    await tracker.update(renderScene(1, { ...SETTINGS, width: 640, height: 480, kind: null }).photo),
  ).toBeNull();
  expect(await tracker.update(photo)).toMatchObject({ isSteady: false });
});

test('keeps a page in a shaking, noisy clip from its first frame, and is steady', async () => {
  const [tracker, pages] = [await vision.createPageTracker(), []];
  for await (const frame of handHeld(
    renderScene(2, { ground: 'cluttered', kind: 'sheet', thumb: true }),
    8,
  )) {
    pages.push(await tracker.update(frame.photo));
    expect(pageErrors(pages.at(-1), frame).corner).toBeLessThan(0.01);
  }
  expect(pages.at(-1).isSteady).toBe(true);
});

test('keeps its top side while the page turns about the diagonal', async () => {
  const tracker = await vision.createPageTracker();
  for (const angle of [0.74, 0.83, 0.76]) {
    const { photo, corners } = renderScene(1, { ...SETTINGS, tilt: 0, angle });
    const {
      corners: { x, y },
    } = await tracker.update(photo);
    expect(Math.hypot(x[0] - corners[0][0], y[0] - corners[0][1])).toBeLessThan(3);
  }
});

test('takes its options for every update, and ends when it is disposed', async () => {
  const tracker = await vision.createPageTracker({ region: { x: 0, y: 0, width: 640, height: 300 } });
  const { photo } = await frameAt(40);
  expect(await tracker.update(photo)).toMatchObject({ isCutOff: true });
  expect(await tracker.update(photo, { region: { x: 0, y: 0, width: 640, height: 480 } })).toMatchObject({
    isCutOff: false,
  });
  tracker.dispose();
  await expectRefusal(tracker.update(photo), 'disposed', 'disposed');
});
