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

/** The boxes of each frame of a CVML file. */
export function parseCvml(text) {
  return text
    .split('<frame ')
    .slice(1)
    .map((frame) =>
      [...frame.matchAll(/id="(\d+)">\s*<box h="(.+?)" w="(.+?)" xc="(.+?)" yc="(.+?)"/g)].map((match) => {
        const [id, height, width, x, y] = match.slice(1).map(Number);
        return { id, x: x - width / 2, y: y - height / 2, width, height };
      }),
    );
}
