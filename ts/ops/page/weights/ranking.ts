// Written by test/tools/training/page/fit-ranking.mjs.

/** For the features of ../ranking.ts. */
export const RANKING_WEIGHTS = {"bias":-4.41,"leastContrast":3.93,"logChance":0.26,"shareOfArea":2.94,"size":-2.26,"skew":-2.23,"steepTilt":-3.3,"isOfEdges":0.94,"support":3.23,"leastSupport":-0.96,"overshoot":-3.03,"divider":-1.05,"lightness":0.24,"leastLightness":1.11,"detail":3.46,"darkAndBare":-2.75};
