// The detector's passes for OpenCV's usual geometry. Each fragment does a whole block's work, or sixteen pixels'.
import directionLibrary from '../../glsl/hog/direction.glsl';
import blocksShader from '../../glsl/hog/usual-blocks.frag';
import scoreShader from '../../glsl/hog/usual-score.frag';
import votesShader from '../../glsl/hog/usual-votes.frag';
import windowsLibrary from '../../glsl/hog/windows.glsl';
import { atFirstUse } from '../core/first-use';
import { tiles, type Size } from '../core/geometry';
import { AXES, blocksIn, perAxis, type Classifier } from '../core/hog-definition';
import type { WindowSearch } from '../core/hog-scans';
import type { Batch } from './batch';
import { prepareScaling } from './hog-scaling';
import type { PrepareScores } from './hog-scores';
import { sharedSurface, SHEET_SIDE } from './hog-sheets';

const [CELL, BLOCK, BINS, CELLS] = [8, 16, 9, 4];
// Of texels, for a cell.
const VOTE_ROWS = 4;

// As in glsl/hog/usual-score.frag. WebGL2 promises a uniform block of 16 KB.
const RUN_ROWS = 4;
const RUN_LENGTH = RUN_ROWS * BINS;
const MAX_RUNS = Math.floor(4096 / RUN_LENGTH);

// Rounding votes and blocks moves a score by about 2e-5 of the weights' length, and by more under a low cap.
const MAX_WEIGHTS_LENGTH = 12;
const MIN_CLIP = 0.1;

/** The blocks of the largest sheet, if these passes can do the search. Such a sheet takes a single tile. */
export function usualSheetLimit({ device }: Batch, { classifier, window }: WindowSearch): Size | undefined {
  const side = (Math.min(device.tileSide, SHEET_SIDE) - BLOCK) / CELL;
  const fits = AXES.every((axis) => 2 * window[axis] <= side);
  return fits && isUsual(classifier) ? perAxis(() => side) : undefined;
}

const isUsual = atFirstUse((classifier: Classifier): boolean => {
  const { variant, norm, clip, bins, cellSize, blockStride, blockSize, weights } = classifier;
  const runs = runsOf(classifier);
  return (
    variant === 'opencv' &&
    norm === 'l2-hys' &&
    clip >= MIN_CLIP &&
    bins === BINS &&
    AXES.every(
      (axis) => cellSize[axis] === CELL && blockStride[axis] === CELL && blockSize[axis] === BLOCK,
    ) &&
    runs.width * CELLS * runs.height <= MAX_RUNS &&
    Math.hypot(...weights) <= MAX_WEIGHTS_LENGTH
  );
});

export const prepareUsualScores: PrepareScores = async (batch, source, classifier, sheets) => {
  const { device } = batch;
  const [drawPixels, vote, gather, score] = await Promise.all([
    prepareScaling(batch, source, classifier, sheets),
    device.program(directionLibrary, votesShader),
    device.program(blocksShader),
    device.program(`#define MAX_RUNS ${MAX_RUNS}`, windowsLibrary, scoreShader),
  ]);
  const { gamma, signed, sigma, clip, bias } = classifier;
  const votesUnder = ({ width, height }: Size): Size => ({
    width: width + 1,
    height: VOTE_ROWS * (height + 1),
  });
  const votesFor = sharedSurface(batch, 'planes', sheets, votesUnder);
  const blocksFor = sharedSurface(batch, 'planes', sheets, (blocks) => blocks);
  const blockUniforms = { shares: sharesOf(sigma), clip: Math.min(clip, 1) };
  const runs = runsOf(classifier);
  const weights = batch.uniformBlock(weightsOf(classifier));

  return (sheet, target, areas) => {
    const votes = batch.draw(
      vote,
      votesFor(sheet),
      { sheet: drawPixels(sheet), gamma, isSigned: signed, bins: BINS },
      sheet.pieces.map(({ x, y, blocks }) => ({ x, y: VOTE_ROWS * y, ...votesUnder(blocks) })),
    );
    const blocks = batch.draw(
      gather,
      blocksFor(sheet),
      { votes, ...blockUniforms },
      sheet.pieces.map(({ x, y, blocks }) => ({ x, y, ...blocks })),
    );
    device.gl.bindBufferBase(device.gl.UNIFORM_BUFFER, 0, weights);
    batch.draw(score, target, { blocks, window: [runs.width, runs.height], bias }, areas);
  };
};

function runsOf(classifier: Classifier): Size {
  const { width, height } = blocksIn(classifier.windowSize, classifier);
  return { width, height: Math.ceil(height / RUN_ROWS) };
}

/** Those of glsl/hog/usual-blocks.frag. */
function sharesOf(sigma: number): Float32Array {
  return new Float32Array(2 * BLOCK).map((_, i) => {
    const [pixel, cell] = [i >> 1, i & 1];
    const share = Math.max(1 - Math.abs((pixel + 0.5) / CELL - 0.5 - cell), 0);
    return share * Math.exp(-0.5 * ((pixel - BLOCK / 2) / sigma) ** 2);
  });
}

/** Those of glsl/hog/usual-score.frag. */
const weightsOf = atFirstUse((classifier: Classifier): Float32Array => {
  const window = blocksIn(classifier.windowSize, classifier);
  const runs = runsOf(classifier);
  const weights = new Float32Array(MAX_RUNS * RUN_LENGTH);
  for (const { x, y } of tiles(window, 1, 1)) {
    for (let i = 0; i < CELLS * BINS; i++) {
      const [cell, bin, row] = [Math.floor(i / BINS), i % BINS, y % RUN_ROWS];
      const run = (x * CELLS + cell) * runs.height + Math.floor(y / RUN_ROWS);
      const field = bin >> 2;
      const place = 16 * field + (field < 2 ? 4 * row + (bin & 3) : row);
      const unit = 8 * 16383 * [2 ** 18, 2 ** 4, 2 ** 2][field];
      weights[run * RUN_LENGTH + place] =
        classifier.weights[(x * window.height + y) * CELLS * BINS + i] / unit;
    }
  }
  return weights;
});
