import imageKernels from 'kernels:image';
import levelsKernels from 'kernels:image/levels';
import maskKernels from 'kernels:image/mask';
import measureKernels from 'kernels:image/measure';
import { anything } from '../../base/rules';
import { graySource } from '../../runtime/arguments';
import { operation, signature } from '../../runtime/operation';
import { maskOf, optionsOf, viewRules } from '../../runtime/options';
import type { ImageOperations } from './types';
import { loadWithMask } from './wasm/mask';
import { sumsOf } from './wasm/measure';

const checkOptions = optionsOf({ mask: anything, ...viewRules });

export const measureSignature = signature({
  name: 'measure',
  check(source, given) {
    const options = checkOptions(given);
    return { ...options, source: graySource(source, 'source', options), mask: maskOf(options) };
  },
});

export const measure = /* @__PURE__ */ operation<ImageOperations, 'measure'>()(measureSignature, {
  kernels: [imageKernels, levelsKernels, maskKernels, measureKernels],
  *wasm(heap, { source, mask }) {
    const { histogram, count, sum, squares } = yield* sumsOf(
      heap,
      ...(yield* loadWithMask(heap, source, mask)),
    );
    const divisor = Math.max(count, 1);
    const meanOf = (valueOf: (level: number) => number): number =>
      histogram.reduce((total, pixels, level) => total + pixels * valueOf(level), 0) / divisor;
    const mean = meanOf((level) => level);
    return {
      count,
      nonZero: count - histogram[0],
      mean,
      deviation: Math.sqrt(meanOf((level) => (level - mean) ** 2)),
      min: Math.max(
        0,
        histogram.findIndex((pixels) => pixels > 0),
      ),
      max: histogram.reduce((brightest, pixels, level) => (pixels > 0 ? level : brightest), 0),
      histogram,
      sharpness: Math.max(0, squares / divisor - (sum / divisor) ** 2),
    };
  },
});
