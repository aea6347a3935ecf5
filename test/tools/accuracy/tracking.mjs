// The figures of docs/accuracy/tracking.md. FOLDER/opencv holds OpenCV's sample pictures, and FOLDER/dvd the covers.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { cornerError, mappedCorners } from '../../geometry/reference/projective.mjs';
import { grayPhoto } from '../../support/fixtures.mjs';
import { handHeld } from '../../scenes/sequences.mjs';
import { arrival, watch } from '../../scenes/tracking/arrivals.mjs';
import { card, code, logo, poster, qrCode } from '../../scenes/tracking/artwork.mjs';
import { pixelOf, shoot } from '../../scenes/tracking/camera.mjs';
import { covers } from '../../scenes/tracking/covers.mjs';
import { shootByPhone } from '../../scenes/tracking/phone.mjs';
import {
  BLANK,
  CROP,
  followPath,
  nearCodes,
  nearlyFacing,
  PATHS,
  quantile,
  SERIES,
  still,
  VIEWS,
} from '../../scenes/tracking/paths.mjs';
import { trials } from '../../scenes/tracking/trials.mjs';
import { scoreRun } from '../../tracking/score.mjs';
import { alignByOpenCv, DETECTORS } from './alignment/opencv.mjs';

/** @typedef {import('ocellus').Vision} Vision */
/** @typedef {import('ocellus').GrayImage} GrayImage */
/** @typedef {{ vision: Vision, targets: GrayImage[], backgrounds: GrayImage[] }} Kit */

const FRAME = { width: 640, height: 480 };

// The covers of two books in two photos, clockwise from the top left. Model-labelled, to about three pixels.
const BOOKS = [
  {
    'left.jpg': [112, 139, 260, 134, 270, 340, 140, 378],
    'right.jpg': [252, 117, 322, 128, 286, 322, 219, 288],
  },
  {
    'left.jpg': [291, 111, 395, 112, 404, 293, 298, 327],
    'right.jpg': [358, 109, 533, 137, 458, 420, 317, 337],
  },
];

/** @param {string} path */
async function load(path) {
  const { data, info } = await sharp(path)
    .flatten({ background: '#fff' })
    .greyscale()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { data: new Uint8Array(data), width: info.width, height: info.height };
}

/**
 * Pairs of a target and another photo of it, by name.
 * @param {string} folder
 * @param {Vision} vision
 */
async function realPairs(folder, vision) {
  const sample = (/** @type {string} */ name) => load(join(folder, 'opencv', name));
  const pairs = {
    'box, partly hidden': [await sample('box.png'), await sample('box_in_scene.png')],
    'wall, from the side': [await sample('graf1.png'), await sample('graf3.png')],
    'wall, from the front': [await sample('graf3.png'), await sample('graf1.png')],
  };
  const size = { width: 200, height: 300 };
  const flat = { x: [0, size.width, size.width, 0], y: [0, 0, size.height, size.height] };
  for (const [i, book] of BOOKS.entries()) {
    for (const [from, to] of [Object.keys(book), Object.keys(book).reverse()]) {
      const [x, y] = [0, 1].map((axis) => book[from].filter((_, at) => at % 2 === axis));
      const { matrix } = await vision.findTransform({ x, y }, flat, { minInliers: 4 });
      const cover = await vision.gray(await vision.warp(await sample(from), matrix, size));
      pairs[`book ${i + 1} in ${to}`] = [cover, await sample(to)];
    }
  }
  return pairs;
}

/**
 * @param {string} folder
 * @param {Vision} vision
 */
async function realCovers(folder, vision) {
  const rows = {};
  for (const [part, title] of ['looked at', 'kept aside'].entries()) {
    const row = (rows[title] = { photos: 0, trimmed: 0, padded: 0, ORB: 0, AKAZE: 0 });
    for await (const cover of covers(folder, part)) {
      row.photos += cover.photos.length;
      for (const [name, makeDetector] of Object.entries(DETECTORS))
        row[name] += cover.photos.filter((photo) => alignByOpenCv(makeDetector, cover.trimmed, photo)).length;
      for (const kind of ['trimmed', 'padded']) {
        const tracker = await vision.createTracker(await vision.prepareTarget(cover[kind]));
        for (const photo of cover.photos) {
          await tracker.update(BLANK);
          if (await tracker.update(photo)) row[kind]++;
        }
        await tracker.dispose();
      }
    }
  }
  return rows;
}

/**
 * No weight was fitted to these targets. One that is nearly half hidden need not be found at first sight.
 * @param {string} folder
 * @param {Vision} vision
 */
async function wornTargets(folder, vision) {
  const rows = {};
  for await (const { kind, target, views } of trials(join(folder, 'opencv'), 1, 100)) {
    // A few have too little detail to be targets.
    const tracker = await vision.createTracker(target).catch(() => undefined);
    for (const { frame, isOther, hidden } of tracker ? views.filter((view) => view.hidden <= 0.45) : []) {
      const row = (rows[isOther ? `another ${kind}` : hidden ? 'partly hidden' : 'itself'] ??= {
        views: 0,
        sighted: 0,
      });
      await tracker.update(BLANK);
      row.views++;
      if (await tracker.update(frame)) row.sighted++;
    }
  }
  return rows;
}

