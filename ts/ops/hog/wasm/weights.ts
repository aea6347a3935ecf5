// A model's weights as cpp/hog multiplies by them: in the order of the blocks, and rounded for the prefilter.
import { HOG_PREFILTER_STEP } from '../../../../cpp/built/interface';
import { atFirstUse } from '../../../base/first-use';
import type { Size } from '../../../base/rectangles';
import { areaOf, blockLengthOf, blocksIn, cellsIn, type Classifier } from '../definition';
import { orderOf, type Grid } from '../grid';

export interface BoundWeights {
  weights: Float32Array;
  prefilterWeights: Int16Array;
  /** What a block's values are multiplied by before they are rounded. */
  prefilterScale: number;
  /** The integer sum under which a window is sure to score less than `threshold`. */
  prefilterFloor(threshold: number): number;
}

const PREFILTER_UNIT = 2 ** 13;
// A tenth is left for the rounding.
const MAX_SUM = 0.9 * 2 ** 31;
const MAX_MAGNITUDE = 361;

/** How `BlockRows` in cpp/hog/hog.h lays out a block. */
export function blockLayoutOf(grid: Grid): { pairs: number; pairFloats: number } {
  const cells = cellsIn(grid.blockSize, grid);
  return { pairs: Math.ceil(cells.height / 2), pairFloats: 4 * Math.ceil((grid.bins * cells.width) / 2) };
}

export const bindWeights = atFirstUse((classifier: Classifier): BoundWeights => {
  const { bins, bias, variant, norm, blockSize } = classifier;
  const [blocks, cells] = [blocksIn(classifier.windowSize, classifier), cellsIn(blockSize, classifier)];
  const blockLength = blockLengthOf(classifier);
  const { pairs, pairFloats } = blockLayoutOf(classifier);
  const run = blocks.width * pairFloats;
  const weights = new Float32Array(blocks.height * pairs * run);
  let [blockNorms, total, largest] = [0, 0, 0];
  forEachItem(blocks, (blockX, blockY) => {
    let squares = 0;
    forEachItem(cells, (x, y) => {
      const from =
        orderOf(classifier, blocks, blockX, blockY) * blockLength + orderOf(classifier, cells, x, y) * bins;
      const to = (blockY * pairs + (y >> 1)) * run + blockX * pairFloats + 2 * x * bins + (y & 1);
      for (let bin = 0; bin < bins; bin++) {
        const size = Math.abs((weights[to + 2 * bin] = classifier.weights[from + bin]));
        squares += size ** 2;
        total += size;
        largest = Math.max(largest, size);
      }
    });
    blockNorms += Math.sqrt(squares);
  });

  // No block is longer than `longest` as a vector, which bounds its product with the weights and its sum.
  const longest = variant === 'acl' && norm === 'l1' ? Math.sqrt(MAX_MAGNITUDE * areaOf(blockSize)) : 1;
  const prefilterScale = Math.fround(PREFILTER_UNIT / longest);
  const valueTotal = PREFILTER_UNIT * areaOf(blocks) * Math.sqrt(blockLength);
  const room = Math.max(0, MAX_SUM - valueTotal);
  const weightScale = largest && Math.min(32767 / largest, room / (PREFILTER_UNIT * blockNorms));
  // Both factors are rounded by up to a half. The last term covers the float score's own rounding.
  const error = (weightScale * total + valueTotal + weights.length) / 2 + 1e-4 * MAX_SUM;

  const prefilterRun = HOG_PREFILTER_STEP * Math.ceil(run / HOG_PREFILTER_STEP);
  const prefilterWeights = new Int16Array(blocks.height * pairs * prefilterRun);
  weights.forEach((weight, i) => {
    prefilterWeights[Math.floor(i / run) * prefilterRun + (i % run)] = Math.round(weight * weightScale);
  });
  const prefilterFloor = (threshold: number): number => {
    const needed = threshold - bias - 1e-6 * Math.abs(bias);
    return Math.min(
      Math.max(Math.floor(needed * weightScale * prefilterScale - error), -(2 ** 31)),
      2 ** 31 - 1,
    );
  };
  return { weights, prefilterWeights, prefilterScale, prefilterFloor };
});

function forEachItem({ width, height }: Size, visit: (x: number, y: number) => void): void {
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) visit(x, y);
}
