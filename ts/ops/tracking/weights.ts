// Written by test/tools/training/fit-tracking.mjs.
import type { Weights } from '../registration/score';
import type { Alternative, Evidence } from './evidence';

/** The log of the odds of the target against each alternative. */
export const WEIGHTS: Record<'first' | 'followed', Record<Alternative, Weights<keyof Evidence>>> = {
  first: {
    nearCopy: {
      bias: -20.35,
      size: -0.35,
      haze: 1.55,
      differing: 0,
      covered: 0,
      opposed: 0,
      reversed: -6.19,
      overprinted: -0.34,
      enclosed: -1.24,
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
      bias: -8.12,
      size: 0.73,
      haze: 0.32,
      differing: -12.04,
      covered: 0.6,
      opposed: -3.58,
      reversed: 0,
      overprinted: -0.42,
      enclosed: 0,
    },
  },
  followed: {
    nearCopy: {
      bias: -20.55,
      size: -0.34,
      haze: 1.59,
      differing: 0,
      covered: 0,
      opposed: 0,
      reversed: -6.28,
      overprinted: -0.33,
      enclosed: -1.25,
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
      bias: -7.22,
      size: 0.37,
      haze: -0.1,
      differing: -7.16,
      covered: 0.54,
      opposed: -3.14,
      reversed: 0,
      overprinted: -0.5,
      enclosed: 0,
    },
  },
};