/** @param {Kit} kit */
async function firstSightings({ vision, targets, backgrounds }) {
  const trackers = await Promise.all(targets.map((target) => vision.createTracker(target)));
  const rows = {};
  for (const [name, view] of Object.entries(VIEWS)) {
    const row = (rows[name] = { frames: 0, found: 0, misplaced: 0 });
    for (const [i, target] of targets.entries()) {
      for (const background of backgrounds) {
        const { frame, truth } = still(target, background, ++row.frames, view);
        await trackers[i].update(BLANK);
        const sighting = await trackers[i].update(frame);
        const [[left, top], , [right, bottom]] = mappedCorners(truth, target);
        const allowed = Math.max(3, Math.hypot(right - left, bottom - top) / 50);
        if (sighting) row[cornerError(sighting.matrix, truth, target) < allowed ? 'found' : 'misplaced']++;
      }
    }
  }
  return rows;
}

/** @param {Kit} kit */
async function lookAlikes({ vision, targets: [first, second], backgrounds }) {
  const pairs = {
    'card, 52% other art': [card(first), card(second, { number: 1 })],
    'card, 31% other art': [first, second].map((art) => card(art, { artHeight: 200 })),
    'card, 20% other art': [first, second].map((art) => card(art, { artHeight: 130 })),
    'QR-like code': [code(1), code(2)],
    ...Object.fromEntries(nearCodes().map((pair, i) => [`QR code of almost the same text, ${i + 1}`, pair])),
  };
  const rows = {};
  for (const [name, [target, other]] of Object.entries(pairs)) {
    const tracker = await vision.createTracker(target);
    const row = (rows[name] = { frames: 20, itself: 0, other: 0, 'other, swapped in': 0 });
    for (let seed = 0; seed < row.frames; seed++) {
      const view = () => ({ width: 100 + 10 * seed });
      const [own, wrong] = [target, other].map(
        (shown) => still(shown, backgrounds[seed % backgrounds.length], seed, view).frame,
      );
      await tracker.update(BLANK);
      if (await tracker.update(wrong)) row.other++;
      await tracker.update(BLANK);
      if (await tracker.update(own)) row.itself++;
      if (await tracker.update(wrong)) row['other, swapped in']++;
    }
  }
  return rows;
}

/** @param {Kit} kit */
async function poses({ vision, targets, backgrounds }) {
  const rows = {};
  const clips = Object.entries({ plain: shoot, phone: shootByPhone }).flatMap(([kind, camera]) =>
    Object.entries(PATHS).map(([name, path]) => ({ name: `${name}, ${kind}`, path, camera })),
  );
  for (const { name, path, camera } of clips) {
    const [results, moves] = [[], []];
    for (const [i, target] of targets.entries()) {
      const run = await followPath(
        await vision.createTracker(target),
        target,
        backgrounds[i % backgrounds.length],
        path,
        { camera },
      );
      // A point half the target's width above its centre.
      const tops = run.map(({ pose }) => pixelOf(pose, [0, 0, 0.5], FRAME));
      moves.push(...tops.slice(1).map(([x, y], t) => Math.hypot(x - tops[t][0], y - tops[t][1])));
      results.push(...run);
    }
    const [degrees, shares] = ['degrees', 'share'].map((key) => results.map((result) => result[key]));
    rows[name] = {
      found: `${results.length} of ${60 * targets.length}`,
      'median °': quantile(degrees, 0.5).toFixed(2),
      'worst °': quantile(degrees, 1).toFixed(1),
      'worst position %': (100 * quantile(shares, 1)).toFixed(1),
      'median tremble px': name.startsWith('still') ? quantile(moves, 0.5).toFixed(3) : '',
    };
  }
  return rows;
}

/**
 * The hardest case for a pose: a small target that all but faces the camera.
 * @param {string} folder
 * @param {Vision} vision
 */
async function nearlyFacingPoses(folder, vision) {
  const pictures = await Promise.all(
    ['baboon', 'building', 'leuvenA', 'board', 'squirrel_cls', 'aero1'].map((name) =>
      load(join(folder, 'opencv', `${name}.jpg`)),
    ),
  );
  const kinds = {
    photos: pictures,
    'cards, posters and codes': [400, 401].flatMap((seed, i) => [
      card(pictures[i]),
      poster(seed),
      code(seed),
    ]),
    'plain logos': pictures.map((_, i) => logo(400 + i)),
  };
  const grounds = await Promise.all(
    ['street', 'rubberwhale1', 'coffee'].map((name) => grayPhoto(name, CROP)),
  );
  const rows = {};
  for (const [name, targets] of Object.entries(kinds)) {
    const clips = [];
    for (const target of targets) {
      const tracker = await vision.createTracker(target);
      for (let i = 0; i < 24; i++)
        clips.push(await nearlyFacing(tracker, target, grounds[i % 3], 1000 + clips.length));
    }
    rows[name] = {
      found: `${clips.flat().length} of ${10 * clips.length}`,
      'median °': quantile(clips.flat(), 0.5).toFixed(2),
      'worst °': quantile(clips.flat(), 1).toFixed(1),
      'clips with a frame over 6°': clips.filter((degrees) => Math.max(...degrees) > 6).length,
    };
  }
  return rows;
}

