// Frames that a tracker must judge. Each shows its target as it may look in use, or else a picture that is much like it.
import { join } from 'node:path';
import { seededRandom } from '../../conformance/inputs.mjs';
import { apply } from '../../geometry/reference/projective.mjs';
import { makeImage } from '../../image/reference/basics.mjs';
import { loadGray, PHOTOS } from '../align/pairs.mjs';
import { card, code, logo, pixelAt, poster, qrCode, repainted, sleeve } from './artwork.mjs';
import { place, shoot } from './camera.mjs';
import { somePhone } from './phone.mjs';

const FRAME = { width: 400, height: 300 };
const VIEWS_PER_TARGET = 12;

const between = (random, least, most) => least + (most - least) * random();
const oneOf = (random, list) => list[Math.floor(random() * list.length)];
const ramp = (value) => Math.min(1, Math.max(0, value));

/** Each gives a target, and others of its series. `art()` gives a new picture each time. */
const SERIES = {
  sleeve(random, art, seed) {
    const target = sleeve(art(), seed);
    // The other shares a band at the top, as the films of one studio do.
    const [other, band] = [sleeve(art(), seed + 1), between(random, 0.2, 0.42)];
    return [target, repainted(target, (u, v) => (v > band ? pixelAt(other, u, v) : undefined))];
  },
  picture(random, art) {
    const [target, other, half] = [art(), art(), between(random, 0.3, 0.42)];
    const isInside = (u, v) => Math.abs(u - 0.5) < half && Math.abs(v - 0.5) < half;
    return [target, repainted(target, (u, v) => (isInside(u, v) ? pixelAt(other, u, v) : undefined))];
  },
  card(random, art, seed) {
    const artHeight = Math.round(between(random, 130, 330));
    return [0, seed % 2].map((number) => card(art(), { artHeight, number }));
  },
  code: (_, __, seed) => [code(seed), code(seed + 1)],
  'QR code'(random, _, seed) {
    const start = 'https://example.org/catalogue/of/things/that/have/long/names?id='.slice(
      0,
      5 + 65 * random() ** 2,
    );
    const options = { level: oneOf(random, 'LMM'), margin: oneOf(random, [0, 2, 4, 4]) };
    const [target, ...others] = [1, 2, 3, 4, 5].map((digit) => qrCode(`${start}${seed}${digit}`, options));
    const difference = ({ data }) => data.reduce((sum, grey, i) => sum + (grey !== target.data[i]), 0);
    return [target, others.sort((a, b) => difference(a) - difference(b))[0]];
  },
  logo: (_, __, seed) => [logo(seed)],
};

/** A soft ellipse, which is 1 in its middle. */
function blob(random, radius, edge) {
  const [x, y, angle, stretch] = [random(), random(), 7 * random(), between(random, 1, 2.5)];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return (u, v) => {
    const [along, across] = [(u - x) * cos + (v - y) * sin, (v - y) * cos - (u - x) * sin];
    return ramp((1 - Math.hypot(along / stretch, across * stretch ** 0.3) / radius) / edge);
  };
}

/** What hides about this share of the area: a flap, a stripe or a thumb across the rim, or something over the middle. */
function intruder(random, share, mayBeInside) {
  const angle = (Math.PI / 4) * Math.floor(8 * random()) + between(random, -0.15, 0.15);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const depth = oneOf(random, [
    (along) => along,
    (along) => along,
    (along) => Math.abs(along),
    (along, across) => Math.hypot(along + 0.55, across),
    ...(mayBeInside ? [(along, across) => Math.max(Math.abs(along), Math.abs(across))] : []),
  ]);
  const depthAt = (u, v) => depth((u - 0.5) * cos + (v - 0.5) * sin, (v - 0.5) * cos - (u - 0.5) * sin);
  const depths = Array.from({ length: 400 }, (_, i) =>
    depthAt(((i % 20) + 0.5) / 20, ((i / 20) | 0) / 20 + 0.025),
  );
  const limit = depths.sort((a, b) => a - b)[Math.floor(400 * share)];
  return (u, v) => depthAt(u, v) < limit;
}

