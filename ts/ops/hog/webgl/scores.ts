// From a grey surface to the scores of each sheet's windows, for any classifier.
import scoreShader from '../../../../glsl/hog/score.frag';
import windowsLibrary from '../../../../glsl/hog/windows.glsl';
import type { Area, Batch } from '../../../backends/webgl/batch';
import type { Surface } from '../../../backends/webgl/surface';
import { atFirstUse } from '../../../base/first-use';
import { tiles } from '../../../base/rectangles';
import { areaOf, blockLengthOf, blocksIn, type Classifier } from '../definition';
import { orderOf } from '../grid';
import { columnsOf, prepareBlocks } from './blocks';
import { pairOf, quadsOf, sharedSurface, type Piece, type Sheet } from './sheets';

/** The function that it gives draws a sheet's scores into `areas` of `target`: see glsl/hog/windows.glsl. */
export type PrepareScores = (
  batch: Batch,
  source: Surface,
  classifier: Classifier,
  sheets: Sheet<Piece>[],
) => Promise<(sheet: Sheet<Piece>, target: Surface, areas: Area[]) => void>;

export const prepareScores: PrepareScores = async (batch, source, classifier, sheets) => {
  const [drawBlocks, score] = await Promise.all([
    prepareBlocks(batch, source, classifier, sheets),
    batch.device.program(windowsLibrary, scoreShader),
  ]);
  const { quads } = quadsOf(classifier);
  const blocksOf = sharedSurface(batch, 'words', sheets, columnsOf(quads));
  const uniforms = {
    weights: batch.listOf(weightsOf(classifier)),
    quads,
    window: pairOf(blocksIn(classifier.windowSize, classifier)),
    bias: classifier.bias,
  };
  return (sheet, target, areas) =>
    batch.draw(score, target, { ...uniforms, blocks: drawBlocks(sheet, blocksOf(sheet)) }, areas);
};

/** In the order of glsl/hog/score.frag. */
const weightsOf = atFirstUse((classifier: Classifier): Float32Array => {
  const window = blocksIn(classifier.windowSize, classifier);
  const [length, { quads }] = [blockLengthOf(classifier), quadsOf(classifier)];
  const weights = new Float32Array(4 * quads * areaOf(window));
  for (const { x, y } of tiles(window, 1, 1)) {
    const first = orderOf(classifier, window, x, y) * length;
    for (let i = 0; i < length; i++) {
      weights[4 * ((x * quads + (i >> 2)) * window.height + y) + (i & 3)] = classifier.weights[first + i];
    }
  }
  return weights;
});
