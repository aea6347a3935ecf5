import { createVision } from 'ocellus';
import { expect, test } from 'vitest';
import { cornerError, mappedCorners } from '../geometry/reference/projective.mjs';
import { grayPhoto } from '../support/fixtures.mjs';
import { expectRefusal } from '../support/refusal.mjs';
import { card, logo } from '../scenes/tracking/artwork.mjs';
import { pixelOf, place, poseError, shoot } from '../scenes/tracking/camera.mjs';
import { shootByPhone } from '../scenes/tracking/phone.mjs';
import { BLANK, CROP, followPath, nearlyFacing, PATHS, quantile } from '../scenes/tracking/paths.mjs';

const vision = await createVision();
const target = await grayPhoto('graf1', { width: 400, height: 320 });
const background = await grayPhoto('street', { width: 280, height: 200 });
// These frames are the middle of a camera's that sees 65° across 640 pixels.
const fov = 31.2;
const prepared = await vision.prepareTarget(target);

test.each(Object.keys(PATHS))('%s: the pose is right in every frame', async (name) => {
  const results = await followPath(await vision.createTracker(prepared), target, background, PATHS[name], {
    fov,
  });
  const degrees = results.map((result) => result.degrees);
  expect(results.length).toBeGreaterThanOrEqual(58);
  expect(quantile(degrees, 0.5)).toBeLessThan(1);
  expect(Math.max(...degrees)).toBeLessThan(6);
  expect(Math.max(...results.map(({ share }) => share))).toBeLessThan(0.03);
  if (!name.startsWith('still')) return;
  const tops = results.slice(10).map(({ pose }) => pixelOf(pose, [0, 0, 1], background));
  expect(
    Math.max(...tops.slice(1).map(([x, y], t) => Math.hypot(x - tops[t][0], y - tops[t][1]))),
  ).toBeLessThan(0.3);
});

test.each([
  ['a photo', target],
  ['a card', card(target)],
])(
  "%s 50 px wide that faces a phone's camera, with its gamma and sharpening, has the right pose",
  async (_, shown) => {
    const tracker = await vision.createTracker(shown);
    const path = PATHS['still, 50 px, facing'];
    const results = await followPath(tracker, shown, background, path, {
      frames: 12,
      fov,
      camera: shootByPhone,
    });
    const degrees = results.map((result) => result.degrees);
    expect(results).toHaveLength(12);
    expect(quantile(degrees, 0.5)).toBeLessThan(1);
    expect(Math.max(...degrees)).toBeLessThan(6);
  },
);

test.each([1, 3])(
  'plain logo %i has the right pose through any tone curve, flare and sharpening',
  async (number) => {
    const shown = logo(number);
    const [tracker, ground] = [await vision.createTracker(shown), await grayPhoto('street', CROP)];
    const degrees = [];
    for (let clip = 0; clip < 8; clip++)
      degrees.push(...(await nearlyFacing(tracker, shown, ground, 8 * number + clip)));
    expect(degrees).toHaveLength(80);
    expect(quantile(degrees, 0.5)).toBeLessThan(1);
    expect(Math.max(...degrees)).toBeLessThan(6);
  },
);

test.each([50, 56])(
  'in a frame without blur, a target %i px wide is placed to hundredths of a pixel',
  async (width) => {
    const picture = await grayPhoto('coffee');
    const tracker = await vision.createTracker(picture);
    const errors = [];
    for (let seed = 0; seed < 6; seed++) {
      const placement = { width, tilt: 8, axis: 60 * seed, spin: 10 + 25 * seed };
      await tracker.update(BLANK);
      const { matrix } = await tracker.update(
        shoot(background, [{ target: picture, ...placement }], { noise: 2, seed }),
      );
      errors.push(cornerError(matrix, place(picture, background, placement).matrix, picture));
    }
    expect(quantile(errors, 0.5)).toBeLessThan(0.06);
  },
);

