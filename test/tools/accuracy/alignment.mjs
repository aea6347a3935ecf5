// How often `align` is right, beside the primitives alone. FOLDER/opencv holds OpenCV's samples, and
// FOLDER/homography the real pairs.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { startTable } from '../../support/text-table.mjs';
import { changedScenes, repeatingScenes, starScenes } from '../../scenes/align/crops.mjs';
import { pointError, realScenes } from '../../scenes/align/real-pairs.mjs';
import { alignmentScenes, FORM_GROUPS, worstError } from '../../scenes/align/pairs.mjs';
import { wornFormScenes } from '../../scenes/align/worn-forms.mjs';
import { alignByOpenCv, DETECTORS } from './alignment/opencv.mjs';

// In pixels. A matrix that is further off than this is wrong, and not merely rough.
const WRONG = 10;
const OUTCOMES = ['right', 'rough', 'null', 'wrong'];

/** Each gives the matrix from the source to the reference, or nothing. */
const METHODS = {
  align: async (vision, source, reference) => (await vision.align(source, reference))?.matrix,
  async 'orb, match, findTransform'(vision, ...images) {
    const options = { maxSide: 1200, maxFeatures: 2000, spread: true };
    const [from, to] = await Promise.all(images.map((image) => vision.orb(image, options)));
    return (await vision.findTransform(from, to, { matches: await vision.match(from, to) }))?.matrix;
  },
};

function outcomeOf(matrix, scene) {
  if (!scene.truth && !scene.points) return matrix ? 'wrong' : 'right';
  if (!matrix) return 'null';
  const error = (scene.points ? pointError : worstError)(matrix, scene);
  return error <= (scene.points ? 5 : FORM_GROUPS.includes(scene.group) ? 1.5 : 3)
    ? 'right'
    : error <= WRONG
      ? 'rough'
      : 'wrong';
}

async function* scenesOf(folder, part) {
  const [samples, real] = ['opencv', 'homography'].map((name) => join(folder, name));
  yield* alignmentScenes(samples, part);
  yield* wornFormScenes(samples, part, 90);
  for await (const scene of repeatingScenes(samples, part, 600)) {
    const overlap = scene.overlap >= 1 / 3 ? 'a third or more' : scene.overlap > 0 ? 'less' : 'none';
    yield { ...scene, group: `repeating, overlap ${overlap}` };
  }
  yield* changedScenes(samples, part, 50);
  yield* starScenes(part, 16);
  if (part === 1 && existsSync(real)) yield* realScenes(real);
}

/** @param {string} real */
async function peersOn(real) {
  const rows = {};
  for await (const scene of realScenes(real)) {
    for (const [name, makeDetector] of Object.entries(DETECTORS)) {
      const row = (rows[`OpenCV.js, ${name}: ${scene.group}`] ??= { right: 0, rough: 0, null: 0, wrong: 0 });
      row[outcomeOf(alignByOpenCv(makeDetector, scene.source, scene.reference), scene)]++;
    }
  }
  return rows;
}

export async function measure({ folder, vision }) {
  const samples = join(folder, 'opencv');
  if (!existsSync(samples)) return console.log(`${samples} is missing.`);
  for (const [part, title] of ['Chose the constants', 'Kept aside'].entries()) {
    const groups = {};
    for await (const scene of scenesOf(folder, part)) {
      const outcomes = (groups[scene.group] ??= Object.keys(METHODS).map(() => []));
      for (const [i, method] of Object.values(METHODS).entries()) {
        outcomes[i].push(outcomeOf(await method(vision, scene.source, scene.reference), scene));
      }
    }
    const row = startTable([`${title}: ${OUTCOMES.join(' / ')}`, 'Pairs', ...Object.keys(METHODS)]);
    for (const [group, outcomes] of Object.entries(groups)) {
      const counts = (list) => OUTCOMES.map((kind) => list.filter((each) => each === kind).length);
      row([group, outcomes[0].length, ...outcomes.map((list) => counts(list).join(' / '))]);
    }
    console.log();
  }
  if (existsSync(join(folder, 'homography'))) console.table(await peersOn(join(folder, 'homography')));
}
