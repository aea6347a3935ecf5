/** The sets draw their boxes differently, from the brow or from the hairline, so half would be too strict. */
const LEAST_OVERLAP = 0.3;

export function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  const shared = Math.max(0, across) * Math.max(0, down);
  return shared / (a.width * a.height + b.width * b.height - shared);
}

/** Each box in turn takes the free label that it fits best. A second box on a label is wrong. */
export function matchBoxes(boxes, labels, fit = overlap) {
  const [free, pairs, wrong] = [new Set(labels), [], []];
  for (const box of boxes) {
    const [label] = [...free].sort((a, b) => fit(box, b) - fit(box, a));
    if (label && fit(box, label) >= LEAST_OVERLAP && free.delete(label)) pairs.push({ box, label });
    else wrong.push(box);
  }
  return { pairs, wrong };
}

export const percent = (count, total) => `${((100 * count) / total).toFixed(1)}%`;

export const describeTally = ({ faces, found, wrong, fooled }) =>
  faces > 0 ? `${percent(found, faces)}, ${wrong} false` : `${fooled} fooled`;
