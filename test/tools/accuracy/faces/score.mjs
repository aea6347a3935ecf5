import { overlap } from '../../../support/boxes.mjs';

/** The sets draw their boxes differently, from the brow or from the hairline, so half would be too strict. */
const LEAST_OVERLAP = 0.3;

/** Each box in turn takes the free label that it fits best. A second box on a label is wrong. */
export function matchBoxes(boxes, labels, fit = overlap, leastFit = LEAST_OVERLAP) {
  const [free, pairs, wrong] = [new Set(labels), [], []];
  for (const box of boxes) {
    const [label] = [...free].sort((a, b) => fit(box, b) - fit(box, a));
    if (label && fit(box, label) >= leastFit && free.delete(label)) pairs.push({ box, label });
    else wrong.push(box);
  }
  return { pairs, wrong };
}

export const percent = (count, total) => `${((100 * count) / total).toFixed(1)}%`;

export const describeTally = ({ faces, found, wrong, fooled }) =>
  faces > 0 ? `${percent(found, faces)}, ${wrong} false` : `${fooled} fooled`;
