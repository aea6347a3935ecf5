// The detector's passes for OpenCV's usual geometry. Each fragment does a whole block's work, or sixteen pixels'.
import directionLibrary from '../../../../glsl/hog/direction.glsl';
import blocksShader from '../../../../glsl/hog/usual-blocks.frag';
import scoreShader from '../../../../glsl/hog/usual-score.frag';
import votesShader from '../../../../glsl/hog/usual-votes.frag';
import windowsLibrary from '../../../../glsl/hog/windows.glsl';
import type { Batch } from '../../../backends/webgl/batch';
import { atFirstUse } from '../../../base/first-use';
import { tiles, type Size } from '../../../base/rectangles';
import { AXES, blocksIn, perAxis, type Classifier } from '../definition';
import { cellWeights } from '../grid';
import type { WindowSearch } from '../plan';
import {
  BINS,
  BLOCK,
  CELL,
  CELLS,
  isUsual,
  MAX_RUNS,
  RUN_LENGTH,
  RUN_ROWS,
  runsOf,
} from './dalal-triggs-geometry';
import { prepareScaling } from './scaling';
import type { PrepareScores } from './scores';
import { sharedSurface, SHEET_SIDE } from './sheets';

// Of texels, for a cell.
const VOTE_ROWS = 4;

/** The blocks of the largest sheet, if these passes can do the search. Such a sheet takes a single tile. */
export function usualSheetLimit({ device }: Batch, { classifier, window }: WindowSearch): Size | undefined {
  const side = (Math.min(device.tileSide, SHEET_SIDE) - BLOCK) / CELL;
  const fits = AXES.every((axis) => 2 * window[axis] <= side);
  return fits && isUsual(classifier) ? perAxis(() => side) : undefined;
}

export const prepareUsualScores: PrepareScores = async (batch, source, classifier, sheets) => {
  const { device } = batch;
  const [drawPixels, vote, gather, score] = await Promise.all([
    prepareScaling(batch, source, classifier, sheets),
    device.program(directionLibrary, votesShader),
    device.program(blocksShader),
    device.program(`#define MAX_RUNS ${MAX_RUNS}`, windowsLibrary, scoreShader),
  ]);
  const { gamma, signed, clip, bias } = classifier;
  const votesUnder = ({ width, height }: Size): Size => ({
    width: width + 1,
    height: VOTE_ROWS * (height + 1),
  });
  const votesFor = sharedSurface(batch, 'planes', sheets, votesUnder);
  const blocksFor = sharedSurface(batch, 'planes', sheets, (blocks) => blocks);
  const blockUniforms = { shares: sharesOf(classifier), clip: Math.min(clip, 1) };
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

/** Those of glsl/hog/usual-blocks.frag. */
function sharesOf(classifier: Classifier): Float32Array {
  const weights = cellWeights(classifier, 'width');
  return new Float32Array(2 * BLOCK).map((_, i) => weights[(i & 1) * BLOCK + (i >> 1)]);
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
