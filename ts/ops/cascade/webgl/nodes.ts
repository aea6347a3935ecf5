// A cascade as the uniform blocks of glsl/cascade/nodes.glsl.
//
// WebAssembly sums leaves in f64, which a GPU lacks. Here they are whole numbers of a coarse unit, rounded up, so
// that a negative sum surely fails and a sum above the number of trees surely passes. The last stage is also
// summed in a fine unit, modulo 2^32. The two sums together give its exact score.
import { UNIFORM_BLOCK_WORDS } from '../../../backends/webgl/uniform-blocks';
import { atFirstUse } from '../../../base/first-use';
import { FEATURE_LENGTH, passMark, TEST_LENGTH, type CheckedCascade } from '../model';

// A feature and a node of the shaders take this many words each. Here one follows the other.
const HALF_WORDS = 12;
const NODE_WORDS = 2 * HALF_WORDS;
// Where the node's fields start.
const [WEIGHTS, THRESHOLD, LINKS, LEAVES] = [12, 15, 18, 20];

/** What the shaders and the script both need. glsl/cascade/{window,nodes}.glsl explain the fields. */
export const LAYOUT = {
  BLOCK_NODES: /* @__PURE__ */ Math.floor(UNIFORM_BLOCK_WORDS / HALF_WORDS),
  BORDERLINE: 1 << 22,
  EXCUSED: 1 << 23,
  WAIT_SHIFT: 24,
  IS_TILTED: 1 << 16,
  OPENS_STAGE: 1 << 17,
  SLACK_SHIFT: 24,
  /** Stands for the count of a list that has lost windows for want of room. No sum is so large. */
  OVERFLOW: 1 << 30,
};

// The largest relative errors, ours and WebAssembly's together: of a weighted sum of rectangles, and of
// normalising it. GLSL ES allows `inversesqrt` two units in the last place, and other steps one.
const SUM_ERROR = 2 ** -20;
const NORMALISER_ERROR = 1.2e-6;
// A GPU may flush the smallest floats to zero.
const FLUSH_ERROR = 1e-30;

const COARSE_BITS = 29;
const MAX_FINE_BITS = 23;

// A round ends with the stage that takes a window this many times as far as it has come. Late in a cascade few
// windows are alive, and more rounds would cost more time than they save work.
const GROWTH = { early: 1.5, late: 2 };
const EARLY_NODES = 512;

/** The nodes of one draw. */
export interface StageRange {
  /** Their uniform block. That of their features follows it. */
  block: number;
  nodeCount: number;
}

export interface EncodedCascade {
  /** The uniform blocks, one after the other. */
  blocks: Int32Array;
  /** The first stage, which every window takes. It has no nodes if they are too many for one block. */
  first: StageRange;
  /**
   * The rest. Before each round the living windows are compacted. Its ranges do not depend on each other, and the
   * last in the cascade comes first. A stage that outgrows a block takes several rounds of one range.
   */
  rounds: StageRange[][];
  /** The score from a window's two sums. Absent if the last leaves are too unlike in size for that. */
  scoreOf?: (coarse: number, fine: number) => number;
}

export const encodeCascade = atFirstUse((cascade: CheckedCascade): EncodedCascade => {
  const nodes = new Int32Array(NODE_WORDS * cascade.nodeFeatures.length);
  cascade.nodeFeatures.forEach((_, node) => encodeTest(cascade, node, nodes.subarray(NODE_WORDS * node)));
  const { stageEnds, scoreOf } = encodeTrees(cascade, nodes);

  const ranges: number[][] = [];
  const rangeOf = (from: number, to: number): StageRange => ({
    block: 2 * (ranges.push([from, to]) - 1),
    nodeCount: to - from,
  });
  const first = rangeOf(0, stageEnds[0] <= LAYOUT.BLOCK_NODES ? stageEnds[0] : 0);
  // The first draw keeps no sums, so a lone stage is run again for its score.
  const rounds = cutRounds(stageEnds, stageEnds.length > 1 ? first.nodeCount : 0, rangeOf);
  const blocks = new Int32Array(2 * UNIFORM_BLOCK_WORDS * ranges.length);
  ranges.forEach(([from, to], i) => {
    for (let word = 0; word < HALF_WORDS * (to - from); word++) {
      const source = NODE_WORDS * (from + Math.floor(word / HALF_WORDS)) + (word % HALF_WORDS);
      blocks[UNIFORM_BLOCK_WORDS * 2 * i + word] = nodes[source + HALF_WORDS];
      blocks[UNIFORM_BLOCK_WORDS * (2 * i + 1) + word] = nodes[source];
    }
  });
  return { blocks, first, rounds, scoreOf };
});

/** The rounds that take a window from this node to the last. */
function cutRounds(
  stageEnds: number[],
  from: number,
  rangeOf: (from: number, to: number) => StageRange,
): StageRange[][] {
  const rounds: StageRange[][] = [];
  // Nodes before this belong to the latest round, if they are whole stages.
  let goal = 0;
  while (from < stageEnds[stageEnds.length - 1]) {
    const ends = stageEnds.filter((end) => end > from && end <= from + LAYOUT.BLOCK_NODES);
    if (from >= goal || ends.length === 0) {
      const isWhole = ends.length > 0 && stageEnds.includes(from);
      goal = isWhole ? from * (from < EARLY_NODES ? GROWTH.early : GROWTH.late) : 0;
      rounds.push([]);
    }
    const to = ends.find((end) => end >= goal) ?? ends.pop() ?? from + LAYOUT.BLOCK_NODES;
    rounds[rounds.length - 1].unshift(rangeOf(from, to));
    from = to;
  }
  return rounds;
}