/** Each gives the shade of a print at a place, from the shade that it had. */
const WEAR = {
  glare(random) {
    const [light, strength] = [
      blob(random, between(random, 0.15, 0.5), between(random, 0.2, 1)),
      1 + 2 * random(),
    ];
    return (grey, u, v) => Math.min(255, 255 * Math.sqrt((grey / 255) ** 2 + strength * light(u, v) ** 2));
  },
  wrinkles(random) {
    // A lamp is mirrored in streaks by a sleeve of plastic.
    const where = blob(random, between(random, 0.15, 0.5), 0.7);
    const [across, down, wobble, phase] = [60, 60, 25, 7].map((most) => most * random());
    const slope = (u, v) => Math.sin(across * u + down * v + 3 * Math.sin(wobble * (u - v) + phase));
    return (grey, u, v) => Math.min(255, grey + 300 * ramp(where(u, v) * (1.2 + slope(u, v)) - 0.7));
  },
  reflection(random, art) {
    const [room, where, strength] = [art(), blob(random, between(random, 0.3, 0.9), 0.4), 0.7 * random()];
    const zoom = between(random, 0.2, 0.7);
    return (grey, u, v) =>
      Math.min(255, Math.sqrt(grey ** 2 + strength * where(u, v) * pixelAt(room, zoom * u, zoom * v) ** 2));
  },
  shadow(random) {
    const [shade, depth] = [blob(random, between(random, 0.3, 0.7), 0.02 + random() ** 2), 0.65 * random()];
    return (grey, u, v) => grey * (1 - depth * shade(u, v));
  },
  tone(random) {
    const [gamma, contrast] = [2 ** between(random, -0.9, 0.9), between(random, 0.6, 1.7)];
    return (grey) => 255 * ramp(0.35 + contrast * ((grey / 255) ** gamma - 0.35));
  },
  margin(random) {
    // A shop's picture often shows a spine or a band that the thing itself lacks.
    const [left, top, right] = [0, 1, 2].map(() => (random() < 0.5 ? 0.13 * random() : 0));
    const shade = 255 * random() ** 2;
    return (grey, u, v) => (u < left || v < top || u > 1 - right ? shade : grey);
  },
  sticker(random, art) {
    const [print, where] = [art(), blob(random, between(random, 0.05, 0.15), 0.01)];
    return (grey, u, v) => (where(u, v) > 0 ? pixelAt(print, u, v) : grey);
  },
};

/** The print, as a hand holds it: a little bent, worn, and partly hidden. */
function inUse(print, random, art, hidden) {
  const wear = Object.values(WEAR).flatMap((make) => (random() < 0.2 ? [make(random, art)] : []));
  const [bend, waves, phase] = [random() < 0.3 ? 0.02 * random() : 0, between(random, 2, 7), 7 * random()];
  const [cover, plain] = [art(), random() < 0.5 ? between(random, 30, 230) : undefined];
  // Print over the middle would make it another picture.
  const isHidden = hidden > 0 && intruder(random, hidden, plain !== undefined && hidden > 0.45);
  const shadeAt = (u, v) => {
    if (isHidden && isHidden(u, v)) return plain ?? pixelAt(cover, u, v);
    const bent = 0.9999 * ramp(v + bend * Math.sin(waves * u + phase));
    return wear.reduce((grey, change) => change(grey, u, v), pixelAt(print, u, bent));
  };
  return { shown: bend || isHidden || wear.length > 0 ? repainted(print, shadeAt) : print, bend };
}

