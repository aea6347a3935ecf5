/**
 * The tracker's tuned numbers. A side is that of a square with a box's area. They were set on MOT16-09, PETS 2009 and
 * webcam clips: docs/accuracy/people.md has the figures.
 */
export const TUNING = {
  // When to scan.

  /** Seconds from one update to the next, until a clock says otherwise. */
  usualInterval: 1 / 15,
  /** The most updates from one scan to the next. It bounds the wait for an object that creeps in unnoticed. */
  longestWait: 5,
  /** Seconds between scans while something keeps moving that has turned out not to be an object, such as a hand. */
  restlessWait: 0.09,
  /** A detection may continue a track with this share of `minScore`. */
  weakShare: 0.5,

  // The camera, from thumbnails.

  /** About how many blocks a thumbnail has, and how many of its pixels each is sought from where it should be. */
  blocks: 300,
  blockReach: 2,
  /** A block has texture if its deviation is this share of the thumbnail's. Only such blocks vote on the shift. */
  texture: 0.12,
  /** A block is new if it differs from all its places by this share of the thumbnail's deviation. */
  novelty: 0.3,
  /** Grey levels that may be noise, which neither of those two shares goes below. */
  noise: 4,
  /** The correlation at which a block has been found. */
  blockMatch: 0.85,
  /** If a smaller share of the votes agree on a small shift, a large one is sought. */
  clearAgreement: 0.5,
  /** A shift needs this many votes, and this share of all. Unrelated pictures reach half of the share. */
  leastVotes: 10,
  leastAgreement: 0.06,
  /** With no shift, this share of new blocks is a cut. A sudden roll of 10° or zoom by a quarter stays below it. */
  cutShare: 0.65,
  /** An object's own motion reaches over a box this many times as large, as hair and shoulders move with a face. */
  surroundings: 2,

  // Motion.

  /** The pace that is assumed at first, and the least, in sides a second. Each detection draws it by `paceGain`. */
  firstPace: 2,
  leastPace: 0.5,
  paceGain: 0.02,
  /** The deviation of a new object's speed, in paces, and what a second adds to a speed's variance, in squared paces. */
  firstSpeed: 2,
  acceleration: 2,
  /** The deviation of a centre in sides, as the model gives it and as a patch does. */
  detectionError: 0.08,
  patchError: 0.03,
  /** A patch's deviation grows by this times (1 − correlation), since the patch of a turning head lags behind its face. */
  mismatchError: 0.4,
  /** A measurement further off than this many deviations means that the object has swerved. */
  swerve: 3,
  /** After so many seconds without a detection, the next moves the size and the angle halfway. It moves them at least by the gain. */
  growthTime: 0.15,
  growthGain: 0.2,
  /** An object is still while its patch stays within this many sides, which is as far as noise moves it. */
  tremor: 0.008,
  /** Its box then ignores corrections up to this many sides, and degrees. */
  slack: 0.06,
  angleSlack: 2,

  // Looks.

  /** How far a patch is sought, in 16ths of its width: in the next frame, and about a detection. */
  patchReach: 5,
  looksReach: 2,
  /** The correlation of a patch that lets a predicted box be shown. */
  fairMatch: 0.7,
  /** The correlation that finds an object which was seen in the frame before. */
  goodMatch: 0.86,
  /** The correlation that finds one which was lost, or which a scan has missed. */
  sureMatch: 0.9,
  /** The share by which a box is enlarged and reduced to measure its growth, and the most that it grows in a frame. */
  growthStep: 0.05,
  /** How far each detection draws the mean patch. */
  looksGain: 0.2,

  // Pairing. Costs are roughly negative logarithms of likelihoods.

  /** A detection may lie this many sides from a track, beyond three deviations of its filter. */
  reach: 1,
  /** Only so many of those in reach are compared by their looks. */
  nearest: 6,
  /** Of Student's t: its degrees of freedom, and the weight of its logarithm. */
  freedom: 4,
  distanceCost: 3,
  /** For the logarithm of the filter's variance, so that a track that has long been lost comes second. */
  varianceCost: 0.5,
  /** For the squared logarithm of the ratio of heights. */
  growthCost: 20,
  /** For 1 less the correlation, and for a difference of grey levels as large as their deviation. */
  shapeCost: 9.6,
  toneCost: 1.3,
  /** The most that a track pays for a strong detection, and for a weak one. */
  highestCost: 12,
  highestWeakCost: 2.5,

  // Ending.

  /** Seconds without a detection for which a track keeps its id: at first, for each second of detections, and at most. */
  firstMemory: 1,
  memoryGain: 2,
  memory: 3,
  /** Seconds without a detection for which it is followed by its patch, and for which it is shown as predicted. */
  following: 1,
  coasting: 0.35,
  /** Those two are at most this share of the time for which it was detected, so a false box soon goes. */
  creditShare: 0.35,
  /** Boxes that overlap by more than this are of one object. */
  sameObject: 0.65,
  /** A box is behind another that covers this share of it. */
  hiddenShare: 0.2,
  /** A track has left when a smaller share of its box is in the frame: in any case, and if a scan has not found it. */
  leastInside: 0.3,
  leastInsideUnseen: 0.8,
};
