// Background estimation and a local threshold, after Lu, Su and Tan, "Document image binarization using background
// estimation and stroke edges" (2010). Sharpened pixels are compared with limits that are chosen cell by cell.
import imageKernels from 'kernels:image';
import morphologyKernels from 'kernels:image/morphology';
import shrinkKernels from 'kernels:image/shrink';
import ownKernels from 'kernels:page/ink';
import lightKernels from 'kernels:page/light';
import { fitting } from '../../../base/into';
import { stripsOf } from '../../../input/frame';
import { graySource } from '../../../runtime/arguments';
import { operation, signature } from '../../../runtime/operation';
import { optionsOf, viewRules } from '../../../runtime/options';
import { intoGray } from '../../image/options';
import { loadGrayInSteps } from '../../image/wasm';
import type { InkOperations } from './types';
import { inkLimitsOf, thresholdRows } from './wasm';

/** The modules that `lightingOf`, `inkLimitsOf` and `thresholdRows` call. */
export const inkKernels = [imageKernels, morphologyKernels, shrinkKernels, lightKernels, ownKernels];

// The result passes through a strip that stays in the cache.
const STEP_PIXELS = 2 ** 18;

const checkOptions = optionsOf({ into: intoGray, ...viewRules });

export const binarizeSignature = signature({
  name: 'binarize',
  check(source, given) {
    const options = checkOptions(given);
    return { ...options, source: graySource(source, 'source', options) };
  },
});

export const binarize = /* @__PURE__ */ operation<InkOperations, 'binarize'>()(binarizeSignature, {
  kernels: inkKernels,
  *wasm(heap, { source, into }) {
    const image = yield* loadGrayInSteps(heap, source);
    const limits = yield* inkLimitsOf(heap, image);
    const { width, height } = image;
    const data = fitting(into?.data, width * height) ?? new Uint8Array(width * height);
    for (const strip of stripsOf(image, STEP_PIXELS)) {
      yield;
      heap.scope(() => {
        const rows = heap.newImage(strip);
        thresholdRows(heap, image, limits, rows, strip.y);
        data.set(heap.bytes.subarray(rows.data, rows.data + width * strip.height), strip.y * width);
      });
    }
    return { data, width, height };
  },
});
