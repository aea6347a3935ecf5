// The paper's level is a grey closing of a reduced copy, which wipes off strokes and keeps the edges of shadows.
// cpp/page/ink/threshold.cpp then compares each pixel with it.
import imageKernels from 'kernels:image';
import morphologyKernels from 'kernels:image/morphology';
import shrinkKernels from 'kernels:image/shrink';
import pageKernels from 'kernels:page/ink';
import type { Heap, HeapImage } from '../../../backends/wasm/heap';
import { fitting } from '../../../base/into';
import type { Steps } from '../../../base/tasks';
import { stripsOf } from '../../../input/frame';
import { graySource } from '../../../runtime/arguments';
import { operation, signature } from '../../../runtime/operation';
import { optionsOf, viewRules } from '../../../runtime/options';
import { intoGray } from '../../image/options';
import { loadGrayInSteps } from '../../image/wasm';
import { boxReduced, ROWS_PER_CELL } from '../../image/wasm/box';
import { dilated, eroded } from '../../image/wasm/morphology';
import type { PageOperations } from '../types';
import { liftSolidInk, measureNoise, thresholdRows, type Threshold } from './wasm';

const MAX_CELLS = 640;
// In cells. What is wider than twice this is a shadow, a tint or solid ink.
const STROKE_RADIUS = 3;
// A dark area is solid ink if it starts by falling to `ratio` of the paper beside it, and has at most `share` of the
// image. cpp/page/ink/solid_ink.cpp gives it the level of that paper.
const KINDS_OF_INK = [
  { ratio: 0.32, share: 1 },
  { ratio: 0.45, share: 0.99 },
  { ratio: 0.62, share: 0.02 },
];
const STEP_PIXELS = 2 ** 20;

const checkOptions = optionsOf({ into: intoGray, ...viewRules });

export const binarizeSignature = signature({
  name: 'binarize',
  check(source, given) {
    const options = checkOptions(given);
    return { ...options, source: graySource(source, 'source', options) };
  },
});

export const binarize = /* @__PURE__ */ operation<PageOperations, 'binarize'>()(binarizeSignature, {
  kernels: [imageKernels, morphologyKernels, shrinkKernels, pageKernels],
  *wasm(heap, { source, into }) {
    const image = yield* loadGrayInSteps(heap, source);
    const threshold = yield* estimateThreshold(heap, image);
    const { width, height } = image;
    const data = fitting(into?.data, width * height) ?? new Uint8Array(width * height);
    for (const strip of stripsOf(image, STEP_PIXELS)) {
      yield;
      heap.scope(() =>
        data.set(thresholdRows(heap, image, threshold, strip.y, strip.height), strip.y * width),
      );
    }
    return { data, width, height };
  },
});

function* estimateThreshold(heap: Heap, image: HeapImage): Steps<Threshold> {
  const { width, height } = image;
  const factor = Math.min(width, height, Math.max(2, Math.ceil(Math.max(width, height) / MAX_CELLS)));
  const cells = yield* boxReduced(heap, image, factor, { rowsPerCell: ROWS_PER_CELL });
  // Eroding by one cell more moves the edge of a shadow outward, so that no dark line is left along it.
  const paper = eroded(heap, dilated(heap, cells, STROKE_RADIUS), STROKE_RADIUS + 1);
  const brightest = dilated(heap, paper, STROKE_RADIUS);
  for (const kind of KINDS_OF_INK) {
    yield;
    liftSolidInk(heap, { paper, brightest, cells }, kind);
  }
  return { paper, factor, noise: measureNoise(heap, image) };
}
