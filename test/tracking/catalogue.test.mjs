import { createVision } from 'ocellus';
import { afterEach, expect, test, vi } from 'vitest';
import { cornerError } from '../geometry/reference/projective.mjs';
import { grayPhoto } from '../support/fixtures.mjs';
import { expectRefusal } from '../support/refusal.mjs';
import { arrival, watch } from '../scenes/tracking/arrivals.mjs';
import { card, qrCode } from '../scenes/tracking/artwork.mjs';
import { place, shoot } from '../scenes/tracking/camera.mjs';
import { shootByPhone } from '../scenes/tracking/phone.mjs';
import { BLANK, SERIES, still, VIEWS } from '../scenes/tracking/paths.mjs';

const vision = await createVision();
const background = await grayPhoto('street', { width: 480, height: 360 });
// More than the 16 whose search is never spread while none is in view.
const pictures = Array.from({ length: 18 }, (_, i) => Object.values(SERIES)[i % 3](i));
const prepared = await Promise.all(pictures.map((picture) => vision.prepareTarget(picture)));
const large = await grayPhoto('street', { width: 640, height: 480 });
// Repeats fill the index as other targets would, and take no time to learn.
const hundred = [...prepared, ...Array.from({ length: 82 }, (_, i) => prepared[12 + (i % 6)])];

afterEach(() => vi.restoreAllMocks());

/** The targets that are reported for the last of so many showings of a frame. */
async function seenAfter(updates, tracker, frame) {
  for (let i = 1; i < updates; i++) await tracker.update(frame);
  return (await tracker.update(frame)).map(({ target }) => target);
}

test.each([
  [12, 3],
  [18, 10],
])('each of %i posters, cards and codes is found within %i frames, and no other', async (count, frames) => {
  const tracker = await vision.createMultiTracker(prepared.slice(0, count));
  for (let shown = count - 9; shown < count; shown++) {
    const { frame, truth } = still(pictures[shown], background, shown, () => ({ width: 150 }));
    let sightings = [];
    for (let i = 0; i < frames && sightings.length === 0; i++) sightings = await tracker.update(frame);
    expect(sightings.map(({ target }) => target)).toEqual([shown]);
    expect(cornerError(sightings[0].matrix, truth, pictures[shown])).toBeLessThan(1);
  }
});

test.each([
  [12, 3],
  [100, 10],
])('beside a followed target, a small code among %i is found within %i frames', async (count, frames) => {
  const tracker = await vision.createMultiTracker(hundred.slice(0, count));
  for (let seed = 1; seed <= 6; seed++) {
    const shown = 2 + 3 * (seed % 4);
    const view = { width: 65 + 2 * seed, camera: shootByPhone, beside: pictures[0] };
    expect(await watch(tracker, arrival(pictures[shown], large, seed, view), frames)).toEqual([0, shown]);
  }
});

test('alone, a code 50 or 60 pixels wide is found at first sight among clutter', async () => {
  const clutter = await grayPhoto('box_in_scene', { width: 640, height: 480 });
  const tracker = await vision.createMultiTracker([prepared[2]]);
  for (const width of [50, 60]) {
    for (const seed of [2, 7]) {
      const scene = arrival(pictures[2], clutter, seed, { width, camera: shootByPhone });
      expect(await watch(tracker, scene, 1)).toEqual([0]);
    }
  }
});

test('one of 100 that is larger than the frame is found within 10 frames', async () => {
  const tracker = await vision.createMultiTracker(hundred);
  for (const shown of [0, 4]) {
    const { frame } = still(pictures[shown], large, shown, VIEWS['larger than the frame']);
    expect(await seenAfter(10, tracker, frame)).toEqual([shown]);
  }
});

test('members of the same series that it does not hold are not reported', async () => {
  const tracker = await vision.createMultiTracker(prepared.slice(0, 12));
  for (const shown of [12, 13, 14]) {
    const { frame } = still(pictures[shown], background, shown, () => ({ width: 170 }));
    for (let i = 0; i < 3; i++) expect(await tracker.update(frame)).toEqual([]);
  }
});

