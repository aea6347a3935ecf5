// Faces in ordinary colour photos: `face` with no options, beside `face-haar`, and YuNet-s if FOLDER holds it.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { overlap } from '../../support/boxes.mjs';
import { models } from '../../support/models.mjs';
import { startTable } from '../../support/text-table.mjs';
import { median } from '../bench/timing.mjs';
import { inColour } from './faces/ordinary-sets.mjs';
import { describeTally, matchBoxes, percent } from './faces/score.mjs';
import { readSet } from './faces/sets.mjs';
import { openYunet } from './faces/yunet.mjs';

/** Smaller faces need not be found, and a box on one is not false. */
const LEAST_SIDE = 32;
/** The owners of the webcams often drew their boxes round the hair, so an overlap counts this many times. */
const WEBCAM_FIT = 1.5;
/** A head counts as turned if its nose is further from the middle of its eyes than this share of their distance. */
const TURNED = 0.5;

const counts = ({ width, height }) => width * height >= LEAST_SIDE ** 2;
const everyOne = () => true;

/** For each photo, what each finder's boxes hit and missed. */
async function judged(photos, finders, fit) {
  const results = [];
  for (const photo of photos) {
    const [image, matches] = [await photo.load(), {}];
    for (const [name, find] of Object.entries(finders))
      matches[name] = matchBoxes(await find(image), photo.faces, fit);
    results.push({ ...photo, matches });
  }
  return results;
}

function tallyOf(results, name, isWanted) {
  const tally = { faces: 0, found: 0, wrong: 0 };
  for (const { faces, matches } of results) {
    tally.faces += faces.filter(isWanted).length;
    tally.found += matches[name].pairs.filter(({ label }) => isWanted(label)).length;
    tally.wrong += matches[name].wrong.length;
  }
  return tally;
}

/** Model-labelled: by the peer's landmarks. */
function isTurned({ matches }) {
  const landmarks = matches['YuNet-s']?.pairs[0]?.box.landmarks;
  if (!landmarks) return undefined;
  const [left, right, nose] = landmarks.x;
  return Math.abs(nose - (left + right) / 2) > TURNED * Math.abs(right - left);
}

/** As shares of the distance between the labelled eyes. */
function eyeErrors(results, name) {
  return results
    .flatMap(({ matches }) => matches[name].pairs.filter(({ box, label }) => box.landmarks && counts(label)))
    .flatMap(({ box: { landmarks }, label: { eyes } }) => {
      const between = Math.hypot(eyes[0][0] - eyes[1][0], eyes[0][1] - eyes[1][1]);
      // The labels count pixels from 1.
      return eyes.map(
        ([x, y], i) => Math.hypot(landmarks.x[i] - (x - 1), landmarks.y[i] - (y - 1)) / between,
      );
    });
}

export async function measure({ folder, vision }) {
  const peer = join(folder, 'faces', 'yunet_s_dynamic.onnx');
  const finders = {
    face: (image) => vision.detect(image, models.face),
    'face-haar': (image) => vision.detect(image, models.faceHaar),
    ...(existsSync(peer) && { 'YuNet-s': await openYunet(peer) }),
  };
  const names = Object.keys(finders);
  const print = startTable(['Set', 'Size', ...names]);
  function row(title, results, { isWanted = counts, hasAllLabels = true } = {}) {
    const tallies = names.map((name) => tallyOf(results, name, isWanted));
    const describe = hasAllLabels ? describeTally : ({ found, faces }) => percent(found, faces);
    if (tallies[0].faces > 0) print([title, `${tallies[0].faces} faces`, ...tallies.map(describe)]);
  }

  const wider = await judged(readSet(folder, 'wider'), finders);
  row('WIDER', wider);
  row(
    '… events 0 to 2',
    wider.filter(({ calibration }) => calibration),
  );
  row(
    '… the rest',
    wider.filter(({ calibration }) => !calibration),
  );

  const frames = readSet(folder, 'webcam').filter(({ doubtful }) => !doubtful);
  const webcam = await judged(frames, finders, (box, label) => WEBCAM_FIT * overlap(box, label));
  row(`Webcams, ${frames.length} frames`, webcam);
  row("… at the frame's edge", webcam, { isWanted: ({ atEdge }) => atEdge, hasAllLabels: false });

  const masked = await judged(
    readSet(folder, 'masked').filter((_, i) => i % 8 === 1),
    finders,
  );
  row('Masked', masked, {
    isWanted: (face) => counts(face) && face.kind === 'with_mask',
    hasAllLabels: false,
  });

  const eyes = await judged(
    readSet(folder, 'webfaces')
      .filter((_, i) => i % 24 === 5)
      .map(inColour),
    finders,
  );
  const errors = names.map((name) => eyeErrors(eyes, name));
  if (errors[0].length > 0)
    print([
      'Median error of an eye',
      `${errors[0].length} eyes`,
      ...errors.map((list) => (list.length > 0 ? percent(median(list), 1) : '')),
    ]);

  const portraits = await judged(readSet(folder, 'fairface'), finders);
  const portraitRow = (title, isIn) => row(title, portraits.filter(isIn), { hasAllLabels: false });
  portraitRow('FairFace', everyOne);
  for (const key of ['race', 'gender']) {
    for (const group of [...new Set(portraits.map((photo) => photo[key]))].sort())
      portraitRow(`… ${group}`, (photo) => photo[key] === group);
  }
  portraitRow('… facing the camera', (photo) => isTurned(photo) === false);
  portraitRow('… turned', isTurned);
}
