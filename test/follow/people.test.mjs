// Following people with no options, on every back end and in a worker, and the recipe that counts them.
import { createVision } from 'ocellus/detect';
import people from 'ocellus/models/people';
import { createWorkerVision } from 'ocellus/worker';
import { describe, expect, test } from 'vitest';
import { clearMot, coverageOf } from '../support/clear-mot.mjs';
import { importRecipes } from '../docs/recipe-modules.mjs';
import { useBrowser } from '../support/backends.mjs';
import { LIBRARY_SCRIPTS } from '../support/pages.mjs';
import { expectRefusal } from '../support/refusal.mjs';
import { cut, pavement, place, sensor, street, walker } from '../scenes/detect/street.mjs';
import { idsOf, trackThrough } from './videos.mjs';

const vision = await createVision();
const [near, far] = [await walker(150), await walker(140, 50)];

/** `draw` takes a frame's image and number, and gives its labels. */
function film(count, draw) {
  const shoot = sensor(3);
  const images = Array.from({ length: count }, () => pavement(400, 200));
  const labels = images.map((image, i) => draw(image, i).map((box, id) => ({ ...box, id })));
  return { frames: images.map(shoot), labels };
}

const play = (instance, frames) => trackThrough(instance, people, frames.length, (i) => frames[i]);
const crossing = film(36, (image, i) => [
  place(image, far, 300 - 7 * i, 25),
  place(image, near, 30 + 7 * i, 30),
]);

test('two who cross keep their ids', async () => {
  const results = await play(vision, crossing.frames);
  expect(idsOf(results)).toEqual([1, 2]);
  const { switches, mota } = clearMot(results, crossing.labels);
  expect(switches).toBe(0);
  expect(mota).toBeGreaterThan(90);
  expect(results[35].map(({ vx }) => Math.round(vx)).sort()).toEqual([-7, 7]);
});

test('someone who passes behind a pillar keeps their id', async () => {
  const pillar = { data: new Uint8Array(80 * 200).fill(110), width: 80, height: 200 };
  const { frames } = film(42, (image, i) => [
    place(image, near, 20 + 7 * i, 30),
    place(image, pillar, 160, 0),
  ]);
  const results = await play(vision, frames);
  expect(idsOf(results)).toEqual([1]);
  expect(results[41]).toHaveLength(1);
});

test('someone who walks out is clipped to the frame, and then not reported', async () => {
  const results = await play(vision, film(20, (image, i) => [place(image, near, 270 + 10 * i, 30)]).frames);
  expect(Math.max(...results.flat().map(({ x, width }) => x + width))).toBe(400);
  expect(results.slice(13).flat()).toEqual([]);
});

test('someone who is hidden by another is shown briefly, as not seen', async () => {
  const results = await play(vision, crossing.frames);
  const predicted = results.flatMap((objects, frame) => (objects.some(({ seen }) => !seen) ? [frame] : []));
  expect(predicted.length).toBeGreaterThan(0);
  // They meet in frame 19.
  for (const frame of predicted) expect(Math.abs(frame - 19)).toBeLessThan(5);
});

test('the id of someone who has left does not pass to their double, who comes in at the same place', async () => {
  const { frames } = film(30, (image, i) => [
    place(image, near, i < 16 ? 250 + 10 * i : 400 - 10 * (i - 16), 30),
  ]);
  const results = await play(vision, frames);
  expect([idsOf(results.slice(0, 16)), idsOf(results.slice(16))]).toEqual([[1], [2]]);
});

test.each([2, 3, 5])('two who cross keep their ids when only one frame in %i is given', async (step) => {
  const [frames, labels] = [crossing.frames, crossing.labels].map((all) =>
    all.filter((_, i) => i % step === 0),
  );
  const results = await trackThrough(vision, people, frames.length, (i) => [
    frames[i],
    { time: 100 * step * i },
  ]);
  expect(clearMot(results, labels).switches).toBe(0);
  expect(coverageOf(results, await Promise.all(frames.map((frame) => vision.detect(frame, people))))).toBe(
    100,
  );
});

test('there is no limit to the number of objects', async () => {
  const [model, options] = [
    { ...people, defaults: undefined },
    { threshold: -1e9, minNeighbors: 0, scaleFactor: 1.4, stride: 4 },
  ];
  const frame = await cut(street, { x: 200, y: 80, width: 220, height: 220 });
  const found = await vision.detect(frame, model, options);
  const results = await trackThrough(vision, model, 2, () => frame, options);
  expect(found.length).toBeGreaterThan(1024);
  expect(results.map(({ length }) => length)).toEqual([found.length, found.length]);
});

test('the first frame gives what detect finds', async () => {
  const [objects] = await play(vision, crossing.frames.slice(0, 1));
  const found = await vision.detect(crossing.frames[0], people);
  expect(objects.map(({ score, vx, vy }) => [score, vx, vy])).toEqual(
    found.map(({ score }) => [score, 0, 0]),
  );
  expect(clearMot([objects], [found.map((box, id) => ({ ...box, id }))]).mota).toBe(100);
});

