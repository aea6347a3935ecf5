// The scores of Bernardin and Stiefelhagen, "Evaluating multiple object tracking performance: the CLEAR MOT
// metrics", 2008. A box hits a label that it overlaps by half. Free boxes and labels are paired greedily.
import { overlap } from './boxes.mjs';

/** Both are lists with one entry a frame: its boxes, each with an `id`. */
export function clearMot(reported, labelled) {
  const lastIds = new Map();
  const tally = { labels: 0, missed: 0, wrong: 0, switches: 0 };
  labelled.forEach((labels, frame) => {
    const pairs = labels
      .flatMap((label) => reported[frame].map((box) => ({ label, box, fit: overlap(label, box) })))
      .filter(({ fit }) => fit >= 0.5)
      .map((pair) => ({ ...pair, isKept: lastIds.get(pair.label.id) === pair.box.id }))
      .sort((a, b) => b.isKept - a.isKept || b.fit - a.fit);
    const used = new Set();
    for (const { label, box, isKept } of pairs) {
      if (used.has(label) || used.has(box)) continue;
      used.add(label).add(box);
      if (!isKept && lastIds.has(label.id)) tally.switches++;
      lastIds.set(label.id, box.id);
    }
    tally.labels += labels.length;
    tally.missed += labels.length - used.size / 2;
    tally.wrong += reported[frame].length - used.size / 2;
  });
  return { ...tally, mota: 100 * (1 - (tally.missed + tally.wrong + tally.switches) / tally.labels) };
}

/** The percentage of the boxes found in each frame that a reported box overlaps by half. */
export function coverageOf(reported, found) {
  const covered = found.flatMap((boxes, frame) =>
    boxes.filter((box) => reported[frame].some((other) => overlap(box, other) >= 0.5)),
  );
  return (100 * covered.length) / found.flat().length;
}
