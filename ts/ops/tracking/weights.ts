// Written by test/tools/training/fit-tracking.mjs.
import type { Weights } from '../registration/score';
import type { Alternative, Evidence } from './evidence';

/** The log of the odds of the target against each alternative. */
export const WEIGHTS: Record<'first' | 'followed', Record<Alternative, Weights<keyof Evidence>>> = {
  first: {
    nearCopy: {
      bias: -42.39,
      size: 1.57,
      haze: 0.93,
      differing: 0,
      covered: 0,
      opposed: -0.27,
      reversed: -5.77,
      overprinted: -0.5,
      enclosed: -1.51,
    },
    series: {
      bias: -10.87,
      size: -0.05,
      haze: -1.24,
      differing: 0,
      covered: 2.47,
      opposed: -5.03,
      reversed: 0,
      overprinted: -0.35,
      enclosed: -0.02,
    },
    other: {
      bias: -8.44,
      size: 0.74,
      haze: 0.33,
      differing: -12.16,
      covered: 0.63,
      opposed: -3.54,
      reversed: -0.16,
      overprinted: -0.35,
      enclosed: 0,
    },
  },
  followed: {
    nearCopy: {
      bias: -42.83,
      size: 1.6,
      haze: 0.91,
      differing: 0,
      covered: 0,
      opposed: 0,
      reversed: -6,
      overprinted: -0.52,
      enclosed: -1.53,
    },
    series: {
      bias: -9.71,
      size: -0.03,
      haze: -1.41,
      differing: 0,
      covered: 2.49,
      opposed: -4.45,
      reversed: 0,
      overprinted: -0.31,
      enclosed: -0.07,
    },
    other: {
      bias: -8.09,
      size: 0.4,
      haze: -0.08,
      differing: -7.59,
      covered: 0.64,
      opposed: -3.02,
      reversed: -0.46,
      overprinted: -0.31,
      enclosed: 0,
    },
  },
};
