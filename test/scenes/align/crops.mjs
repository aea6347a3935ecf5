// Small pairs for `align`, in the form of pairs.mjs: crops of scenes that repeat, views of scenes that are not flat or
// have changed, steep views, and star fields. A crop's `overlap` is the share of the reference that the source shows.
import { join } from 'node:path';
import { seededRandom } from '../../conformance/inputs.mjs';
import { apply, inverse, product, shift } from '../../geometry/reference/projective.mjs';
import { cropImage, makeImage } from '../../image/reference/basics.mjs';
import { poseOf, render } from '../sequences.mjs';
import { compressed, loadGray, PHOTOS, STAMPS, withStamp } from './pairs.mjs';

// From OpenCV's samples. The second list has no part in the fit.
const REPEATING = [
  'building.jpg left01.jpg left05.jpg imageTextN.png left12.jpg home.jpg',
  'sudoku.png board.jpg right03.jpg right08.jpg digits.png notes.png',
].map((names) => names.split(' '));

/** Rows of like windows on a stained wall. Some have their blinds down. */
export function facade(seed) {
  const random = seededRandom(seed);
  const [across, down, wall, variety] = [
    30 + 40 * random(),
    35 + 45 * random(),
    110 + 90 * random(),
    random(),
  ];
  const blinds = Array.from({ length: 1024 }, () => (random() < 0.05 + 0.3 * variety ? random() : 0));
  const stains = Array.from({ length: 4096 }, () => (4 + 12 * variety) * random());
  return makeImage(800, 600, (x, y) => {
    const [u, v] = [(x / across) % 1, (y / down) % 1];
    const isPane = u > 0.2 && u < 0.8 && v > 0.25 && v < 0.8 && Math.abs(u - 0.5) > 0.03;
    if (!isPane) return wall + stains[64 * Math.floor(y / 13) + Math.floor(x / 13)] - (v > 0.92 ? 40 : 0);
    return v < 0.25 + 0.55 * blinds[32 * Math.floor(y / down) + Math.floor(x / across)] ? 215 : 40;
  });
}

function overlapOf(truth, reference, source) {
  const seen = Array.from({ length: 441 }, (_, i) =>
    apply(truth, ((i % 21) * (reference.width - 1)) / 20, (Math.floor(i / 21) * (reference.height - 1)) / 20),
  ).filter(([x, y]) => x >= 0 && y >= 0 && x < source.width && y < source.height);
  return seen.length / 441;
}

/** Two crops of a scene. Each has its own noise, and most pairs differ a little in view and light as well. */
export async function cropsOf(scene, seed) {
  const random = seededRandom(seed);
  const [width, height] = [scene.width, scene.height].map((side) =>
    Math.round(Math.min(side, 800) * (0.36 + 0.16 * random())),
  );
  const [first, second] = [0, 1].map(() => ({
    x: Math.floor((scene.width - width) * random()),
    y: Math.floor((scene.height - height) * random()),
    width,
    height,
  }));
  const change = seed % 3 ? random() : 0;
  const vary = (most) => change * most * (2 * random() - 1);
  const view = { x: (width - 1) / 2, y: (height - 1) / 2, scale: 1 + Math.abs(vary(0.25)) };
  const pose = poseOf(second, second, { ...view, angle: vary(0.2), tilt: vary(0.4), axis: 7 * random() });
  const toSource = product(pose, shift(-second.x, -second.y));
  const effects = { gain: 1 - Math.abs(vary(0.4)), blur: Math.abs(vary(1.2)), noise: 4 * random(), seed };
  const plain = makeImage(width, height, () => 128);
  const reference = render(undefined, cropImage(scene, first), undefined, {
    noise: effects.noise,
    seed: seed + 1,
  });
  const source = await compressed(render(scene, plain, () => toSource, effects));
  const truth = product(toSource, shift(first.x, first.y));
  const overlap = overlapOf(truth, reference, source);
  return { group: 'repeating', name: `${seed}`, source, reference, truth: overlap ? truth : null, overlap };
}

export async function* repeatingScenes(folder, part, count) {
  const size = { width: 900, height: 700, fit: 'inside', withoutEnlargement: true };
  const photos = await Promise.all(REPEATING[part].map((name) => loadGray(join(folder, name), size)));
  for (let i = 0; i < count; i++) {
    const seed = 20_000 + 10_000 * part + 7 * i;
    yield cropsOf(photos[i % 8] ?? facade(seed), seed);
  }
}

/** The photo on another day: its parts have moved by up to `parallax` pixels, its tones differ, and things hide it. */
function changed(photo, other, random, parallax) {
  const { data, width, height } = photo;
  const [a, b, c, d, e, f] = Array.from({ length: 6 }, () => 7 * random());
  const [gamma, hidden, clutter] = [
    2 ** (1.6 * random() - 0.8),
    1 - 1.1 * random() ** 2,
    0.4 * random() ** 2,
  ];
  return makeImage(width, height, (x, y) => {
    const [u, v] = [x / width, y / height];
    const behind = other.data[y * width + x];
    if (Math.sin(5 * u + d) * Math.sin(4 * v + e) > hidden) return behind;
    const depth = Math.sin(a * u + b * v + c) ** 3;
    const grey = data[y * width + Math.max(0, Math.min(width - 1, Math.round(x + parallax * depth)))];
    const light = 0.85 + 0.15 * Math.sin(9 * u + 7 * v + f);
    return 255 * light * ((grey + clutter * (behind - grey)) / 255) ** gamma;
  });
}

