// Fast objects, pans, cuts and clocks, and how often each makes the tracker scan.
import { createVision } from 'ocellus/detect';
import face from 'ocellus/models/face';
import people from 'ocellus/models/people';
import { describe, expect, test } from 'vitest';
import { loadGray } from '../scenes/align/pairs.mjs';
import { centreOf, dimmed, distance, head, paste } from '../scenes/detect/faces.mjs';
import { cut, sensor, street } from '../scenes/detect/street.mjs';
import { coverageOf } from '../support/clear-mot.mjs';
import { fixturePath, grayPhoto } from '../support/fixtures.mjs';
import { idsOf, trackThrough } from './videos.mjs';

const vision = await createVision();

const load = (path) => loadGray(fixturePath(path));
const [ground, sprite, ...shots] = await Promise.all(
  ['ground', 'head', 'cut-1', 'cut-2'].map((name) => load(`follow/${name}.jpg`)),
);
const copyOf = (image) => ({ ...image, data: image.data.slice() });
/** The head with its corner at a point. */
const headAt = (x, y, behind = ground) =>
  paste(copyOf(behind), sprite, [x + sprite.width / 2, y + sprite.height / 2]);
const idsByFrame = (results) => results.map((objects) => objects.map(({ id }) => id).join('+')).join(' ');
const play = (model, frames, options) =>
  trackThrough(vision, model, frames.length, (i) => frames[i], options);

test('a face that moves by 0.6 of itself a frame has one id, and a box in every frame', async () => {
  const frames = Array.from({ length: 8 }, (_, i) => headAt(5 + 65 * i, 150));
  const results = await play(face, frames);
  expect(idsByFrame(results)).toBe('1 1 1 1 1 1 1 1');
  expect(coverageOf(results, await Promise.all(frames.map((frame) => vision.detect(frame, face))))).toBe(100);
  expect(Math.abs(results[7][0].vx - 65)).toBeLessThan(3);
});

test('a head that sways and then rests leaves no box on bare ground', async () => {
  const places = Array.from(
    { length: 50 },
    (_, i) => 230 + (i < 26 ? Math.round(130 * Math.sin((2 * Math.PI * i) / 13)) : 0),
  );
  const results = await trackThrough(vision, face, places.length, (i) => headAt(places[i], 120));
  expect(idsByFrame(results)).toBe(places.map(() => 1).join(' '));
  results.forEach(([box], i) =>
    expect(Math.abs(box.x - results[0][0].x - (places[i] - 230))).toBeLessThan(15),
  );
});

describe('a cut', () => {
  test.each([{}, { scanEvery: 7 }])(
    'to someone else in the same place gives a new id at once, with %o',
    async (options) => {
      const results = await trackThrough(vision, people, 24, (i) => shots[Math.floor(i / 12)], options);
      expect(idsByFrame(results)).toBe(results.map((_, i) => (i < 12 ? 1 : 2)).join(' '));
    },
  );

  test('ends a track even if the next scene has its double', async () => {
    const other = await grayPhoto('graf1', { width: 640, height: 480 });
    expect(
      idsByFrame(
        await play(
          face,
          [ground, ground, other, other].map((behind) => headAt(200, 100, behind)),
        ),
      ),
    ).toBe('1 1 2 2');
  });

  test('is seen between plain backgrounds, but not when only the background changes', async () => {
    const [light, dark] = [220, 40].map((level) => ({ ...ground, data: ground.data.map(() => level) }));
    const other = paste(
      copyOf(dark),
      await cut(await load('photos/composites.jpg'), { x: 0, y: 0, width: 200, height: 200 }),
      [285, 200],
    );
    expect(idsByFrame(await play(face, [headAt(200, 100, light), headAt(200, 100, dark)]))).toBe('1 1');
    expect(idsByFrame(await play(face, [headAt(200, 100, light), other]))).toBe('1 2');
  });

  test('is not seen in a change of light', async () => {
    const frame = headAt(200, 100);
    expect(idsByFrame(await play(face, [frame, frame, dimmed(frame, 0.5), frame]))).toBe('1 1 1 1');
  });
});

