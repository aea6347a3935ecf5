import levelsKernels from 'kernels:image/levels';
import arithmeticKernels from 'kernels:image/arithmetic';
import { flag, optional, real, refuse, type Rule } from '../../../base/rules';
import type { Filter, Source } from '../../../input/types';
import { histogramOf } from '../wasm/tones';
import { filterOptions, makeFilter } from './filter';
import type { FilterKind } from './kind';
import { combineInto } from './wasm/arithmetic';

/** Options of `threshold`. */
export interface ThresholdOptions {
  /** From 0 to 255. Default: `'otsu'`, the level that best parts dark from bright. */
  level?: number | 'otsu';
  /** Swaps 0 and 255. Default: false. */
  invert?: boolean;
}

/** A class with less than this share of the pixels counts as empty. */
const LEAST_SHARE = 2 ** -23;

/** The first level with the most variance between the two classes. The order of operations breaks ties as OpenCV does. */
function otsuLevel(counts: Int32Array, total: number): number {
  const pixelShare = 1 / total;
  let sum = 0;
  for (let level = 0; level < 256; level++) sum += level * counts[level];
  const mean = sum * pixelShare;
  let [darkShare, darkMean, best, bestVariance] = [0, 0, 0, 0];
  for (let level = 0; level < 256; level++) {
    const share = counts[level] * pixelShare;
    darkMean *= darkShare;
    darkShare += share;
    const brightShare = 1 - darkShare;
    if (Math.min(darkShare, brightShare) < LEAST_SHARE) continue;
    darkMean = (darkMean + level * share) / darkShare;
    const gap = darkMean - (mean - darkShare * darkMean) / brightShare;
    const variance = darkShare * brightShare * gap * gap;
    if (variance > bestVariance) [best, bestVariance] = [level, variance];
  }
  return best;
}

export const THRESHOLD: FilterKind<Required<ThresholdOptions>> = {
  name: 'threshold',
  kernels: [levelsKernels, arithmeticKernels],
  takes: 'gray',
  *apply(heap, [source], target, { level, invert }) {
    if (level === 'otsu') level = otsuLevel(yield* histogramOf(heap, source), source.width * source.height);
    yield* combineInto(heap, [source], target, {
      operation: invert ? 'at-most' : 'above',
      level: Math.floor(level),
    });
  },
};

const levelRule: Rule<number | 'otsu'> = (value, name) => {
  if (typeof value === 'number') return real(0, 255)(value, name);
  return value === 'otsu' ? value : refuse(name, 'a number or "otsu"', value);
};

/** 255 where the grey is above the level, and 0 elsewhere. */
export function threshold(source: Source, options?: ThresholdOptions): Filter {
  return makeFilter(THRESHOLD, { source }, () =>
    filterOptions(options, { level: optional(levelRule, 'otsu'), invert: optional(flag, false) }),
  );
}
