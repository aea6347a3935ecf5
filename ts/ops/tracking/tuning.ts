/** The numbers by which a target is followed and judged, beside those of the kernels. Areas are in the frame's pixels. */
export const TUNING = {
  // Refit weights.ts after a change to any of this group.
  /** A target is compared with the frame in at most this many pixels. */
  pixels: { glance: 1600, close: 30_000 },
  /** It is sampled from its finest level that has at most this many pixels for each of those. */
  maxDensity: 1.8,
  maxCells: 200,
  minCellPixels: 20,
  /** How far a bend may move a cell, as a share of the root of the visible area. */
  bend: 0.011,
  /**
   * In grey levels. Blur and glare weaken detail, but do not reverse it by this much. Blur takes the contrast from a target
   * whose side in the frame is under the second number, so there less counts.
   */
  reversal: 45,
  sharpSide: 150,
  /** Shares of the area under this differ only by noise. */
  leastShare: 0.01,

  /** The chance of being the target that a first sighting needs, and that one which is followed does. */
  minChance: { first: 0.65, followed: 0.25 },
  /** A first sighting needs this share of the target in the frame. */
  minExposure: 0.2,
  /**
   * A homography can be bent through a few patches that are slightly off, and is then far off away from them. At first
   * sight, the noise of their places may be this many pixels for each patch that agrees, in a frame of the second side.
   */
  noisePerPatch: 0.03,
  usualSide: 640,
  /** A followed target gets a close look when its likeness at a glance falls this far under its best since the last. */
  suspectFall: 0.03,

  /** In other frames it is compared with this many of its look-alikes in a catalogue. */
  comparisonsPerFrame: 2,
  /** Only targets whose proportions differ by less than this factor can be mistaken for each other. */
  maxStretch: 1.3,
  /** A look-alike correlates no further than this below the best at a glance. */
  lookAlikeGap: 0.12,
  /** In a comparison, the pixels on which both agree weigh this much beside those on which they differ. */
  commonWeight: 0.25,
  /** A target must correlate this much better to take another's place, or noise would swap two that look the same. */
  minMargin: 0.02,

  /** A target of a smaller area has room for too few patches, and is aligned at twice the size. */
  smallArea: 70 ** 2,
  /** Up to this area, a target is also aligned by its pixels: by all if it is small, and else by every second. */
  directArea: 110 ** 2,
  /** Time and memory for both go with the box around it, which is far larger if it is a long strip. */
  maxBox: 250 ** 2,
  /** In pixels. The patches cannot have been further off than this, so a larger correction is itself wrong. */
  maxCorrection: 1.5,
  /** A blurred template serves until the target's area has changed by this factor. */
  maxGrowth: 1.5,
  /** The limit of the pixels that are blurred, times the target's side. A larger target's tilt is easier to measure. */
  blurredPixels: 24_000_000,

  flowPoints: 32,
  flowWindow: 13,
  /** The coarsest levels of two frames of a video correlate this well. Those of unrelated photos do not. */
  sameScene: 0.8,
  /** After this many frames of one scene without a sighting, each frame gets only one of the search's scans. */
  patientAfter: 8,
};