test('an aborted update leaves the tracks as they were', async () => {
  const frames = crossing.frames.slice(0, 3);
  const tracker = await vision.createObjectTracker(people);
  await tracker.update(frames[0]);
  await expectRefusal(tracker.update(frames[2], { signal: AbortSignal.abort() }), 'signal', 'aborted');
  expect(await tracker.update(frames[1])).toEqual((await play(vision, frames))[1]);
});

test.each([
  ['options.enlarge', () => vision.createObjectTracker(people, { enlarge: 5 })],
  [
    'unknown name "enlarge"',
    async () => (await vision.createObjectTracker(people)).update(near, { enlarge: 2 }),
  ],
  ['options.scanEvery', () => vision.createObjectTracker(people, { scanEvery: 0 })],
  ['unknown name "scanEvery"', () => vision.detect(near, people, { scanEvery: 2 })],
  ['options.time', async () => (await vision.createObjectTracker(people)).update(near, { time: NaN })],
  ['model must be a', () => vision.createObjectTracker(near), 'invalid-model'],
])('refuses with "%s"', (words, call, code) => expectRefusal(call(), words, code));

describe('elsewhere', () => {
  const frames = crossing.frames.slice(0, 10);
  const browser = useBrowser();

  test('a worker gives the same, for updates that do not wait for each other', async () => {
    const remote = await createWorkerVision();
    const options = { region: { x: 0, y: 5, width: 200, height: 190 }, enlarge: 1.2 };
    const tracker = await remote.createObjectTracker(people, options);
    const results = await Promise.all(frames.map((frame) => tracker.update(frame)));
    await remote.dispose();
    expect(idsOf(results)).toEqual([1]);
    expect(results).toEqual(await trackThrough(vision, people, frames.length, (i) => frames[i], options));
  });

  test('WebGL2 needs no WebAssembly', async () => {
    const page = await browser.open({
      scripts: LIBRARY_SCRIPTS,
      before: () => delete globalThis.WebAssembly,
    });
    const { results, lastBackend } = await page.run(async (images) => {
      const gpu = await Ocellus.createVision({ backend: 'webgl2' });
      const tracker = await gpu.createObjectTracker(Ocellus.models.people);
      return {
        results: await Promise.all(images.map((image) => tracker.update(image))),
        ...(await gpu.stats()),
      };
    }, frames);
    expect(lastBackend).toBe('webgl2');
    expect(clearMot(results, crossing.labels.slice(0, 10)).mota).toBe(100);
  });

  test.each(['createVision', 'createWorkerVision'])(
    'with %s, a video and a VideoFrame tell their own time',
    async (create) => {
      const page = await browser.open({ scripts: [...LIBRARY_SCRIPTS, '/dist/worker.min.js'] });
      const results = await page.run(async (create) => {
        const instance = await Ocellus[create]({ backend: 'wasm-simd' });
        const video = Object.assign(document.createElement('video'), {
          src: '/test/fixtures/street-640x480.webm',
        });
        await new Promise((wake) => video.requestVideoFrameCallback(wake));
        const ways = {
          video: (tracker) => tracker.update(video),
          told: (tracker, time) => tracker.update(video, { time }),
          misled: (tracker, time) => tracker.update(video, { time: 5 * time }),
          async frame(tracker, time) {
            const frame = new VideoFrame(video, { timestamp: 1000 * time });
            return tracker.update(frame).finally(() => frame.close());
          },
        };
        const results = {};
        for (const [name, update] of Object.entries(ways)) {
          const tracker = await instance.createObjectTracker(Ocellus.models.people);
          for (const time of [125, 250, 625]) {
            // On a busy machine, 'seeked' can come while the last frame is still showing.
            const shown = new Promise((wake) => video.requestVideoFrameCallback(wake));
            video.currentTime = time / 1000;
            await Promise.all([shown, new Promise((wake) => (video.onseeked = wake))]);
            results[name] = await update(tracker, time);
          }
        }
        return results;
      }, create);
      expect(results.told.length).toBeGreaterThan(2);
      expect(results.video).toEqual(results.told);
      expect(results.frame).toEqual(results.told);
      expect(results.misled).not.toEqual(results.told);
    },
  );
});

describe('the recipe that counts people across a line', async () => {
  const [{ countAcross }] = await importRecipes('docs/recipes/counting.md');
  const totalsOf = async (frames, from, to) => {
    const count = await countAcross(from, to);
    return (await Promise.all(frames.map(count))).at(-1);
  };
  const LINE = [
    { x: 150, y: 200 },
    { x: 150, y: 0 },
  ];

  test('counts each way', async () => {
    expect(await totalsOf(crossing.frames.slice(0, 18), ...LINE)).toEqual({ leftward: 0, rightward: 1 });
    expect(await totalsOf(crossing.frames, ...LINE)).toEqual({ leftward: 1, rightward: 1 });
  });

  test('leaves out those who pass its end, or who sway on it', async () => {
    const none = { leftward: 0, rightward: 0 };
    expect(await totalsOf(crossing.frames.slice(0, 18), { x: 150, y: 100 }, LINE[1])).toEqual(none);
    const { frames } = film(16, (image, i) => [place(image, near, 115 + Math.round(6 * Math.sin(i)), 30)]);
    expect(await totalsOf(frames, ...LINE)).toEqual(none);
  });
});