test('of QR codes of almost the same text, the one in view is reported, and one that it does not hold is not', async () => {
  const codes = [1, 2, 3, 4, 5].map((number) => qrCode(`https://example.com/item/${number}`));
  const tracker = await vision.createMultiTracker(codes.slice(0, 4));
  for (const [shown, target] of codes.entries()) {
    const { frame } = still(target, background, 1, () => ({ width: 150 }));
    expect(await seenAfter(2, tracker, frame)).toEqual(shown < 4 ? [shown] : []);
  }
});

test('a QR code under two pixels a module is told from its nearest like', async () => {
  const [held, other] = [102, 202].map((number) => qrCode(`https://example.com/item/${number}`));
  const tracker = await vision.createMultiTracker([held]);
  for (const seed of [9, 21]) {
    const [own, wrong] = [held, other].map(
      (shown) => still(shown, background, seed, () => ({ width: 55 })).frame,
    );
    await tracker.update(BLANK);
    expect(await seenAfter(1, tracker, wrong)).toEqual([]);
    expect(await seenAfter(1, tracker, own)).toEqual([0]);
  }
});

test('up to maxSightings are followed at once, in order, each with its own pose', async () => {
  const subjects = [7, 0, 5, 3].map((number, i) => ({
    number,
    target: pictures[number],
    width: 115,
    x: 130 + 220 * (i % 2),
    y: 90 + 180 * (i >> 1),
    tilt: 8 * i,
  }));
  const frame = shoot(background, subjects);
  const open = (options) => vision.createMultiTracker(prepared.slice(0, 12), options);
  expect(await seenAfter(4, await open(), frame)).toHaveLength(3);
  expect(await seenAfter(2, await open({ maxSightings: 1 }), frame)).toHaveLength(1);

  const tracker = await open({ maxSightings: 10 });
  expect(await seenAfter(3, tracker, frame)).toEqual([0, 3, 5, 7]);
  for (const { target, pose } of await tracker.update(frame)) {
    const { position } = place(
      pictures[target],
      frame,
      subjects.find(({ number }) => number === target),
    );
    expect(pose.modelView.slice(12, 15)).toEqual(position.map((at) => expect.closeTo(at, 1)));
  }
  expect(await tracker.update(background)).toEqual([]);
});

test("of cards that differ only in their number the best wins, even in another's very place", async () => {
  const cards = [0, 1, 2].map((number) => card(pictures[0], { number }));
  const tracker = await vision.createMultiTracker(cards);
  for (const shown of [2, 0, 1]) {
    const frame = shoot(background, [{ target: cards[shown], width: 200, spin: 10, tilt: 15 }]);
    expect(await seenAfter(2, tracker, frame)).toEqual([shown]);
  }
});

test('a picture that is listed twice is reported once', async () => {
  const tracker = await vision.createMultiTracker([pictures[0], prepared[0]]);
  expect(await seenAfter(3, tracker, shoot(background, [{ target: pictures[0], width: 200 }]))).toHaveLength(
    1,
  );
});

test('bad lists are refused, and a bad entry is named', async () => {
  for (const targets of [[], pictures[0], undefined])
    await expectRefusal(vision.createMultiTracker(targets), 'targets');
  await expectRefusal(vision.createMultiTracker(Array(1001).fill(prepared[0])), '1000', 'too-large');
  await expectRefusal(vision.createMultiTracker(prepared, { maxSightings: 0 }), 'maxSightings');
  await expectRefusal(
    vision.createMultiTracker([prepared[0], BLANK]),
    'targets[1] has too little',
    'invalid-source',
  );
  await expectRefusal(vision.createMultiTracker([prepared[0], null]), 'targets[1]', 'invalid-source');
  await expectRefusal(
    vision.createMultiTracker([prepared[0], prepared[1].subarray(0, 99)]),
    'targets[1] is cut off',
    'invalid-model',
  );
});

test('on a slow device its calls can be stopped, and the tracker carries on', async () => {
  const tracker = await vision.createMultiTracker(prepared.slice(0, 3));
  const frame = shoot(background, [{ target: pictures[1], width: 200 }]);
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 30));
  for (const call of [
    (options) => vision.createMultiTracker(prepared, options),
    (options) => vision.prepareTarget(pictures[0], options),
    (options) => tracker.update(frame, options),
  ]) {
    const controller = new AbortController();
    const pending = call({ signal: controller.signal });
    controller.abort();
    await expect(pending).rejects.toMatchObject({ code: 'aborted' });
  }
  expect(await seenAfter(1, tracker, frame)).toEqual([1]);
});
