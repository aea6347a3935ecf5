// Written by test/tools/training/page/fit-ranking.mjs.

/** For the features of ../ranking.ts. */
export const RANKING_WEIGHTS = {
  bias: -5.05,
  leastContrast: 4.17,
  logChance: -0.52,
  shareOfArea: 2.83,
  size: -1.29,
  skew: -2.17,
  steepTilt: -4.18,
  isOfEdges: 1.53,
  support: 3.44,
  leastSupport: -2.28,
  overshoot: -3.07,
  divider: -0.8,
  lightness: 0.35,
  leastLightness: 1.28,
  detail: 3.1,
  framedDetail: 2.56,
  darkAndBare: -2.48,
};
