// createObjectTracker on PETS 2009 S2L1, beside the same tracker with OpenCV's defaults, and on a clip of people
// who stand near. It needs ffmpeg.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startTable } from '../../support/text-table.mjs';
import { stored } from '../../support/fixtures.mjs';
import { models } from '../../support/models.mjs';
import { clearMot, parseCvml } from '../../support/clear-mot.mjs';
import { framesOf } from './tracks/video.mjs';

const SIZE = { width: 768, height: 576 };
/** `detect` is timed on one frame in so many. */
const TIMED = 10;

async function timed(work) {
  const start = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(start);
  return [result, (user + system) / 1000];
}

/** `zoom` enlarges the video itself, as if the camera stood nearer. */
async function follow(vision, path, { model, options, zoom = 1 }) {
  const tracker = await vision.createObjectTracker(model, options);
  const [reported, updates, detections] = [[], [], []];
  for await (const frame of framesOf(path, { width: SIZE.width * zoom, height: SIZE.height * zoom })) {
    const [objects, time] = await timed(() => tracker.update(frame));
    const count = reported.push(
      objects.map(({ id, x, y, width, height }) => ({
        id,
        x: x / zoom,
        y: y / zoom,
        width: width / zoom,
        height: height / zoom,
      })),
    );
    updates.push(time);
    if (count % TIMED === 0) detections.push((await timed(() => vision.detect(frame, model, options)))[1]);
  }
  await tracker.dispose();
  const mean = (times) => times.reduce((sum, time) => sum + time) / times.length;
  return { reported, update: mean(updates), detect: mean(detections) };
}

async function measurePets(folder, vision) {
  const [video, labels] = ['vtest.avi', 'PETS2009-S2L1.xml'].map((name) => join(folder, 'pets', name));
  if (!existsSync(video)) return;
  const labelled = parseCvml(readFileSync(labels, 'utf8'));
  const runs = {
    'people, enlarge: 1.7': { model: models.people, options: { enlarge: 1.7 } },
    'people, video twice as large': { model: models.people, zoom: 2 },
    "OpenCV's defaults, enlarge: 1.7": { model: stored('models').people, options: { enlarge: 1.7 } },
  };
  const print = startTable(
    ['Run', 'MOTA', 'Switches', 'Missed', 'False', 'Update', 'Share of detect'],
    console.log,
    32,
  );
  for (const [name, run] of Object.entries(runs)) {
    const { reported, update, detect } = await follow(vision, video, run);
    const { mota, switches, missed, wrong } = clearMot(reported, labelled);
    print([
      name,
      mota.toFixed(1),
      switches,
      missed,
      wrong,
      `${update.toFixed(1)} ms`,
      (update / detect).toFixed(2),
    ]);
  }
}

/** The clip has no labels. Six people walk up to a table one by one, so six ids are right. */
async function measureNear(folder, vision) {
  const video = join(folder, 'people/intel/one-by-one-person-detection.mp4');
  if (!existsSync(video)) return;
  const tracker = await vision.createObjectTracker(models.people);
  const frameCounts = new Map();
  for await (const frame of framesOf(video, { width: 768, height: 432 })) {
    for (const { id } of await tracker.update(frame)) frameCounts.set(id, (frameCounts.get(id) ?? 0) + 1);
  }
  await tracker.dispose();
  console.log(
    `\nSix near people get ${frameCounts.size} ids, for ${[...frameCounts.values()].join(', ')} frames.`,
  );
}

export async function measure({ folder, vision }) {
  await measurePets(folder, vision);
  await measureNear(folder, vision);
}
