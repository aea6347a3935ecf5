import { roundHalfEven } from '../image/reference/basics.mjs';
import { referenceResize } from '../image/reference/resize.mjs';

const f32 = Math.fround;

/** `rowSum(y, from, to)` adds up `value` over the pixels from `from` up to `to` of a row. */
function rowSummer({ data, width, height }, value) {
  const prefixes = new Float64Array((width + 1) * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      prefixes[y * (width + 1) + x + 1] = prefixes[y * (width + 1) + x] + value(data[y * width + x]);
    }
  }
  return (y, from, to) => prefixes[y * (width + 1) + to] - prefixes[y * (width + 1) + from];
}

function uprightSum(rowSum, x, y, width, height) {
  let sum = 0;
  for (let row = 0; row < height; row++) sum += rowSum(y + row, x, x + width);
  return sum;
}

/** The rectangle hangs from (x, y): `width` runs down to the right, and `height` down to the left. */
function tiltedSum(rowSum, x, y, width, height) {
  let sum = 0;
  for (let row = 0; row < width + height; row++) {
    const from = x + Math.max(-row - 1, row - 2 * height);
    const to = x + Math.min(row, 2 * width - row - 1);
    if (from < to) sum += rowSum(y + row, from, to);
  }
  return sum;
}

// Column and row of each outer cell, from the highest bit to the lowest.
const LBP_CELLS = ['00', '10', '20', '21', '22', '12', '02', '01'].map((cell) => [...cell].map(Number));

function lbpTest({ features, nodeFeatures, nodeTests }, sums, left, top) {
  return (node) => {
    const [x, y, width, height] = features.slice(4 * nodeFeatures[node], 4 * nodeFeatures[node] + 4);
    const cell = (i, j) => uprightSum(sums, left + x + i * width, top + y + j * height, width, height);
    const centre = cell(1, 1);
    const pattern = LBP_CELLS.reduce((bits, [i, j]) => 2 * bits + (cell(i, j) >= centre), 0);
    return (nodeTests[8 * node + (pattern >> 5)] >> (pattern % 32)) & 1;
  };
}

/** Null for a window with too little contrast. */
function haarTest({ width, height, features, nodeFeatures, nodeTests }, sums, squares, left, top) {
  const area = (width - 2) * (height - 2);
  const inner = (rowSum) => uprightSum(rowSum, left + 1, top + 1, width - 2, height - 2);
  const normaliser = f32(1 / Math.sqrt(area * inner(squares) - inner(sums) ** 2));
  if (!(area * normaliser < 0.1)) return null;
  return (node) => {
    const first = 16 * nodeFeatures[node];
    const sumOf = features[first] ? tiltedSum : uprightSum;
    let value = 0;
    for (let at = first + 1; at < first + 16; at += 5) {
      const sum = sumOf(
        sums,
        left + features[at],
        top + features[at + 1],
        features[at + 2],
        features[at + 3],
      );
      value = f32(value + f32(f32(features[at + 4]) * sum));
    }
    return f32(value * normaliser) < f32(nodeTests[node]);
  };
}

/** How many stages a window passes, and the sum of the last that it reaches. */
function runStages({ stageSizes, stageThresholds, treeSizes, children, leaves }, goesLeft) {
  let [passed, tree, root, score] = [0, 0, 0, 0];
  for (; passed < stageSizes.length; passed++) {
    score = 0;
    for (let i = 0; i < stageSizes[passed]; i++, root += treeSizes[tree++]) {
      let child = 0;
      do child = children[2 * (root + child) + (goesLeft(root + child) ? 0 : 1)];
      while (child > 0);
      score += f32(leaves[root + tree - child]);
    }
    if (score < f32(f32(stageThresholds[passed]) - f32(1e-5))) break;
  }
  return { passed, score };
}

