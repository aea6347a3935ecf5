// Faster passes for the geometry of Dalal and Triggs, "Histograms of oriented gradients for human detection",
// CVPR 2005: cells of 8×8 pixels and nine bins, in blocks of 2×2, under L2-Hys. A fragment does a whole block's
// work, or sixteen pixels'.
import blocksShader from '../../../../glsl/hog/dalal-triggs-blocks.frag';
import scoreShader from '../../../../glsl/hog/dalal-triggs-score.frag';
import votesShader from '../../../../glsl/hog/dalal-triggs-votes.frag';
import directionLibrary from '../../../../glsl/hog/direction.glsl';
import windowsLibrary from '../../../../glsl/hog/windows.glsl';
import { ATLAS_SIDE, sharedSurface } from '../../../backends/webgl/atlas';
import { defines } from '../../../backends/webgl/device';
import { UNIFORM_BLOCK_WORDS } from '../../../backends/webgl/uniform-blocks';
import { atFirstUse } from '../../../base/first-use';
import { square, tiles, type Size } from '../../../base/rectangles';
import { AXES, blocksIn, type Classifier } from '../definition';
import { cellWeights } from '../grid';
import { preparePixels } from './block-atlas';
import type { Scorer } from './scorer';

const CELL = 8;
const BLOCK = 16;
const BINS = 9;
const CELLS = 4;
const ATLAS_BLOCKS = (ATLAS_SIDE - BLOCK) / CELL;

/** Rows of texels that hold the votes of one cell. */
const VOTE_ROWS = 4;

/** A strip is the weights of one cell in this many blocks, one below the other. */
const STRIP_ROWS = 4;
const STRIP_LENGTH = STRIP_ROWS * BINS;

/** How votes and blocks are packed into words. The shaders say where each number is used. */
const PACKING = {
  STEPS_A_BIN: 7281,
  MAGNITUDE_SCALE: 128,
  MAGNITUDE_SHIFT: 5,
  BIN_MAX: 2 ** 14 - 1,
  MAX_HALVINGS: 3,
  LOW_SHIFT: 18,
  HIGH_SHIFT: 4,
  LAST_SHIFT: 2,
  MAX_STRIPS: /* @__PURE__ */ Math.floor(UNIFORM_BLOCK_WORDS / STRIP_LENGTH),
};

// Rounding votes and blocks moves a score by about 2e-5 of the weights' length, and by more under a low cap.
const MAX_WEIGHTS_LENGTH = 12;
const MIN_CLIP = 0.1;

/** Whether these passes can score a classifier, and closely enough. */
export const hasDalalTriggsGeometry = atFirstUse((classifier: Classifier): boolean => {
  const { variant, norm, clip, bins, cellSize, blockStride, blockSize, weights } = classifier;
  const strips = stripsOf(classifier);
  return (
    variant === 'opencv' &&
    norm === 'l2-hys' &&
    clip >= MIN_CLIP &&
    bins === BINS &&
    AXES.every(
      (axis) => cellSize[axis] === CELL && blockStride[axis] === CELL && blockSize[axis] === BLOCK,
    ) &&
    strips.width * CELLS * strips.height <= PACKING.MAX_STRIPS &&
    Math.hypot(...weights) <= MAX_WEIGHTS_LENGTH
  );
});

export const dalalTriggsScorer: Scorer = {
  // The most strips make a window of 112 blocks a side, so an atlas always has room for two.
  atlasLimit: () => square(ATLAS_BLOCKS),
  suits: ({ tileSide }) => tileSide >= ATLAS_SIDE,
  async prepare(batch, source, classifier, atlases) {
    const { device } = batch;
    const packing = defines(PACKING);
    const [drawPixels, vote, gather, score] = await Promise.all([
      preparePixels(batch, source, classifier, atlases),
      device.program(packing, directionLibrary, votesShader),
      device.program(packing, blocksShader),
      device.program(packing, windowsLibrary, scoreShader),
    ]);
    const { gamma, signed, clip, bias } = classifier;
    const votesUnder = ({ width, height }: Size): Size => ({
      width: width + 1,
      height: VOTE_ROWS * (height + 1),
    });
    const votesFor = sharedSurface(batch, 'planes', atlases, votesUnder);
    const blocksFor = sharedSurface(batch, 'planes', atlases, (blocks) => blocks);
    const blockUniforms = { shares: sharesOf(classifier), clip: Math.min(clip, 1) };
    const strips = stripsOf(classifier);

    return (atlas, target, areas) => {
      const votes = batch.draw(
        vote,
        votesFor(atlas),
        { atlas: drawPixels(atlas), gamma, isSigned: signed, bins: BINS },
        atlas.pieces.map(({ x, y, blocks }) => ({ x, y: VOTE_ROWS * y, ...votesUnder(blocks) })),
      );
      const blocks = batch.draw(
        gather,
        blocksFor(atlas),
        { votes, ...blockUniforms },
        atlas.pieces.map(({ x, y, blocks }) => ({ x, y, ...blocks })),
      );
      device.uniformBlocks.bind(weightsOf(classifier));
      batch.draw(score, target, { blocks, window: [strips.width, strips.height], bias }, areas);
    };
  },
};

/** The window, in columns of blocks across and strips down. */
function stripsOf(classifier: Classifier): Size {
  const { width, height } = blocksIn(classifier.windowSize, classifier);
  return { width, height: Math.ceil(height / STRIP_ROWS) };
}

/** For each pixel along a side of a block, its weights in the two cells. */
function sharesOf(classifier: Classifier): Float32Array {
  const weights = cellWeights(classifier, 'width');
  return new Float32Array(2 * BLOCK).map((_, i) => weights[(i & 1) * BLOCK + (i >> 1)]);
}

/** The uniform block of glsl/hog/dalal-triggs-score.frag. */
const weightsOf = atFirstUse((classifier: Classifier): Float32Array => {
  const { MAX_HALVINGS, BIN_MAX, LOW_SHIFT, HIGH_SHIFT, LAST_SHIFT } = PACKING;
  const window = blocksIn(classifier.windowSize, classifier);
  const strips = stripsOf(classifier);
  const weights = new Float32Array(UNIFORM_BLOCK_WORDS);
  for (const { x, y } of tiles(window, 1, 1)) {
    for (let i = 0; i < CELLS * BINS; i++) {
      const [cell, bin, row] = [Math.floor(i / BINS), i % BINS, y % STRIP_ROWS];
      const strip = (x * CELLS + cell) * strips.height + Math.floor(y / STRIP_ROWS);
      const field = bin >> 2;
      const place = 16 * field + (field < 2 ? 4 * row + (bin & 3) : row);
      // The shader leaves each field where it stands in its word, so the weight undoes the shift.
      const unit = BIN_MAX * 2 ** (MAX_HALVINGS + [LOW_SHIFT, HIGH_SHIFT, LAST_SHIFT][field]);
      weights[strip * STRIP_LENGTH + place] =
        classifier.weights[(x * window.height + y) * CELLS * BINS + i] / unit;
    }
  }
  return weights;
});