/** A corner of glsl/cascade/nodes.glsl. */
function packCorner(x: number, y: number): number {
  return (y << 23) | (x << 2) | ((y & 1) << 1) | (x & 1);
}

/** A tilted rectangle hangs from (x, y): `width` runs down to the right, and `height` down to the left. */
export function packCorners([x, y, width, height]: Iterable<number>, tilt = 0): number[] {
  return [0, 1, 2, 3].map((corner) => {
    const [across, down] = [(corner & 1) * width, (corner >> 1) * height];
    return packCorner(x + across - tilt * down, y + down + tilt * across);
  });
}

function encodeTest(cascade: CheckedCascade, node: number, words: Int32Array): void {
  const { featureType, features, nodeFeatures, nodeTests } = cascade;
  const feature = features.subarray(FEATURE_LENGTH[featureType] * nodeFeatures[node]);
  if (featureType === 'lbp') {
    const [x, y, width, height] = feature;
    words.set([0, 1, 2, 3].map((i) => packCorner(x + i * width, y + i * height)));
    words.set(nodeTests.subarray(TEST_LENGTH.lbp * node, TEST_LENGTH.lbp * (node + 1)), 4);
    return;
  }
  const floats = new Float32Array(words.buffer, words.byteOffset, NODE_WORDS);
  const [tilt, threshold] = [feature[0], nodeTests[node]];
  let [largest, isWhole] = [0, true];
  for (const i of [0, 1, 2]) {
    const rectangle = feature.subarray(1 + 5 * i);
    const [, , width, height, weight] = rectangle;
    if (width * height === 0) continue;
    const corners = packCorners(rectangle, tilt);
    words.set(
      corners.map((corner, at) => (i > 0 && corner === words[at] ? -1 : corner)),
      4 * i,
    );
    floats[WEIGHTS + i] = weight;
    largest += Math.abs(weight) * 255 * width * height * (1 + tilt);
    isWhole &&= Number.isInteger(weight);
  }
  const sumError = isWhole && largest < 2 ** 24 ? 0 : largest * SUM_ERROR;
  const flushError = sumError === 0 && threshold === 0 ? 0 : FLUSH_ERROR;
  floats.set([threshold, sumError, Math.abs(threshold) * NORMALISER_ERROR + flushError], THRESHOLD);
  words[LINKS] = tilt * LAYOUT.IS_TILTED;
}

/** Writes each node's links and leaves. */
function encodeTrees(
  cascade: CheckedCascade,
  nodes: Int32Array,
): { stageEnds: number[] } & Pick<EncodedCascade, 'scoreOf'> {
  const { stageSizes, treeSizes, children, leaves } = cascade;
  let [tree, root] = [0, 0];
  let scoreOf: EncodedCascade['scoreOf'];
  const stageEnds = Array.from(stageSizes, (trees, stage) => {
    const sizes = treeSizes.subarray(tree, tree + trees);
    const [start, mark] = [root, passMark(cascade, stage)];
    const own = leaves.subarray(
      root + tree,
      sizes.reduce((end, size) => end + size + 1, root + tree),
    );
    const span = own.reduce((sum, leaf) => sum + Math.abs(leaf), Math.abs(mark) + FLUSH_ERROR);
    const unit = 2 ** (Math.ceil(Math.log2(span)) - COARSE_BITS);
    const slackBits = 32 - Math.clz32(trees + 2);
    const fineUnit = unit / 2 ** Math.min(MAX_FINE_BITS, 30 - slackBits);
    // One unit more covers the rounding of a sum in f64.
    const bias = 1 - Math.floor(mark / unit);
    const isLast = stage === stageSizes.length - 1;

    for (const size of sizes) {
      for (let node = root; node < root + size; node++) {
        for (const side of [0, 1]) {
          const child = children[2 * node + side];
          const [next, leaf] = child > 0 ? [child, 0] : [size, leaves[root + tree - child]];
          nodes[NODE_WORDS * node + LINKS] |= (root + next - node - 1) << (8 * side);
          nodes[NODE_WORDS * node + LEAVES + side] = Math.ceil(leaf / unit) + (node === start ? bias : 0);
          if (isLast) nodes[NODE_WORDS * node + LEAVES + 2 + side] = leaf / fineUnit;
        }
      }
      root += size;
      tree++;
    }
    nodes[NODE_WORDS * start + LINKS] |= LAYOUT.OPENS_STAGE;
    nodes[NODE_WORDS * (root - 1) + LINKS] |= slackBits << LAYOUT.SLACK_SHIFT;
    if (isLast && own.every((leaf) => leaf % fineUnit === 0)) {
      scoreOf = (coarse, fine) => {
        const estimate = ((coarse - bias) * unit) / fineUnit;
        return (estimate + ((fine - estimate) | 0)) * fineUnit;
      };
    }
    return root;
  });
  return { stageEnds, scoreOf };
}
