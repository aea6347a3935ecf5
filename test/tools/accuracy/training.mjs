// Detectors that `trainDetector` makes from a few photos, with no options, on photos that were kept aside.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { overlap } from '../../support/boxes.mjs';
import { startTable } from '../../support/text-table.mjs';
import { matchBoxes, percent } from './faces/score.mjs';
import { isLargeEnough, SETS } from './training/sets.mjs';

/** A box is right if it overlaps its label by half of their union. */
const isOnLabel = (box, label) => (overlap(box, label) >= 0.5 ? overlap(box, label) : 0);

async function tally(vision, model, photos) {
  const counts = { objects: 0, found: 0, wrong: 0 };
  for (const { load, boxes } of photos) {
    const { pairs, wrong } = matchBoxes(await vision.detect(await load(), model), boxes, isOnLabel);
    counts.objects += boxes.filter(isLargeEnough).length;
    counts.found += pairs.filter(({ label }) => isLargeEnough(label)).length;
    counts.wrong += wrong.length;
  }
  return counts;
}

export async function measure({ folder, vision }) {
  const print = startTable(['Object', 'Examples', 'Training', 'Test photos', 'Found', 'False boxes']);
  for (const [name, [needed, read]] of Object.entries(SETS)) {
    if (!existsSync(join(folder, needed))) {
      console.log(`There is no ${join(folder, needed)}: its row is left out.`);
      continue;
    }
    const { examples, ...parts } = read(folder);
    const test = process.env.OCELLUS_TUNING ? parts.tuning : parts.test;
    const loaded = await Promise.all(
      examples.map(async ({ load, boxes }) => ({ source: await load(), boxes })),
    );
    const start = performance.now();
    const model = await vision.trainDetector(loaded);
    const seconds = (performance.now() - start) / 1000;
    const { objects, found, wrong } = await tally(vision, model, test);
    print([
      name,
      `${examples.length} photos, ${examples.flatMap(({ boxes }) => boxes).length} boxes`,
      `${seconds.toFixed(1)} s`,
      test.length,
      `${found} of ${objects} (${percent(found, objects)})`,
      wrong,
    ]);
  }
}
