// Camera paths, hard views and series of look-alikes, for the tests and the accuracy figures.
import { seededRandom } from '../../conformance/inputs.mjs';
import { card, code, poster, qrCode } from './artwork.mjs';
import { place, poseError, shoot } from './camera.mjs';
import { somePhone } from './phone.mjs';

const { sin } = Math;

/** Each gives a target's placement in frame `t`, with x and y measured from the middle. */
export const PATHS = {
  'still, 50 px, facing': () => ({ width: 50, tilt: 4, axis: 30, spin: 10, x: -19.7, y: 10.6 }),
  'still, 50 px, tilted': () => ({ width: 50, tilt: 25, axis: 70, spin: -20, x: 60.3, y: -39.4 }),
  'rocking, 50 px': (t) => ({
    width: 50,
    tilt: 35 * sin(t / 12 + 1),
    axis: 80 + t / 2,
    spin: t / 2,
    x: 40 * sin(t / 17),
    y: 30 * sin(t / 11),
  }),
  'circling, 100 px': (t) => ({
    width: 100,
    tilt: 20 + 8 * sin(t / 9),
    axis: 4 * t,
    spin: t,
    x: 60 * sin(t / 17),
    y: 40 * sin(t / 11),
  }),
  'receding, 250 to 50 px': (t) => ({
    width: 250 * 0.2 ** Math.min(1, t / 50),
    tilt: 40 * sin(t / 10 + 1),
    axis: 20 + t,
    spin: t,
    x: 50 * sin(t / 7),
    y: 0,
  }),
};

/** Follows a target along a path. For each frame that has a sighting, gives its pose and that pose's errors. */
export async function followPath(
  tracker,
  target,
  background,
  path,
  { frames = 60, fov = 65, camera = shoot } = {},
) {
  const results = [];
  for (let t = 0; t < frames; t++) {
    const { x, y, ...rest } = path(t);
    const placement = { ...rest, fov, x: x + background.width / 2, y: y + background.height / 2 };
    const frame = camera(background, [{ target, ...placement }], { blur: 0.7, noise: 3, seed: t + 1 });
    const sighting = await tracker.update(frame, { fov });
    if (sighting)
      results.push({
        pose: sighting.pose,
        ...poseError(sighting.pose.modelView, place(target, background, placement)),
      });
  }
  return results;
}

// These frames are the middle of a camera's that sees 65° across 640 pixels.
export const CROP = { width: 200, height: 150, fov: 22.5 };

/**
 * Ten frames of a target 50 pixels wide that all but faces some phone, where its tilt and the mirror image of that look
 * most alike. Gives the rotation's error in each frame that has a sighting.
 */
export async function nearlyFacing(tracker, target, background, seed) {
  const random = seededRandom(7919 * seed + 3);
  const [tilt, axis, spin, shake] = [12, 360, 360, 3].map((most) => most * random());
  const path = (t) => ({ width: 50, tilt, axis, spin, x: shake * sin(t / 5), y: shake * sin(t / 4 + seed) });
  await tracker.update(BLANK);
  const options = { frames: 10, fov: CROP.fov, camera: somePhone(random) };
  return (await followPath(tracker, target, background, path, options)).map(({ degrees }) => degrees);
}

const COVERS = [
  (u) => u < 0.35,
  (_, v) => v > 0.65,
  (u, v) => u + v > 1.18,
  (u, v) => Math.hypot(u - 0.5, v - 1) < 0.45,
];

/** Kinds of first sight in a frame of 640×480. Each turns a random number generator into part of a placement. */
export const VIEWS = {
  'plain view': (random) => ({ width: 150 + 200 * random() }),
  'tilted 50° to 65°': (random) => ({ width: 200 + 200 * random(), tilt: 50 + 15 * random() }),
  '75 px wide': () => ({ width: 75 }),
  '50 px wide': () => ({ width: 50 }),
  'half out of frame': (random) => ({ width: 320, x: random() < 0.5 ? 10 : 630 }),
  'larger than the frame': (random) => ({ width: 900 + 500 * random(), tilt: 25 * random() }),
  'a third hidden': (random) => ({ width: 280, cover: COVERS[Math.floor(COVERS.length * random())] }),
  smeared: () => ({ width: 260, smear: 8 }),
};

/** A frame with the target at any angle near its middle, under changed light, and the true matrix. */
export function still(target, background, seed, view = VIEWS['plain view']) {
  const random = seededRandom(7919 * seed + 1);
  const [x, y] = [background.width, background.height].map((side) => side * (0.4 + 0.2 * random()));
  const placement = {
    x,
    y,
    spin: 360 * random(),
    axis: 360 * random(),
    tilt: 35 * random(),
    ...view(random),
  };
  const effects = { blur: 0.7, noise: 3, gain: 0.6 + 0.4 * random(), bias: 20 * random(), seed };
  return {
    frame: shoot(background, [{ target, ...placement }], effects),
    truth: place(target, background, placement).matrix,
  };
}

/** Each makes the member of a series that has this number. */
export const SERIES = {
  posters: (number) => poster(number + 1),
  cards: (number) => card(poster(number + 1), { number }),
  codes: (number) => code(number + 1),
};

/** Pairs of real QR codes whose texts differ in one letter. Of each kind, they are the two that look most alike. */
export function nearCodes() {
  const long = 'https://museum.example.org/collection/objects/paintings?id=';
  return [
    ['TABLE ', {}],
    ['https://example.com/item/', {}],
    ['https://example.com/item/', { level: 'L', margin: 2 }],
    ['https://example.com/item/', { margin: 0 }],
    [long, {}],
  ].map(([start, options]) => {
    const [first, ...others] = [1, 2, 3, 4, 5, 6].map((number) => qrCode(start + number, options));
    const difference = ({ data }) => data.reduce((sum, grey, i) => sum + (grey !== first.data[i]), 0);
    return [first, others.sort((a, b) => difference(a) - difference(b))[0]];
  });
}

/** A frame that ends any track. */
export const BLANK = { data: new Uint8Array(64 * 64), width: 64, height: 64 };

export function quantile(values, share) {
  return [...values].sort((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];
}