/** @param {Kit} kit */
async function handHeldClips({ vision, targets, backgrounds }) {
  const rows = [];
  for (const [i, target] of targets.slice(0, 2).entries()) {
    const tracker = await vision.createTracker(target);
    const records = [];
    for (const { image, truth } of handHeld(target, backgrounds[i], {
      seed: i + 1,
      zoom: 320 / target.width,
    })) {
      records.push({ truth, sighting: await tracker.update(image) });
    }
    rows.push(
      Object.fromEntries(
        Object.entries(scoreRun(records, target)).map(([key, value]) => [key, Number(value.toFixed(3))]),
      ),
    );
  }
  return rows;
}

/** @param {Kit} kit */
async function catalogues({ vision, backgrounds }) {
  const rows = {};
  const series = {
    ...SERIES,
    'QR codes': (/** @type {number} */ i) => qrCode(`https://example.com/item/${100 + i}`),
    logos: (/** @type {number} */ i) => logo(i + 1),
  };
  for (const [name, make] of Object.entries(series)) {
    const prepared = [];
    for (let i = 0; i < 100; i++) prepared.push(await vision.prepareTarget(make(i)));
    for (const [count, frames] of [
      [12, 3],
      [100, 10],
    ]) {
      const tracker = await vision.createMultiTracker(prepared.slice(0, count));
      const row = { shown: 48, 'by a lone tracker': 0, 'in time': 0, 'only by the lone': 0, wrong: 0 };
      for (let seed = 0; seed < row.shown; seed++) {
        const shown = (37 * seed) % count;
        const followed = seed % 2 ? (shown + 1) % count : undefined;
        const sceneOf = (/** @type {number} */ member) =>
          arrival(make(member), backgrounds[seed % backgrounds.length], seed, {
            // From 50 to 260 pixels, and half of them under 76.
            width: 50 * 5.2 ** ((seed / (row.shown - 1)) ** 2),
            camera: seed % 4 < 2 ? shoot : shootByPhone,
            beside: followed === undefined ? undefined : make(followed),
          });
        const scene = sceneOf(shown);
        const lone = await vision.createTracker(prepared[shown]);
        const isFindable = Boolean(await lone.update(scene.frameAt(1)));
        const seen = await watch(tracker, scene, frames);
        // The same scene with a member of the series that the catalogue does not hold.
        const mistaken = await watch(tracker, sceneOf(100 + seed), frames);
        row['by a lone tracker'] += Number(isFindable);
        row['in time'] += Number(seen.includes(shown));
        row['only by the lone'] += Number(isFindable && !seen.includes(shown));
        row.wrong += [...seen.filter((target) => target !== shown), ...mistaken].filter(
          (target) => target !== followed,
        ).length;
      }
      rows[`${count} ${name}, in ${frames} frames`] = row;
    }
  }
  return rows;
}

/**
 * @param {string} folder
 * @param {Vision} vision
 * @returns {Promise<Kit>}
 */
async function kitOf(folder, vision) {
  const sample = (/** @type {string} */ name) => load(join(folder, 'opencv', name));
  const pictures = await Promise.all(
    ['starry_night.jpg', 'messi5.jpg', 'fruits.jpg', 'butterfly.jpg'].map(sample),
  );
  return {
    vision,
    targets: [...pictures, card(await sample('home.jpg')), poster(200), code(200), logo(200)],
    backgrounds: await Promise.all(
      ['street', 'rubberwhale1', 'box_in_scene'].map((name) => grayPhoto(name, FRAME)),
    ),
  };
}

/** @param {{ folder: string, vision: Vision }} given */
export async function measure({ folder, vision }) {
  const real = {};
  for (const [name, [target, photo]] of Object.entries(await realPairs(folder, vision))) {
    const sighting = await (await vision.createTracker(target)).update(photo);
    real[name] = { confidence: sighting?.confidence.toFixed(2) ?? 'not found' };
  }
  console.table(real);
  if (existsSync(join(folder, 'dvd'))) console.table(await realCovers(join(folder, 'dvd'), vision));
  console.table(await wornTargets(folder, vision));
  const kit = await kitOf(folder, vision);
  for (const part of [firstSightings, lookAlikes, poses, handHeldClips, catalogues])
    console.table(await part(kit));
  console.table(await nearlyFacingPoses(folder, vision));
}
