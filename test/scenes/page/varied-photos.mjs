// The photos on which findPage is fitted. They vary more than those of test/page, so that the fit does not learn one
// renderer's habits.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { seededRandom } from '../../conformance/inputs.mjs';
import { decode, pixelsOf, sharpOf } from '../../support/rgb.mjs';
import { GROUNDS } from './grounds.mjs';
import { blankImage, dice, fillRect, printDocument, strokeRect, writeLine } from './print.mjs';
import { renderScene } from './photos.mjs';

const RENDERED = 1400;
const GRIPPED = 80;
const CURLED = 60;
const DECOYS = 100;
const SIZES = [
  [640, 480],
  [640, 480],
  [640, 480],
  [480, 640],
  [640, 440],
  [800, 600],
  [900, 676],
];
const CARD_COLOURS = [
  [35, 35, 40],
  [45, 75, 155],
  [165, 45, 45],
  [65, 135, 105],
  [205, 220, 240],
  [235, 220, 160],
];

function paste(image, photo, left, top, across, down) {
  const scale = Math.min(photo.width / across, photo.height / down);
  for (let y = 0; y < down; y++) {
    for (let x = 0; x < across; x++) {
      const at = 3 * (Math.floor(y * scale) * photo.width + Math.floor(x * scale));
      image.data.set(photo.data.subarray(at, at + 3), 3 * ((top + y) * image.width + left + x));
    }
  }
}

/** A sheet, receipt or card with heavier or fainter print than `printDocument` gives, and perhaps a photo. */
function otherDocument(roll, paper, photo) {
  const { between, pick, chance } = roll;
  const [width, height] = pick([
    [452, 640],
    [495, 640],
    [640, 452],
    [640, 404],
    [640, 404],
    [250, 640],
  ]);
  const isCard = height === 404;
  const colour = isCard && chance(0.6) ? pick(CARD_COLOURS).map((level) => level + between(-20, 15)) : paper;
  const image = blankImage(width, height, colour);
  // Flyers and covers are printed to their edges.
  if (chance(0.4)) paste(image, photo, 0, 0, width, Math.round(height * pick([0.3, 0.5, 1, 1])));
  const ink = Array(3).fill(colour[1] < 140 ? 235 : between(10, chance(0.8) ? 80 : 160));
  const margin = Math.round(Math.min(width, height) * between(0.04, 0.15));
  const [pitch, wordLength] = [between(isCard ? 30 : 11, 45), pick([0, 0, 4, 50, 50, 2000])];
  const [size, bottom] = [pitch * between(0.2, 0.55), (height - margin) * pick([1, 1, 1, 0.6, 0.3])];
  if (!isCard && chance(0.1)) {
    for (let y = 2 * margin; y < height; y += pitch) fillRect(image, 0, y + size, width, 1, [150, 170, 210]);
  }
  for (let y = margin; y + size < bottom; y += pitch) {
    const end = margin + (width - 2 * margin) * between(0.55, 1);
    if (!wordLength) writeLine(image, roll, margin, y, end - margin, size, ink);
    for (let x = margin; wordLength && x < end;) {
      const length = Math.min(end - x, wordLength * between(0.25, 1));
      fillRect(image, x, y, length, size, ink);
      x += length + Math.min(8, wordLength / 2);
    }
  }
  if (chance(isCard ? 0.6 : 0.15)) {
    const across = Math.round((width - 2 * margin) * pick(isCard ? [0.3] : [0.4, 1]));
    paste(image, photo, margin, Math.round(0.3 * height), across, Math.round(0.45 * height));
  }
  if (chance(isCard ? 0.35 : 0.05)) {
    const band = [0, 1, 2].map(() => between(10, 170));
    fillRect(image, 0, pick([0, 0.12 * height]), width, height * between(0.1, 0.24), band);
  }
  if (chance(0.12))
    strokeRect(image, margin / 2, margin / 2, width - margin, height - margin, between(1, 4), ink);
  return { ...image, radius: isCard ? pick([0, 24]) : 0 };
}

