import { createVision } from 'ocellus';
import { expect, test } from 'vitest';
import { makeSource } from '../conformance/inputs.mjs';
import { cornerError, product, shift } from '../geometry/reference/projective.mjs';
import { grayPhoto, photo } from '../support/fixtures.mjs';
import { expectRefusal } from '../support/refusal.mjs';
import { poseOf, render } from '../scenes/sequences.mjs';
import { shoot } from '../scenes/tracking/camera.mjs';

const vision = await createVision();
const target = await grayPhoto('graf1', { width: 320, height: 256 });

async function shot(width, height, placement = {}) {
  const background = await grayPhoto('coffee', { width, height });
  const pose = poseOf(target, background, { x: width / 2, y: height / 2, scale: 1, tilt: 0.3, ...placement });
  return { pose, frame: render(target, background, () => pose, { noise: 2 }) };
}

test('the frame size may change on any call', async () => {
  const tracker = await vision.createTracker(target);
  for (const [width, height, scale] of [
    [640, 480, 1],
    [480, 640, 1],
    [320, 240, 0.6],
    [1280, 720, 2],
  ]) {
    const { pose, frame } = await shot(width, height, { scale });
    expect(cornerError((await tracker.update(frame)).matrix, pose, target)).toBeLessThan(1);
  }
  expect(await tracker.update(makeSource({ width: 1, height: 1 }))).toBeNull();
});

test('answers are in source pixels under region and maxSide, clockwise from the top left', async () => {
  const tracker = await vision.createTracker(target);
  const { pose, frame } = await shot(1280, 960, { scale: 2, tilt: 0 });
  const region = { x: 200, y: 100, width: 1000, height: 800 };
  const { matrix, corners } = await tracker.update(frame, { region, maxSide: 400 });
  expect(cornerError(matrix, pose, target)).toBeLessThan(1.5);
  expect([...corners.x]).toEqual([321, 959, 959, 321].map((x) => expect.closeTo(x, -0.5)));
  expect([...corners.y]).toEqual([225, 225, 735, 735].map((y) => expect.closeTo(y, -0.5)));
});

test('the target may be a 12-megapixel photo', async () => {
  const large = await photo('graf1', { width: 4000, height: 3200 });
  const { pose, frame } = await shot(640, 480);
  const { matrix } = await (await vision.createTracker(large)).update(frame);
  const fromLarge = product(pose, shift(-0.46, -0.46), [0.08, 0, 0, 0, 0.08, 0, 0, 0, 1]);
  expect(cornerError(matrix, fromLarge, large)).toBeLessThan(1);
});

test('overlapping updates answer in call order, each for its own frame', async () => {
  const tracker = await vision.createTracker(target);
  const shots = await Promise.all([300, 310, 320, 330].map((x) => shot(640, 480, { x })));
  const reused = { ...shots[0].frame, data: shots[0].frame.data.slice() };
  const errors = [];
  await Promise.all(
    shots.map(async ({ pose, frame }, i) => {
      reused.data.set(frame.data);
      errors.push([i, cornerError((await tracker.update(reused)).matrix, pose, target) < 1]);
    }),
  );
  expect(errors).toEqual(shots.map((_, i) => [i, true]));
});

test('other photos are never taken for the target', async () => {
  const tracker = await vision.createTracker(target);
  for (const name of ['astronaut', 'box_in_scene', 'camera', 'chelsea', 'rubberwhale1', 'street']) {
    expect(await tracker.update((await shot(640, 480)).frame)).not.toBeNull();
    expect(await tracker.update(await grayPhoto(name, { width: 640, height: 480 }))).toBeNull();
  }
});

test.each([
  ['flat', 300],
  ['noise', 8],
])('a %s target of %i pixels a side is refused', (content, side) =>
  expectRefusal(
    vision.createTracker(makeSource({ width: side, height: side, content })),
    'too little detail',
    'invalid-source',
  ),
);

test('a disposed tracker refuses updates, and leaves the instance and other trackers working', async () => {
  const [first, second] = [await vision.createTracker(target), await vision.createTracker(target)];
  const { frame } = await shot(640, 480);
  await expect(first.update(frame, { levels: 2 })).rejects.toMatchObject({ code: 'invalid-argument' });
  await first.dispose();
  await expect(first.update(frame)).rejects.toMatchObject({ code: 'disposed' });
  expect(await second.update(frame)).not.toBeNull();
});

test('sightings are the same when the heap is replaced between frames', async () => {
  // Each result bears traces of the guess that it started from, and so of the last frame's pixels.
  const shots = await Promise.all([250, 280, 260, 290].map((x) => shot(640, 480, { x })));
  const [large, tiny] = [4000, 2].map((side) => ({
    data: new Uint8Array(side * side),
    width: side,
    height: side,
  }));
  const other = await createVision();
  const [undisturbed, disturbed] = [await vision.createTracker(target), await other.createTracker(target)];
  for (const { frame } of shots) {
    expect(await disturbed.update(frame)).toEqual(await undisturbed.update(frame));
    await other.equalize(large);
    const { heapBytes } = await other.stats();
    for (let i = 0; i < 17; i++) await other.equalize(tiny);
    expect((await other.stats()).heapBytes).toBeLessThan(heapBytes);
  }
});

test('after a long wait, a small target is found within two frames, and at once in another scene', async () => {
  const [cup, wall, other] = await Promise.all([
    grayPhoto('coffee'),
    ...['street', 'graf1'].map((name) => grayPhoto(name, { width: 320, height: 240 })),
  ]);
  const tracker = await vision.createTracker(cup);
  for (const wait of [12, 13]) {
    for (const [ground, frames] of [
      [wall, 2],
      [other, 1],
    ]) {
      for (let i = 0; i < wait; i++) expect(await tracker.update(wall)).toBeNull();
      const frame = shoot(ground, [{ target: cup, width: 50, spin: 20 }]);
      for (let i = 1; i < frames; i++) await tracker.update(frame);
      expect(await tracker.update(frame)).not.toBeNull();
    }
  }
});
