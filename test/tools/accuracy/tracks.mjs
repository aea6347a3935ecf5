// createObjectTracker on labelled videos, beside SORT on the same detections, and how much of what `detect` finds it
// has a box for, at what cost. It needs ffmpeg.
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { coverageOf } from '../../support/clear-mot.mjs';
import { models } from '../../support/models.mjs';
import { startTable } from '../../support/text-table.mjs';
import { readLabels, scoresOf } from './tracks/scores.mjs';
import { sortTracks } from './tracks/sort.mjs';
import { framesOf } from './tracks/video.mjs';

/** A clip has the fields that `framesOf` takes, its frames a second, and what to follow in it. */
function clipsIn(folder) {
  const mot = (name) => ({
    name,
    path: join(folder, 'mot', name, 'img1/%06d.jpg'),
    labels: join(folder, 'mot', name, 'gt/gt.txt'),
    ...{ width: 1920, height: 1080, rate: 30, model: models.people },
  });
  const pets = {
    name: 'PETS 2009',
    path: join(folder, 'pets/vtest.avi'),
    labels: join(folder, 'pets/gt.txt'),
    ...{ width: 768, height: 576, rate: 10, model: models.people, options: { enlarge: 1.7 } },
  };
  const [street, mall] = [mot('MOT16-09'), mot('MOT16-11')];
  // A window that sweeps to and fro over the frame.
  const pan = (name, pixels, model) => {
    const fit = `crop=1280:720:abs(mod(n*${pixels}\\,1200)-600):180`;
    return { ...street, name: `Pan of ${pixels} px, ${name}`, width: 1280, height: 720, step: 3, fit, model };
  };
  const webcam = (path) => ({
    name: 'Webcam, faces',
    path,
    width: 640,
    height: 480,
    rate: 30,
    model: models.face,
  });
  // Six people walk up to a table one by one, so six ids are right.
  const near = {
    name: 'Six near people',
    path: join(folder, 'people/intel/one-by-one-person-detection.mp4'),
    ...{ width: 768, height: 432, rate: 10, model: models.people },
  };
  const webcams = join(folder, 'webcam');
  return {
    labelled: [street, mall, pets].flatMap((clip) => [clip, { ...clip, step: 5 }]),
    unlabelled: [
      ...[1, 2, 5].map((step) => [{ ...pets, name: 'PETS 2009, no options', options: {}, step }]),
      [pan('people', 120, models.people)],
      [pan('faces', 60, models.face)],
      [near],
      existsSync(webcams) ? readdirSync(webcams).map((file) => webcam(join(webcams, file))) : [],
    ],
  };
}

const isThere = ({ path }) => existsSync(path.includes('%') ? dirname(path) : path);

/** What `detect` and the tracker give for each frame, how much of the first the second covers, and at what cost. */
async function play(vision, clips) {
  const [results, costs] = [
    { found: [], tracked: [] },
    { found: 0, tracked: 0 },
  ];
  for (const clip of clips) {
    const { model, options, rate, step = 1 } = clip;
    const tracker = await vision.createObjectTracker(model, options);
    let time = 0;
    const calls = {
      found: (frame) => vision.detect(frame, model, options),
      tracked: (frame) => tracker.update(frame, { time: (time += (1000 * step) / rate) }),
    };
    for await (const frame of framesOf(clip)) {
      for (const [name, call] of Object.entries(calls)) {
        const start = process.cpuUsage();
        results[name].push(await call(frame));
        const { user, system } = process.cpuUsage(start);
        costs[name] += user + system;
      }
    }
    await tracker.dispose();
  }
  const covered = `${coverageOf(results.tracked, results.found).toFixed(1)}%`;
  return { ...results, covered, cost: (costs.tracked / costs.found).toFixed(2) };
}

const titleOf = ({ name, rate, step = 1 }) => `${name}, ${rate / step} a second`;

export async function measure({ folder, vision }) {
  const { labelled, unlabelled } = clipsIn(folder);
  let print = startTable(['Video', 'MOTA / IDF1', 'Those of SORT', 'Covered', 'Cost'], console.log, 36);
  for (const clip of labelled.filter(isThere)) {
    const { found, tracked, covered, cost } = await play(vision, [clip]);
    const labels = readLabels(clip.labels).filter((_, frame) => frame % (clip.step ?? 1) === 0);
    const scores = [tracked, sortTracks(found)].map((reported) => scoresOf(reported, labels));
    print([
      titleOf(clip),
      ...scores.map(({ mota, idf1 }) => `${mota.toFixed(1)} / ${idf1.toFixed(1)}`),
      covered,
      cost,
    ]);
  }
  console.log();
  print = startTable(['Video', 'Found by detect', 'Ids', 'Covered', 'Cost'], console.log, 36);
  for (const clips of unlabelled.filter((group) => group.some(isThere))) {
    const { found, tracked, covered, cost } = await play(vision, clips);
    const ids = clips.length > 1 ? '' : new Set(tracked.flat().map(({ id }) => id)).size;
    print([titleOf(clips[0]), found.flat().length, ids, covered, cost]);
  }
}
