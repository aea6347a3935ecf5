// Written by test/tools/training/fit-align.mjs.
import type { Weights } from '../registration/score';
import type { Evidence } from './evidence';
import type { Kind } from './search';

export const WEIGHTS: Record<Kind, Weights<keyof Evidence>> = {
  photo: {
    bias: -7.01,
    patches: 0.92,
    coverage: 1.75,
    unreached: -8.79,
    distinctness: 2.28,
    explained: 1.28,
    explainedShare: 4,
    differing: -1.83,
  },
  form: {
    bias: -8.88,
    patches: 1.09,
    coverage: 2.16,
    unreached: 0,
    distinctness: 0,
    explained: 0.34,
    explainedShare: 12.12,
    differing: -0.42,
  },
};