function filmed(shown, ground, random, seed) {
  const isLarge = random() < 0.08;
  const width = isLarge ? between(random, 450, 850) : 48 * 6 ** (random() ** 0.8);
  const placement = {
    width,
    x: FRAME.width * (random() < 0.1 ? oneOf(random, [0.02, 0.98]) : between(random, 0.4, 0.6)),
    spin: 360 * random(),
    axis: 360 * random(),
    tilt: (isLarge ? 25 : 62) * random() ** 2,
    fov: 45,
  };
  const smear = random() < 0.2 ? Math.min(9, width / 12) * random() : 0;
  const blur = between(random, 0.5, 0.7 + Math.min(1.3, width / 200) * random());
  const effects = {
    blur,
    noise: between(random, 1, 5),
    gain: between(random, 0.5, 1.1),
    bias: 25 * random(),
    seed,
  };
  const camera = width < 90 && !smear && random() < 0.4 ? somePhone(random) : shoot;
  return {
    frame: camera(ground, [{ target: shown, smear, ...placement }], effects),
    matrix: place(shown, ground, placement).matrix,
    width,
  };
}

/** Whether the frame holds at least half of what tells two prints apart. */
function showsDifference(target, other, matrix) {
  const places = Array.from({ length: 900 }, (_, i) => [((i % 30) + 0.5) / 30, (i + 0.5) / 900]);
  const differing = places.filter((place) => pixelAt(target, ...place) !== pixelAt(other, ...place));
  const shown = differing
    .map(([u, v]) => apply(matrix, u * target.width, v * target.height))
    .filter(([x, y]) => x >= 0 && y >= 0 && x < FRAME.width && y < FRAME.height);
  return shown.length > differing.length / 2;
}

/**
 * `count` targets, each with its `views`. A view has the `matrix` from the print to its `frame`. That print `isOther`
 * if it is another of the series. `hidden` is the share of the print under something else. Part 1 has no part in the fit.
 */
export async function* trials(folder, part, count) {
  const photos = await Promise.all(
    PHOTOS[part].map((name) => loadGray(join(folder, name), { width: 560, height: 560 })),
  );
  // Mirrored, a photo is no copy of a target that was cut from it.
  const grounds = photos.map(({ data, width }) =>
    makeImage(FRAME.width, FRAME.height, (x, y) => data[(y + 130) * width + width - 80 - x]),
  );
  const kinds = [...Object.keys(SERIES), 'sleeve', 'card', 'QR code', 'QR code'];
  for (let i = 0; i < count; i++) {
    const seed = 20_000 + 10_000 * part + 2 * i;
    const random = seededRandom(7919 * seed);
    let drawn = Math.floor(100 * random());
    const art = () => {
      if (drawn++ % 4 === 0) return poster(seed + 1000 * drawn);
      const [photo, left, top] = [
        photos[drawn % photos.length],
        ...[160, 260].map((room) => (room * random()) | 0),
      ];
      return makeImage(400, 300, (x, y) => photo.data[(top + y) * photo.width + left + x]);
    };
    const kind = kinds[i % kinds.length];
    const [target, other] = SERIES[kind](random, art, seed);
    const props = [art(), art(), art()];
    const views = Array.from({ length: VIEWS_PER_TARGET }, (_, view) => {
      const isOther = !!other && view % 2 === 0;
      const hidden = !isOther && random() < 0.35 ? between(random, 0.1, 0.62) : 0;
      const isClean = random() < (isOther ? 0.6 : 0.2);
      const print = isOther ? other : target;
      const { shown, bend } =
        isClean && !hidden
          ? { shown: print, bend: 0 }
          : inUse(print, random, () => oneOf(random, props), hidden);
      const { frame, matrix, width } = filmed(
        shown,
        grounds[(i + view) % grounds.length],
        random,
        100 * seed + view,
      );
      const isFair = !isOther || showsDifference(target, other, matrix);
      return isFair ? { frame, matrix, isOther, hidden, bend, width } : [];
    }).flat();
    yield { kind, target, views };
  }
}
