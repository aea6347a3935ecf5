// Which HOG models have shaders of their own: those of OpenCV's usual geometry.
import { atFirstUse } from '../../../base/first-use';
import type { Size } from '../../../base/rectangles';
import { AXES, blocksIn, type Classifier } from '../definition';

export const [CELL, BLOCK, BINS, CELLS] = [8, 16, 9, 4];

// As in glsl/hog/usual-score.frag. WebGL2 promises a uniform block of 16 KB.
export const RUN_ROWS = 4;
export const RUN_LENGTH = RUN_ROWS * BINS;
export const MAX_RUNS = Math.floor(4096 / RUN_LENGTH);

// Rounding votes and blocks moves a score by about 2e-5 of the weights' length, and by more under a low cap.
const MAX_WEIGHTS_LENGTH = 12;
const MIN_CLIP = 0.1;

export const isUsual = atFirstUse((classifier: Classifier): boolean => {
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

/** The window, in runs of RUN_ROWS blocks down. */
export function runsOf(classifier: Classifier): Size {
  const { width, height } = blocksIn(classifier.windowSize, classifier);
  return { width, height: Math.ceil(height / RUN_ROWS) };
}
