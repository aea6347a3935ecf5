// A cascade as the uniform blocks of glsl/cascade/nodes.glsl.
//
// WebAssembly sums leaves in f64, which a GPU lacks. Here they are whole numbers of a coarse unit, rounded up, so
// that a negative sum surely fails and a sum above the number of trees surely passes. The last stage is also
// summed in a fine unit, modulo 2^32. The two sums together give its exact score.
import { UNIFORM_BLOCK_WORDS } from '../../../backends/webgl/uniform-blocks';
import { atFirstUse } from '../../../base/first-use';
import { FEATURE_LENGTH, passMark, TEST_LENGTH, type CheckedCascade } from '../model';

const NODE_WORDS = 16;

/** What the shaders and the script both need. glsl/cascade/{window,nodes}.glsl explain the fields. */
export const LAYOUT = {
  BLOCK_NODES: UNIFORM_BLOCK_WORDS / NODE_WORDS,
  PLACE_BITS: 11,
  DOUBTFUL: 1 << 22,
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

// Compacting pays while many windows are alive. Past this many nodes few are, and it would cost more draws than
// it saves work.
const COMPACTED_NODES = 512;

/** The nodes of one draw. */
export interface Pass {
  /** Their uniform block. */
  block: number;
  nodeCount: number;
}

export interface EncodedCascade {
  /** The uniform blocks, one after the other. */
  blocks: Int32Array;
  /** The first stage, which every window takes. It has no nodes if they are too many for one block. */
  first: Pass;
  /** The rest. Before each round the living windows are compacted. */
  rounds: Pass[][];
  /** The score from a window's two sums. Absent if the last leaves are too unlike in size for that. */
  scoreOf?: (coarse: number, fine: number) => number;
}

export const encodeCascade = atFirstUse((cascade: CheckedCascade): EncodedCascade => {
  const nodes = new Int32Array(NODE_WORDS * cascade.nodeFeatures.length);
  cascade.nodeFeatures.forEach((_, node) => encodeTest(cascade, node, nodes.subarray(NODE_WORDS * node)));
  const { stageEnds, scoreOf } = encodeTrees(cascade, nodes);

  const ranges: number[][] = [];
  const pass = (from: number, to: number): Pass => ({
    block: ranges.push([from, to]) - 1,
    nodeCount: to - from,
  });
  const first = pass(0, stageEnds[0] <= LAYOUT.BLOCK_NODES ? stageEnds[0] : 0);
  const rounds: Pass[][] = [];
  // The first pass keeps no sums, so a lone stage is run again for its score.
  for (let from = stageEnds.length > 1 ? first.nodeCount : 0; from < nodes.length / NODE_WORDS;) {
    const least = from < COMPACTED_NODES ? 1.5 * from + 1 : Infinity;
    const end = stageEnds.find((node) => node >= least) ?? nodes.length / NODE_WORDS;
    const round: Pass[] = [];
    for (; from < end; from += LAYOUT.BLOCK_NODES)
      round.push(pass(from, Math.min(from + LAYOUT.BLOCK_NODES, end)));
    rounds.push(round);
    from = end;
  }
  const blocks = new Int32Array(UNIFORM_BLOCK_WORDS * ranges.length);
  ranges.forEach(([from, to], i) =>
    blocks.set(nodes.subarray(NODE_WORDS * from, NODE_WORDS * to), UNIFORM_BLOCK_WORDS * i),
  );
  return { blocks, first, rounds, scoreOf };
});

function packRectangle([x, y, width, height]: Float32Array): number {
  return x | (y << 8) | ((width - 1) << 16) | ((height - 1) << 24);
}

function encodeTest(cascade: CheckedCascade, node: number, words: Int32Array): void {
  const { featureType, features, nodeFeatures, nodeTests } = cascade;
  const feature = features.subarray(FEATURE_LENGTH[featureType] * nodeFeatures[node]);
  if (featureType === 'lbp') {
    words[0] = packRectangle(feature);
    words.set(nodeTests.subarray(TEST_LENGTH.lbp * node, TEST_LENGTH.lbp * (node + 1)), 4);
    return;
  }
  const floats = new Float32Array(words.buffer, words.byteOffset, NODE_WORDS);
  const [tilt, threshold] = [feature[0], nodeTests[node]];
  let [largest, isWhole] = [0, true];
  const corners = [0, 1, 2].map((i) => {
    const rectangle = feature.subarray(1 + 5 * i);
    const [x, y, width, height, weight] = rectangle;
    if (width * height === 0) return [];
    words[i] = packRectangle(rectangle);
    floats[4 + i] = weight;
    largest += Math.abs(weight) * 255 * width * height * (1 + tilt);
    isWhole &&= Number.isInteger(weight);
    return [0, 1, 2, 3].map((corner) => {
      const [across, down] = [(corner & 1) * width, (corner >> 1) * height];
      return `${x + across - tilt * down} ${y + down + tilt * across}`;
    });
  });
  const sumError = isWhole && largest < 2 ** 24 ? 0 : largest * SUM_ERROR;
  const flushError = sumError === 0 && threshold === 0 ? 0 : FLUSH_ERROR;
  floats.set([threshold, sumError, Math.abs(threshold) * NORMALISER_ERROR + flushError], 7);
  const sharing = (own: string[]): number =>
    own.reduce((bits, corner, i) => bits | (Number(corner === corners[0][i]) << i), 0);
  words.set(corners.slice(1).map(sharing), 10);
  words[3] = tilt * LAYOUT.IS_TILTED;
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
          nodes[NODE_WORDS * node + 3] |= (root + next - node - 1) << (8 * side);
          nodes[NODE_WORDS * node + 12 + side] = Math.ceil(leaf / unit) + (node === start ? bias : 0);
          if (isLast) nodes[NODE_WORDS * node + 14 + side] = leaf / fineUnit;
        }
      }
      root += size;
      tree++;
    }
    nodes[NODE_WORDS * start + 3] |= LAYOUT.OPENS_STAGE;
    nodes[NODE_WORDS * (root - 1) + 3] |= slackBits << LAYOUT.SLACK_SHIFT;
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
