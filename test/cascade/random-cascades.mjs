// Seeded cascades of every kind. They are untrained, but each stage passes a fair share of windows.
import { seededRandom } from '../conformance/inputs.mjs';

function dice(seed) {
  const random = seededRandom(seed);
  const between = (min, max) => min + Math.floor(random() * (max - min + 1));
  return { between, signed: () => 2 * random() - 1, pick: (items) => items[between(0, items.length - 1)] };
}

// A grid of equal cells under a weight of -1, and the cells that are added to it: column, row and weight.
const SHAPES = [
  [2, 1, [1, 0, 2]],
  [1, 2, [0, 0, 2]],
  [3, 1, [1, 0, 3]],
  [1, 3, [0, 1, 3]],
  [3, 3, [1, 1, 9]],
  [2, 2, [0, 0, 2], [1, 1, 2]],
  [2, 2, [1, 0, 2], [0, 1, 2]],
];

function haarFeature({ between, pick, signed }, { width, height, tilted, weights }) {
  const side = Math.min(width, height);
  const tilt = Number(tilted && side >= 6 && signed() < 0.3);
  // Half of the features are as large as they can be, which is what overflows narrow integers.
  const upTo = (max) => pick([max, between(1, max)]);
  const place = (columns, rows) => {
    const across = upTo(Math.floor((tilt ? side - rows : width) / columns));
    const down = upTo(Math.floor((tilt ? side - columns * across : height) / rows));
    const [w, h] = [columns * across, rows * down];
    const [x, y] = [between(tilt * h, width - w), between(0, height - h - tilt * w)];
    const cell = (i, j) => [x + i * across - tilt * j * down, y + j * down + tilt * i * across, across, down];
    return { whole: [x, y, w, h], cell };
  };

  const [columns, rows, ...added] = pick(SHAPES);
  const { whole, cell } = place(columns, rows);
  let rects = [[...whole, -1], ...added.map(([i, j, weight]) => [...cell(i, j), weight])];
  if (weights === 'scattered') rects = rects.map(() => [...place(1, 1).whole, between(-3, 3)]);
  const factor = weights === 'fractional' ? pick([1, -1, 0.37, -1e-3, 1e6, 1e-42]) : 1;
  const jitter = weights === 'fractional' ? pick([0, 1e-3, 0.1]) : 0;
  for (const rect of rects) rect[4] *= factor * (1 + jitter * signed());
  const threshold = factor * signed() * pick([0, 0.001, 0.02, 0.02, 0.2, weights === 'scattered' ? 5 : 0.7]);
  return { feature: [tilt, ...rects.flat(), 0, 0, 0, 0, 0].slice(0, 16), test: [threshold] };
}

function lbpFeature({ between, pick }, { width, height }) {
  const [w, h] = [width, height].map((side) =>
    pick([Math.floor(side / 3), between(1, Math.floor(side / 3))]),
  );
  return {
    feature: [between(0, width - 3 * w), between(0, height - 3 * h), w, h],
    test: Array.from({ length: 8 }, () => between(-(2 ** 31), 2 ** 31 - 1)),
  };
}

/** Each node but the first takes a free side of an earlier one, and the leaves take the rest. */
function treeChildren({ between }, size) {
  const children = [];
  const free = [0, 1];
  const take = () => free.splice(between(0, free.length - 1), 1)[0];
  for (let node = 1; node < size; node++) {
    children[take()] = node;
    free.push(2 * node, 2 * node + 1);
  }
  for (let leaf = 0; leaf <= size; leaf++) children[take()] = 0 - leaf;
  return children;
}

const LEAVES = {
  real: ({ signed }) => signed(),
  // Sums then land exactly on the threshold.
  whole: ({ between }) => between(-1, 1) * 1024,
  wild: ({ signed, pick }) => signed() * pick([0, 1e-9, 1, 1, 1e9]),
};

/** `weights` is 'usual', 'fractional' or 'scattered', and `leaves` a key of LEAVES. */
export function makeCascade(recipe) {
  const { featureType = 'haar', width, height, stages = 3, maxTreeSize = 1, leaves = 'real', seed } = recipe;
  const roll = dice(seed);
  const cascade = { version: 1, featureType, width, height, stageSizes: [], stageThresholds: [] };
  Object.assign(cascade, {
    treeSizes: [],
    children: [],
    nodeFeatures: [],
    nodeTests: [],
    leaves: [],
    features: [],
  });
  for (let stage = 0; stage < stages; stage++) {
    cascade.stageSizes.push(roll.between(1, 6));
    let typicalSum = 0;
    for (let tree = 0; tree < cascade.stageSizes[stage]; tree++) {
      const size = roll.between(1, maxTreeSize);
      const values = Array.from({ length: size + 1 }, () => LEAVES[leaves](roll));
      cascade.treeSizes.push(size);
      cascade.children.push(...treeChildren(roll, size));
      cascade.leaves.push(...values);
      typicalSum += roll.pick(values);
      for (let node = 0; node < size; node++) {
        const { feature, test } = (featureType === 'lbp' ? lbpFeature : haarFeature)(roll, recipe);
        cascade.nodeFeatures.push(cascade.nodeFeatures.length);
        cascade.features.push(...feature);
        cascade.nodeTests.push(...test);
      }
    }
    cascade.stageThresholds.push(Math.min(Math.max(typicalSum, -1e9), 1e9));
  }
  return cascade;
}

/** Accepts every window with a score of 1. */
export function acceptAll(width, height = width) {
  return {
    ...makeCascade({ featureType: 'lbp', width, height, stages: 0 }),
    stageSizes: [1],
    stageThresholds: [0],
    treeSizes: [1],
    children: [0, -1],
    nodeFeatures: [0],
    nodeTests: Array(8).fill(0),
    leaves: [1, 1],
    features: [0, 0, 1, 1],
  };
}