describe('in a pan', async () => {
  const pan = (image, width, places) =>
    Promise.all(places.map((x) => cut(image, { x, y: 0, width, height: image.height })));

  test('of a box a frame, each of several like faces keeps its id, and all are boxed as they come in', async () => {
    const [wall, portrait] = [await grayPhoto('graf1', { width: 1400, height: 360 }), await head(56)];
    for (let i = 0; i < 10; i++) paste(wall, portrait, [90 + 135 * i, 100 + 150 * (i % 2)]);
    const places = [0, 0, 60, 120, 180, 240, 300, 360, 420, 420, 480, 540, 600, 660, 720];
    const frames = await pan(wall, 640, places);
    const results = await play(face, frames);
    expect(coverageOf(results, await Promise.all(frames.map((frame) => vision.detect(frame, face))))).toBe(
      100,
    );
    const owners = results.flatMap((objects, i) =>
      objects.map((box) => `${box.id} ${Math.round((centreOf(box)[0] + places[i] - 90) / 135)}`),
    );
    expect([new Set(owners).size, idsOf(results).length]).toEqual([10, 10]);
    for (const { vx } of results[5].filter(({ id }) => id <= 5)) expect(Math.abs(vx + 60)).toBeLessThan(3);
  });

  test('that jerks to and fro, people keep their ids', async () => {
    const results = await play(people, await pan(street, 500, [130, 135, 90, 140, 95, 95, 140]));
    const inView = results[0].filter(({ x }) => x < 400).map(({ id }) => id);
    expect(inView.length).toBeGreaterThan(3);
    for (const objects of results)
      expect(objects.map(({ id }) => id)).toEqual(expect.arrayContaining(inView));
  });
});

describe('scans', () => {
  const shoot = sensor(3);
  /** Only a scan changes a score, and under noise each one does. */
  const scannedIn = (results) =>
    [...results.keys()].filter((i) => results[i][0].score !== results[i - 1]?.[0].score);
  const swaying = (i) => shoot(headAt(230 + Math.round(12 * Math.sin(i / 4)), 120));

  test('are few while a head only sways', async () => {
    const scanned = scannedIn(await trackThrough(vision, face, 40, swaying));
    expect(scanned.length).toBeLessThanOrEqual(11);
    expect(scanned.length).toBeGreaterThanOrEqual(8);
  });

  test.each([1, 3, 8])('come every %i updates if scanEvery says so', async (scanEvery) => {
    const results = await trackThrough(vision, face, 17, swaying, { scanEvery });
    expect(scannedIn(results)).toEqual([...results.keys()].filter((i) => i % scanEvery === 0));
    expect(results.flat().every(({ seen }) => seen)).toBe(true);
  });

  test.each([1, 0.3])('are set off by a small face that appears, at %d of the light', async (light) => {
    const small = await head(32);
    const frames = Array.from({ length: 11 }, (_, i) =>
      i < 10 ? headAt(20, 120) : paste(headAt(20, 120), small, [500, 300]),
    );
    const results = await play(
      face,
      frames.map((frame) => dimmed(frame, light)),
    );
    expect(distance(centreOf(results[10][1]), [500, 300])).toBeLessThan(6);
  });
});

describe('time', () => {
  const playAt = (frames, times) =>
    trackThrough(vision, face, frames.length, (i) => [frames[i], { time: times[i] }]);

  test('decides how long an id outlasts its face', async () => {
    const [shown, gone] = [headAt(200, 100), ground];
    const idsAfter = async (emptyFrames, interval) => {
      const frames = [shown, shown, ...Array(emptyFrames).fill(gone), shown];
      const times = frames.map((_, i) => interval * i);
      return idsOf(await playAt(frames, times));
    };
    expect(await idsAfter(40, 20)).toEqual([1]);
    expect(await idsAfter(3, 1000)).toEqual([1, 2]);
  });

  test('carries a face over dropped frames, and vx stays per update', async () => {
    const times = [0, 40, 80, 120, 160, 200, 600, 640];
    const results = await playAt(
      times.map((time) => headAt(20 + time / 2, 100)),
      times,
    );
    expect(idsByFrame(results)).toBe('1 1 1 1 1 1 1 1');
    expect(results.slice(5).map(([{ vx }]) => Math.round(vx / 10))).toEqual([2, 20, 2]);
  });

  test('that stands still or runs back counts as one more update', async () => {
    const frames = Array.from({ length: 6 }, (_, i) => headAt(20 + 20 * i, 100));
    expect(await playAt(frames, [0, 50, 50, 100, 0, 50])).toEqual(
      await playAt(frames, [0, 50, 100, 150, 200, 250]),
    );
  });
});
