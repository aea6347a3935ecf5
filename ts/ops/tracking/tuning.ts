/** The numbers by which a sighting is judged, beside the fitted ones of weights.ts. Refit those after any change here. */
export const TUNING = {
  /** A target is compared with the frame in at most this many pixels. */
  pixels: { glance: 1600, close: 30_000 },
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
  /** The weight of a cell that is plain both in the target and in the frame. */
  plainWeight: 0.25,
  /** In grey levels. A plain cell that is this much too light or too dark shows something in front of the target. */
  maxShade: 25,
  /** From this share of something else in it, a cell can be part of a cover. */
  minCover: 0.4,
  /** Where the frame's edge cuts the target off, any picture of a series differs. That part of the rim has this weight. */
  cutWeight: 0.1,
  /** A cell counts as reversed in full when this share of its pixels is. */
  reversedShare: 0.015,
  /** Shares of the area under this differ only by noise. */
  leastShare: 0.01,

  /** The chance of being the target that a first sighting needs, and that one which is followed does. */
  minChance: { first: 0.6, followed: 0.25 },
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
  /** A target that covers fewer pixels has room for too few patches. It is aligned at twice the size, with this margin. */
  smallArea: 70 ** 2,
  smallMargin: 12,
};
