// From a grey surface to the scores of each atlas's windows, for any classifier.
import scoreShader from '../../../../glsl/hog/score.frag';
import windowsLibrary from '../../../../glsl/hog/windows.glsl';
import { sharedSurface } from '../../../backends/webgl/atlas';
import { atFirstUse } from '../../../base/first-use';
import { tiles } from '../../../base/rectangles';
import { areaOf, blockLengthOf, blocksIn, type Classifier } from '../definition';
import { orderOf } from '../grid';
import { atlasLimit, pairOf, quadsOf } from './block-atlas';
import { columnsOf, prepareBlocks } from './blocks';
import type { Scorer } from './scorer';

export const generalScorer: Scorer = {
  atlasLimit,
  async prepare(batch, source, classifier, atlases) {
    const [drawBlocks, score] = await Promise.all([
      prepareBlocks(batch, source, classifier, atlases),
      batch.device.program(windowsLibrary, scoreShader),
    ]);
    const { quads } = quadsOf(classifier);
    const blocksOf = sharedSurface(batch, 'words', atlases, columnsOf(quads));
    const uniforms = {
      weights: batch.listOf(weightsOf(classifier)),
      quads,
      window: pairOf(blocksIn(classifier.windowSize, classifier)),
      bias: classifier.bias,
    };
    return (atlas, target, areas) =>
      batch.draw(score, target, { ...uniforms, blocks: drawBlocks(atlas, blocksOf(atlas)) }, areas);
  },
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