/** Grounds that `GROUNDS` lacks. */
const OTHER_GROUNDS = {
  wood(roll, scene) {
    const colour = roll.pick([
      [205, 170, 125],
      [150, 105, 65],
      [225, 205, 175],
    ]);
    const image = GROUNDS.light(roll, { ...scene, paper: colour.map((level) => level + 20) });
    const [depth, pitch] = [roll.between(2, 12), roll.between(1.5, 8)];
    for (let i = 0; i < image.data.length; i++) {
      image.data[i] += depth * Math.sin(i / 3 / scene.width / pitch + Math.sin(((i / 3) % scene.width) / 90));
    }
    return image;
  },
  boxes(roll, scene) {
    const { between, chance } = roll;
    const image = GROUNDS.dark(roll, scene);
    const isGrey = chance(0.3);
    for (let count = between(20, 140); count > 0; count--) {
      const colour = isGrey ? Array(3).fill(between(20, 235)) : [0, 1, 2].map(() => between(0, 255));
      fillRect(
        image,
        between(-60, scene.width),
        between(-60, scene.height),
        between(12, 150),
        between(12, 150),
        colour,
      );
    }
    return image;
  },
};

/** Bends the photo's columns, as if the page were curled. */
function bend({ between }, { photo, corners }, scale = 1) {
  const [depth, period, phase] = [scale * between(1, 4), between(50, 150), between(0, 7)];
  const shiftAt = (y) => depth * Math.sin(y / period + phase);
  const length = 3 * photo.width;
  for (let y = 0; y < photo.height; y++) {
    const row = photo.data.slice(y * length, (y + 1) * length);
    const whole = Math.floor(shiftAt(y));
    const part = shiftAt(y) - whole;
    for (let i = 15 * scale; i < length - 15 * scale; i++) {
      photo.data[y * length + i] = (1 - part) * row[i + 3 * whole] + part * row[i + 3 * whole + 3];
    }
  }
  for (const corner of corners ?? []) corner[0] -= shiftAt(corner[1]);
}

/** Another camera's framing, exposure, white balance, sharpening and compression. */
async function retake({ between, chance }, { photo, corners }, cropChance) {
  let [image, left, top] = [sharpOf(photo), 0, 0];
  if (corners && chance(cropChance)) {
    const [[x0, x1], [y0, y1]] = [photo.width, photo.height].map((side, axis) => {
      const values = corners.map((corner) => corner[axis]);
      const [low, high] = [Math.min(...values), Math.max(...values)];
      const room = () => 8 + (high - low) * between(-0.03, 0.25);
      return [Math.max(0, Math.round(low - room())), Math.min(side, Math.round(high + room()))];
    });
    if (Math.min(x1 - x0, y1 - y0) > 200) {
      [left, top] = [x0, y0];
      image = image.extract({ left, top, width: x1 - x0, height: y1 - y0 });
    }
  }
  if (chance(0.3)) {
    const [gain, warmth] = [between(0.65, 1.12), between(-0.08, 0.14)];
    image = image.linear([gain * (1 + warmth), gain, gain * (1 - warmth)], [0, 0, 0]);
  }
  if (chance(0.1)) image = image.sharpen();
  if (chance(0.05)) image = image.modulate({ saturation: 0 });
  if (chance(0.75)) image = sharp(await image.jpeg({ quality: Math.round(between(70, 95)) }).toBuffer());
  return { photo: await pixelsOf(image), corners: corners?.map(([x, y]) => [x - left, y - top]) };
}

/** A hand that covers most of the shortest side. */
function grip({ between }, { photo: { data, width }, corners }) {
  const sides = corners.map(([x, y], i) => [x, y, corners[(i + 1) % 4][0] - x, corners[(i + 1) % 4][1] - y]);
  const [x, y, dx, dy] = sides.sort((a, b) => Math.hypot(a[2], a[3]) - Math.hypot(b[2], b[3]))[0];
  const length = Math.hypot(dx, dy);
  const [from, to, depth] = [between(0.03, 0.2), between(0.8, 0.97), between(0.05, 0.3)];
  const [round, tone] = [between(0, 1) ** 2, between(0.5, 1)];
  for (let i = 0; i < data.length / 3; i++) {
    const [u, v] = [((i % width) - x) / length ** 2, (Math.floor(i / width) - y) / length ** 2];
    const [along, inward] = [u * dx + v * dy, v * dx - u * dy];
    if (along < from || along > to || inward > depth * (1 - round * (2 * along - 1) ** 2)) continue;
    data.set([225 * tone, 170 * tone, 140 * tone], 3 * i);
  }
}

