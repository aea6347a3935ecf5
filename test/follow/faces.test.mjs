// Following faces: with the bundled model, and with OpenCV's, which gives no weak detections.
import { createVision } from 'ocellus/detect';
import bundled from 'ocellus/models/face';
import faceHaar from 'ocellus/models/face-haar';
import { describe, expect, test } from 'vitest';
import { finish } from '../../ts/base/tasks';
import { planView } from '../../ts/input/view';
import { objectsOf } from '../../ts/ops/follow/report';
import { concluded, emptyScene, forecast } from '../../ts/ops/follow/scene';
import { stored } from '../support/fixtures.mjs';
import { blank, centreOf, distance, head, paste } from '../scenes/detect/faces.mjs';
import { sensor } from '../scenes/detect/street.mjs';
import { idsOf, largestMove, trackThrough } from './videos.mjs';

const vision = await createVision();
const face = await head(60);
const showing = (...centres) =>
  centres.reduce((image, centre) => paste(image, face, centre), blank(320, 160));

describe.each([
  ['the bundled model', bundled],
  ["OpenCV's model", stored('models').face],
])('with %s', (_, model) => {
  const track = (count, draw, options) => trackThrough(vision, model, count, draw, options);

  test.each([32, 130, 220])('a still face of %i pixels holds still under noise', async (side) => {
    const [still, shoot] = [await head(side), sensor(6)];
    const results = await track(34, () => shoot(still));
    expect(results.map((objects) => objects.map(({ id }) => id))).toEqual(Array(34).fill([1]));
    expect(largestMove(results)).toBeLessThanOrEqual(1);
    expect(Math.hypot(results[33][0].vx, results[33][0].vy)).toBeLessThan(0.2);
  });

  test('a still face holds still by its detections alone, as without WebAssembly', async () => {
    const [still, shoot] = [await head(130), sensor(6)];
    const view = planView(still, {}, 'frame');
    let scene = emptyScene();
    const results = [];
    while (results.length < 30) {
      const detections = await vision.detect(shoot(still), model);
      scene = finish(concluded(finish(forecast(scene, { view })), detections, -Infinity));
      results.push(objectsOf(scene));
    }
    expect(idsOf(results)).toEqual([1]);
    expect(largestMove(results)).toBeLessThanOrEqual(1);
  });

  test.each([0.5, 14])('a face that moves %d pixels a frame is followed without lag', async (speed) => {
    const centreAt = (i) => [50 + Math.round(speed * i), 100 - 2 * i];
    const results = await track(16, (i) => showing(centreAt(i)));
    expect(idsOf(results)).toEqual([1]);
    results.forEach(([box], i) => expect(distance(centreOf(box), centreAt(i))).toBeLessThan(6));
    expect(distance([results[15][0].vx, results[15][0].vy], [speed, -2])).toBeLessThan(0.4);
  });

  test('a box grows with a face that comes nearer', async () => {
    const draw = async (i) => paste(blank(200, 200), await head(50 + i), [100, 100]);
    const results = await track(40, draw);
    expect(idsOf(results)).toEqual([1]);
    const [found] = await vision.detect(await draw(39), model);
    expect(Math.abs(results[39][0].width / found.width - 1)).toBeLessThan(0.08);
  });

  test.each([1, 9, 10, 11, 12, 13])('a face that appears in update %i has a box at once', async (first) => {
    const [old, added] = [
      [70, 80],
      [240, 80],
    ];
    const results = await track(first + 1, (i) => (i < first ? showing(old) : showing(old, added)));
    expect(results[first].map(({ id }) => id)).toEqual([1, 2]);
    expect(distance(centreOf(results[first][1]), added)).toBeLessThan(6);
  });

  test('an id outlasts frames without its face, which have no box', async () => {
    const results = await track(18, (i) => (i >= 6 && i < 11 ? showing() : showing([70 + 6 * i, 80])));
    expect(idsOf(results)).toEqual([1]);
    expect(results.map(({ length }) => length).join('')).toBe('111111000001111111');
  });

  test('a face that has gone is not reported, and its id is not used again', async () => {
    const results = await track(57, (i) => (i >= 5 && i < 45 ? showing() : showing([160, 80])));
    expect(results.slice(5, 45).flat()).toEqual([]);
    expect(results[56].map(({ id }) => id)).toEqual([2]);
  });

  test('a region that alternates between two halves gives the faces of both', async () => {
    const frame = showing([80, 80], [240, 80]);
    const results = await track(18, (i) => [
      frame,
      { region: { x: 160 * (i % 2), y: 0, width: 160, height: 160 } },
    ]);
    expect(results.map((objects) => objects.map(({ id }) => id))).toEqual(
      results.map((_, i) => [1 + (i % 2)]),
    );
  });

  test('boxes are in source pixels under region and maxSide, and ids outlast a change of size', async () => {
    const large = paste(blank(640, 320), await head(120), [440, 160]);
    const region = { x: 200, y: 10, width: 420, height: 300 };
    const frames = [
      large,
      large,
      [large, { maxSide: 300 }],
      [showing([220, 80]), { region: { ...region, x: 0 } }],
    ];
    const results = await track(4, (i) => frames[i], { region, maxSide: 210 });
    expect(idsOf(results)).toEqual([1]);
    for (const [box] of results.slice(0, 3)) expect(distance(centreOf(box), [440, 160])).toBeLessThan(10);
    expect(distance(centreOf(results[3][0]), [220, 80])).toBeLessThan(6);
    expect(await track(1, () => large, { region: { ...region, width: 150 } })).toEqual([[]]);
  });
});

test('angle is that of detect, and follows a head that leans over', async () => {
  const frames = await Promise.all(Array.from({ length: 30 }, (_, i) => head(80, Math.min(2 * i, 30))));
  const results = await trackThrough(vision, faceHaar, frames.length, (i) => frames[i]);
  const [[first], [last]] = await Promise.all(
    [frames[0], frames[29]].map((frame) => vision.detect(frame, faceHaar)),
  );
  expect(idsOf(results)).toEqual([1]);
  expect(Math.abs(results[0][0].angle - first.angle)).toBeLessThanOrEqual(1);
  expect(Math.abs(results[29][0].angle - last.angle)).toBeLessThanOrEqual(3);
  expect(last.angle).toBeGreaterThan(20);
});

test('landmarks stay on a face that moves, between scans too, and only a model that has them gives them', async () => {
  const frames = Array.from({ length: 16 }, (_, i) => showing([80 + 5 * i, 70 + i]));
  const results = await trackThrough(vision, bundled, frames.length, (i) => frames[i], { scanEvery: 6 });
  for (const [i, [{ landmarks }]] of results.entries()) {
    const [{ landmarks: found }] = await vision.detect(frames[i], bundled);
    expect(landmarks.count).toBe(5);
    landmarks.x.forEach((x, k) =>
      expect(distance([x, landmarks.y[k]], [found.x[k], found.y[k]])).toBeLessThan(4),
    );
  }
  const [[plain]] = await trackThrough(vision, stored('models').face, 1, () => frames[0]);
  expect(plain).not.toHaveProperty('landmarks');
});