/** Views of photos that have changed, steep views, and other photos with the same stamp. */
export async function* changedScenes(folder, part, count) {
  const frame = { width: 480, height: 360 };
  const photos = await Promise.all(PHOTOS[part].map((name) => loadGray(join(folder, name), frame)));
  for (let i = 0; i < count; i++) {
    const random = seededRandom(40_000 + 10_000 * part + i);
    const [photo, other] = [0, 1 + (i % 7)].map((step) => photos[(i + step) % photos.length]);
    const name = `${PHOTOS[part][i % photos.length]} ${i}`;
    if (i % 5 === 4) {
      const stamp = Object.values(STAMPS)[Math.floor(3 * random())];
      const [source, reference] = await Promise.all([other, photo].map((each) => withStamp(each, stamp)));
      yield { group: 'small stamp', name, source, reference, truth: null };
      continue;
    }
    const isSteep = i % 5 === 3;
    const truth = poseOf(photo, frame, {
      x: 240 + 400 * (random() - 0.5) * random(),
      y: 180 + 200 * (random() - 0.5) * random(),
      scale: isSteep ? 1 : 2 ** (3 * (random() - 0.5) * random()),
      angle: 7 * random(),
      tilt: isSteep ? 1.1 + 0.32 * random() : 0.8 * random(),
      axis: 7 * random(),
    });
    const shown = i % 5 ? changed(photo, other, random, (isSteep ? 3 : 9) * random() ** 2) : photo;
    const effects = { blur: 0.5 + 3 * random() ** 4, gain: 1 - 0.85 * random() ** 3, noise: 3, seed: i };
    const view = await compressed(render(shown, other, () => truth, effects));
    const pair =
      i % 2
        ? { source: view, reference: photo, truth }
        : { source: photo, reference: view, truth: inverse(truth) };
    yield { group: isSteep ? 'steep' : 'changed', name, ...pair };
  }
}

/** Views of a scene of four walls at several depths, as of a street. `truth` holds for one of the walls. */
export async function* deepScenes(folder, part, count) {
  const frame = { width: 480, height: 360 };
  const photos = await Promise.all(PHOTOS[part].map((name) => loadGray(join(folder, name), frame)));
  for (let i = 0; i < count; i++) {
    const random = seededRandom(80_000 + 10_000 * part + i);
    const [reference, other] = [0, 1].map((step) => photos[(i + step) % photos.length]);
    const moves = Array.from({ length: 4 }, (_, wall) => (wall === i % 4 ? 0 : 50 * (random() - 0.5)));
    const walls = makeImage(frame.width, frame.height, (x, y) => {
      const wall = Number(x > 150 + y / 2) + 2 * Number(y > 240 - x / 4);
      return reference.data[
        y * frame.width + Math.max(0, Math.min(frame.width - 1, Math.round(x + moves[wall])))
      ];
    });
    const view = { x: 140 + 200 * random(), y: 180, scale: 1, angle: 0.1, tilt: 0.5 * random(), axis: 1.5 };
    const truth = poseOf(reference, frame, view);
    const shown = changed(walls, other, random, 4 * random());
    const source = await compressed(render(shown, other, () => truth, { blur: 0.5, noise: 2, seed: i }));
    yield { group: 'deep', name: `${i}`, source, reference, truth };
  }
}

/** Two exposures of `count` stars, turned and shifted. With `isOtherSky`, they share none. */
export function starField(seed, count, isOtherSky = false) {
  const random = seededRandom(seed);
  const frame = { width: 640, height: 480 };
  const sky = () =>
    Array.from({ length: count }, () => [640 * random(), 480 * random(), 50 + 200 * random() ** 2]);
  const view = { x: 280 + 80 * random(), y: 210 + 60 * random(), scale: 1, angle: random() ** 3 * 3 };
  const [truth, stars, spread] = [poseOf(frame, frame, view), sky(), 1 + random()];
  const expose = (shown, noiseSeed) => {
    const data = new Float32Array(640 * 480).fill(15);
    for (const [x, y, light] of shown) {
      for (let row = Math.max(0, Math.round(y) - 7); row < Math.min(480, y + 7); row++) {
        for (let column = Math.max(0, Math.round(x) - 7); column < Math.min(640, x + 7); column++)
          data[640 * row + column] +=
            light * Math.exp(-((column - x) ** 2 + (row - y) ** 2) / (2 * spread ** 2));
      }
    }
    return render(undefined, { ...frame, data }, undefined, { noise: 2.5, seed: noiseSeed });
  };
  const moved = (isOtherSky ? sky() : stars).map(([x, y, light]) => [...apply(truth, x, y), light]);
  return {
    group: isOtherSky ? 'other stars' : 'stars',
    name: `${seed}`,
    source: expose(moved, seed),
    reference: expose(stars, seed + 1),
    truth: isOtherSky ? null : truth,
  };
}

export function* starScenes(part, count) {
  for (let i = 0; i < count; i++) yield starField(60_000 + 10_000 * part + 2 * i, 15 + 3 * i, i % 4 === 3);
}