test('through a long lens, where one frame cannot tell the two poses apart, the pose never flips', async () => {
  const path = (t) => ({ width: Math.max(50, 160 - 8 * t), tilt: 30, axis: 3 * t, x: 0, y: 0 });
  const results = await followPath(await vision.createTracker(prepared), target, background, path, {
    fov: 3,
  });
  expect(results).toHaveLength(60);
  expect(Math.max(...results.map(({ degrees }) => degrees))).toBeLessThan(6);
});

test('a small target that turns through the facing pose is not taken to turn back', async () => {
  const picture = await grayPhoto('chelsea');
  const path = (t) => ({ width: 50, tilt: 4 * t - 21, axis: 270, spin: 120, x: 0, y: 0 });
  const results = await followPath(await vision.createTracker(picture), picture, background, path, {
    frames: 11,
    fov,
  });
  expect(results).toHaveLength(11);
  expect(Math.max(...results.map(({ degrees }) => degrees))).toBeLessThan(3);
});

test('a target that starts to move after a rest does not lag', async () => {
  const path = (t) => ({ width: 120, tilt: t < 18 ? 20 : 4 * t - 48, x: t < 18 ? 0 : 5 * (t - 17), y: 0 });
  const results = await followPath(await vision.createTracker(prepared), target, background, path, {
    frames: 24,
    fov,
  });
  expect(results).toHaveLength(24);
  expect(Math.max(...results.map(({ degrees }) => degrees))).toBeLessThan(1);
});

test.each([
  ['the default fov', { width: 480, height: 360 }, {}],
  ['an upright frame and a wide lens', { width: 360, height: 480 }, { fov: 100 }],
  [
    'region and maxSide',
    { width: 480, height: 360 },
    { region: { x: 60, y: 20, width: 400, height: 320 }, maxSide: 300 },
  ],
])('with %s, the pose puts the target where it is', async (_, size, options) => {
  const placement = { width: 190, x: 220, y: 190, tilt: 35, axis: 60, spin: 130, fov: options.fov };
  const frame = shoot(await grayPhoto('street', size), [{ target, ...placement }]);
  const truth = place(target, frame, placement);
  const { pose } = await (await vision.createTracker(prepared)).update(frame, options);
  expect(poseError(pose.modelView, truth).degrees).toBeLessThan(1);
  const corners = [
    [-1, 1],
    [1, 1],
    [1, -1],
    [-1, -1],
  ].map(([x, y]) => pixelOf(pose, [0.499 * x, 0.399 * y, 0], size));
  expect(corners.flat()).toEqual(
    mappedCorners(truth.matrix, target)
      .flat()
      .map((at) => expect.closeTo(at, 0)),
  );
});

test("a target's region sets its origin and its unit", async () => {
  const frame = shoot(background, [{ target, width: 200 }]);
  const region = { x: 200, y: 0, width: 200, height: 160 };
  const { pose } = await (await vision.createTracker(target, { region })).update(frame);
  expect(pose.modelView.slice(12, 15)).toEqual([0.5, 0.4, -2.198].map((at) => expect.closeTo(at, 1)));
});

test.each([0, 180, NaN, '65'])('a fov of %s is refused', async (fov) =>
  expectRefusal((await vision.createTracker(prepared)).update(background, { fov }), 'fov'),
);

test.each([
  [{ width: 320, height: 180 }, 65],
  [{ width: 240, height: 320 }, 65],
  [{ width: 240, height: 240 }, 39.4],
  [{ width: 240, height: 264 }, 43],
])('with no fov, a stream of %o is taken to see %d°', async (size, seen) => {
  const [ground, placement] = [
    await grayPhoto('street', size),
    { width: 130, tilt: 35, axis: 20, fov: seen },
  ];
  const tracker = await vision.createTracker(prepared);
  const { pose } = await tracker.update(shoot(ground, [{ target, ...placement }]));
  const { degrees, share } = poseError(pose.modelView, place(target, ground, placement));
  expect(degrees).toBeLessThan(1);
  expect(share).toBeLessThan(0.01);
});