async function rendered(seed, files, isGripped) {
  const roll = dice(seededRandom(seed + 50_000));
  const [width, height] = roll.pick(SIZES);
  const white = roll.between(215, 255);
  const paper = [white, white - roll.between(0, 4), white + roll.between(-12, 5)];
  const set = roll.pick([
    'dark',
    'light',
    'light',
    'light',
    'cluttered',
    'cluttered',
    'photo',
    'photo',
    'photo',
    'wood',
    'boxes',
  ]);
  const photo = await decode(roll.pick(files));
  const settings = { width, height, paper, ground: set, photos: [photo] };
  if (set in OTHER_GROUNDS)
    Object.assign(settings, { ground: 'photo', photos: [OTHER_GROUNDS[set](roll, settings)] });
  if (roll.chance(0.5))
    Object.assign(settings, {
      page: otherDocument(roll, paper, await decode(roll.pick(files))),
      fill: roll.between(0.7, 1.2),
    });
  if (roll.chance(0.1)) settings.kind = null;
  const scene = renderScene(seed, settings);
  if (isGripped && scene.corners) grip(roll, scene);
  const isBent = roll.chance(0.12);
  if (isBent) bend(roll, scene);
  const taken = await retake(roll, scene, 0.15);
  const cut = scene.corners && roll.chance(0.1) ? await cutOff(roll, taken) : {};
  return { set: scene.corners ? set : 'empty', isExact: !isBent, ...taken, ...cut };
}

/** No page: a bare dark or vivid slab on a desk, or the middle of a document that more than fills the frame. */
async function decoy(seed) {
  const roll = dice(seededRandom(seed + 70_000));
  const { between, chance } = roll;
  const lacking = roll.pick([0, 1, 2]);
  const vivid = [0, 1, 2].map((channel) => between(10, channel === lacking ? 70 : 220));
  const slab = blankImage(
    640,
    Math.round(between(250, 640)),
    chance(0.5) ? Array(3).fill(between(10, 80)) : vivid,
  );
  const { photo } = chance(0.65)
    ? renderScene(seed + RENDERED, {
        page: { ...slab, radius: roll.pick([0, 40]) },
        fill: between(0.3, 0.9),
        mat: false,
      })
    : { photo: printDocument(roll, 'sheet', 800, Array(3).fill(between(200, 255))) };
  return { set: 'decoy', ...(await retake(roll, { photo }, 0)) };
}

/** A large, badly curled sheet under a dim lamp. */
async function curled(seed) {
  const roll = dice(seededRandom(seed + 80_000));
  const level = roll.between(150, 240);
  const paper = [level, level * roll.between(0.85, 1), level * roll.between(0.72, 1.05)];
  const [width, height] = [600, 800];
  const ground = roll.pick(['dark', 'dark', 'cluttered']);
  const scene = renderScene(seed, {
    width,
    height,
    paper,
    ground,
    kind: 'sheet',
    fill: 1.05,
    angle: roll.between(-0.1, 0.1),
    noise: 2,
  });
  bend(roll, scene, 2);
  return { set: 'curled', ...(await retake(roll, scene, 0.3)) };
}

async function withoutPage(file) {
  const image = sharp(file).resize(800, 800, { fit: 'inside', withoutEnlargement: true });
  return { set: 'no page', photo: await pixelsOf(image) };
}

/** Cuts the photo through its page, a little within one corner. */
async function cutOff(roll, { photo, corners }) {
  const axis = roll.pick([0, 1]);
  const values = corners.map((corner) => corner[axis]);
  const cut = Math.round(
    Math.max(...values) - (Math.max(...values) - Math.min(...values)) * roll.between(0.05, 0.3),
  );
  const [width, height] = [photo.width, photo.height].map((side, i) =>
    i === axis ? Math.min(side, Math.max(cut, 200)) : side,
  );
  return {
    photo: await pixelsOf(sharpOf(photo).extract({ left: 0, top: 0, width, height })),
    isCutOff: true,
  };
}

/**
 * A function for each photo, which gives `{ set, photo, corners, isExact, isCutOff }`. A photo with no page has no
 * `corners`. `isExact` says that the page's edges lie on the lines between its corners.
 * @param {string} folder JPEG photos with no page.
 */
export function pagePhotos(folder) {
  const files = readdirSync(folder)
    .sort()
    .map((file) => join(folder, file));
  // The accuracy script measures seeds from 100,000 on.
  return [
    ...files.map((file) => () => withoutPage(file)),
    ...Array.from({ length: RENDERED }, (_, seed) => () => rendered(seed, files)),
    ...Array.from({ length: DECOYS }, (_, seed) => () => decoy(seed)),
    ...Array.from({ length: GRIPPED }, (_, i) => () => rendered(RENDERED + DECOYS + i, files, true)),
    ...Array.from({ length: CURLED }, (_, i) => () => curled(RENDERED + DECOYS + GRIPPED + i)),
  ];
}