/** The accepted windows of a grey image, unclipped. `keeps(width, height)` says which sizes to scan. */
export function referenceWindows(image, cascade, scaleFactor = 1.1, keeps = () => true) {
  const windows = [];
  const round = (value) => roundHalfEven(f32(value));
  const fits = (factor) =>
    ['width', 'height'].every((key) => roundHalfEven(cascade[key] * factor) <= image[key]);
  let stripes;
  for (let factor = 1; fits(factor); factor *= scaleFactor) {
    const scale = f32(factor);
    const [width, height] = [round(cascade.width * scale), round(cascade.height * scale)];
    if (!keeps(width, height)) continue;
    const level = referenceResize(image, {
      width: round(image.width / scale),
      height: round(image.height / scale),
    });
    const [sums, squares] = [rowSummer(level, (pixel) => pixel), rowSummer(level, (pixel) => pixel ** 2)];
    const [right, bottom] = [level.width - cascade.width + 1, level.height - cascade.height + 1];
    const step = scale < 2 ? 2 : 1;
    stripes ??= Math.ceil(right / 32);
    const dealt = stripes * step * Math.max(1, Math.ceil(Math.floor(bottom / step) / stripes));
    for (let y = 0; y < Math.min(bottom, dealt); y += step) {
      for (let x = 0; x < right; x += step) {
        const goesLeft =
          cascade.featureType === 'lbp'
            ? lbpTest(cascade, sums, x, y)
            : haarTest(cascade, sums, squares, x, y);
        if (!goesLeft) continue;
        const { passed, score } = runStages(cascade, goesLeft);
        if (passed === 0) x += step;
        if (passed < cascade.stageSizes.length) continue;
        windows.push({
          x: round(x * scale),
          y: round(y * scale),
          width,
          height,
          score,
          neighbors: 1,
          angle: 0,
        });
      }
    }
  }
  return windows;
}

function areSimilar(a, b) {
  const reach = 0.2 * (Math.min(a.width, b.width) + Math.min(a.height, b.height)) * 0.5;
  const [dx, dy] = [a.x - b.x, a.y - b.y];
  return [dx, dy, dx + a.width - b.width, dy + a.height - b.height].every((gap) => Math.abs(gap) <= reach);
}

function swallows(outer, inner) {
  const [dx, dy] = [roundHalfEven(0.2 * outer.width), roundHalfEven(0.2 * outer.height)];
  return (
    outer !== inner &&
    inner.x >= outer.x - dx &&
    inner.y >= outer.y - dy &&
    inner.x + inner.width <= outer.x + outer.width + dx &&
    inner.y + inner.height <= outer.y + outer.height + dy &&
    (outer.neighbors > Math.max(3, inner.neighbors) || inner.neighbors < 3)
  );
}

/** OpenCV's groupRectangles, comparing every pair. */
export function referenceGroups(windows, minNeighbors = 3) {
  if (minNeighbors === 0) return windows;
  const groups = [];
  for (const left = new Set(windows); left.size > 0;) {
    const members = [left.values().next().value];
    left.delete(members[0]);
    for (const member of members) {
      for (const other of left) if (areSimilar(member, other) && left.delete(other)) members.push(other);
    }
    const neighbors = members.length;
    const mean = (key) =>
      roundHalfEven(f32(f32(members.reduce((sum, box) => sum + box[key], 0)) * f32(1 / neighbors)));
    const score = members.reduce((best, box) => Math.max(best, box.score), -Infinity);
    if (neighbors <= minNeighbors) continue;
    groups.push({
      x: mean('x'),
      y: mean('y'),
      width: mean('width'),
      height: mean('height'),
      score,
      neighbors,
      angle: 0,
    });
  }
  return groups.filter((inner) => !groups.some((outer) => swallows(outer, inner)));
}

export function bestFirst(boxes) {
  return boxes.sort(
    (a, b) => b.score - a.score || a.y - b.y || a.x - b.x || a.width - b.width || a.height - b.height,
  );
}

export function referenceDetect(image, cascade, { scaleFactor, minNeighbors, keeps } = {}) {
  const groups = referenceGroups(referenceWindows(image, cascade, scaleFactor, keeps), minNeighbors);
  const clipped = groups.map((box) => ({
    ...box,
    width: Math.min(box.width, image.width - box.x),
    height: Math.min(box.height, image.height - box.y),
  }));
  return bestFirst(clipped);
}
