// PASCAL's rule: each box, best first, takes a free label that it overlaps by half. Any other box is false.
import { overlap } from '../../../support/boxes.mjs';
import { matchBoxes } from '../faces/score.mjs';

const countHits = (boxes, labels) => matchBoxes(boxes, labels, overlap, 0.5).pairs.length;

/** Each outcome is a photo's `boxes` and `labels`. */
export function tally(outcomes) {
  const total = (count) => outcomes.reduce((sum, outcome) => sum + count(outcome), 0);
  return {
    photos: outcomes.length,
    labels: total(({ labels }) => labels.length),
    boxes: total(({ boxes }) => boxes.length),
    hits: total(({ boxes, labels }) => countHits(boxes, labels)),
    withBoxes: total(({ boxes }) => Math.min(1, boxes.length)),
  };
}

export function describeTally({ labels, boxes, hits, withBoxes }) {
  if (labels === 0) return `${boxes} false, in ${withBoxes} photos`;
  const f1 = (2 * hits) / (labels + boxes);
  return `F1 ${f1.toFixed(2)}: ${Math.round((100 * hits) / labels)}% found, ${boxes - hits} false`;
}
