/** The numbers by which `align` grows and judges a placement, beside the fitted ones of weights.ts. Refit those after any change. */
export const TUNING = {
  /** A picture with under this share of the other's pixels may be a detail of it. */
  detailShare: 1 / 8,
  /** A level has about one anchor in this many pixels. */
  anchorArea: 64,
  /** A corner of print has this share of a photo's range of greys. */
  faintestPrint: 0.07,
  /** The work is done on the finest level in which the root of the overlap's area is under this many pixels. */
  workingSize: 900,
  /** A pixel of either level covers at most this many of the other's, along a side. */
  maxShrinking: 1.7,
  maxEnlarging: 2,
  /** The overlap gets at most about this many patches. A step of growth tries the second number, and a sample has the third. */
  patches: { all: 1200, step: 250, sample: 64 },
  /** As `RefitSettings` describes them. */
  refit: { minCorrelation: 0.7, threshold: 1.5, maxSamples: 60 },
  /** Different words can correlate as well as the first. Blur and noise hold a patch under the second. */
  correlation: { trusted: 0.88, sharp: 0.95 },
  /** In pixels of the working level: how far bent paper and parallax move a patch, and how far from its neighbour. */
  maxShift: 3,
  maxSlip: 0.5,
  /** In standard deviations of the agreeing points: what a seed's first step takes in, and each later one. */
  reach: { first: 2.2, later: 3.2 },
  /** A seed is dropped unless this share of the patches around it agree. */
  minFirstShare: 0.25,
  /** A blurred template must cut the patches' error to this share. */
  blurGain: 0.75,
  /** A finer level is used while it keeps this share of the agreement. Below it, parallax limits a fit more than blur does. */
  flatShare: 0.6,

  /** The overlap is cut into this many cells a side. Each has a vote for each patch, up to as many. */
  cells: 6,
  /** A cell gives all its votes when this share of its patches agree. */
  convincingShare: 0.4,
  /** With no more of the votes than this, two pictures share only a stamp or a letterhead, however well that matches. */
  leastCoverage: 0.33,
  /** The overlap's grey levels are compared in at most this many pixels, in squares of this side. */
  comparedPixels: 60_000,
  squareSide: 10,
  /** A patch is a word of its own if its error in the scene is under this share of that at its best twin. */
  twinRatio: 0.4,
  /** Such words are counted in this many bands of the page. A letterhead can be tall. */
  bands: 4,
  /** A few may be scattered widely by chance, so the spread of this many counts half. */
  fewWords: 8,
  /** Values under these differ only by noise, so they are added before a logarithm is taken. */
  noise: { usual: 0.005, differing: 0.001, missing: 0.0001, slipping: 0.02, misfit: 0.1 },
  /** A placement is given out from the first chance on. With the second, a glance is enough. */
  chance: { least: 0.8, sure: 0.99 },
  /** So many matches that one matrix explains have placed a part of the picture. */
  wellMatched: 30,
  /** Print may lie this share of the sheet's diagonal from where the outline puts it, which is well under a row. */
  maxDrift: 0.008,
  /** Two forms of one layout pass for one scene. So what has failed as a form may differ in only this share of its detail. */
  maxDiffering: 0.025,
};
