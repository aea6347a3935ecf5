/** The tuned numbers of training. docs/accuracy/training.md says which photos they were set on. */
export const TUNING = {
  /** The object's area in the window, in cells. */
  objectCells: 64,
  /** The background that the window shows on each side of the object, in cells. */
  marginCells: 1,
  /** A cell's side, in pixels. Larger cells scan faster, but miss smaller objects and are no more often right. */
  cellSize: 5,
  /** How many directions of a gradient are told apart, round the whole circle. */
  bins: 18,
  /** The model finds objects down to this share of the size of the smallest box. */
  smallestShare: 0.8,
  /** The model's `maxSide`, unless the examples' boxes need more. */
  leastMaxSide: 1280,
  /** The model's `scaleFactor`. */
  scaleFactor: 1.1,

  /** How many samples are cut from each box, while there is room. */
  jitters: 16,
  /** The most that such a sample is moved, in cells, grown or stretched, as a share, and turned, in degrees. */
  shift: 0.4,
  growth: 0.06,
  stretch: 0.05,
  turn: 6,

  /** How far out each kind of decoy is inverted, as a share of the way to the object's sides. */
  decoyRadii: [0.7, Infinity],
  /** Decoys are used only if the first fit scores each kind this far under the object, on average. */
  leastDecoyGap: 0.3,

  /** The SVM's cost of a negative, and of all samples and all decoys of one box, for descriptors of unit length. */
  negativeCost: 0.5,
  boxCost: 5,
  decoyCost: 4,
  /** A fit ends when no score is further than this from where it should be, or after so many passes. */
  tolerance: 0.02,
  maxPasses: 100,

  /** For each search for hard negatives, the quarter turns that the photos are given. */
  rounds: [0, 2, 1, 0, 3, 2, 0],
  /** The step between the scales of such a search. */
  miningScaleFactor: 1.25,
  /** How many negatives a round adds at most, over all photos, and how many are kept. */
  negativesPerRound: 1000,
  maxNegatives: 3000,
  /** A window is background if its intersection with each box is under this share of their union. */
  backgroundOverlap: 0.25,
  /** Of two negatives of one round that overlap by more than this, only the harder is taken. */
  twinOverlap: 0.75,
  /** The photos are kept, and searched, at sizes that have about this many cells in all. */
  searchedCells: 2 ** 19,

  /** The photos are dealt into this many folds at most, each of which is judged by a fit to the others. */
  folds: 4,
  /** The range of the threshold, in scores. The SVM aims at −1 for background and at 1 for the object. */
  leastThreshold: -0.7,
  mostThreshold: 0.5,
  /** How far the score of a like object or a like false box is expected to stray from one that was seen. */
  scoreSpread: 0.2,
  /** At a threshold d under this score, other photos are expected to give so many × d² more false boxes an object. */
  unseenScore: -0.1,
  unseenFalseBoxes: 4,
  /** The threshold where all boxes are in one photo, so that none can be kept aside. */
  untestedThreshold: -0.53,

  /** The least `overlap` and `containment` of the merge, and how far they stay above those of any two boxes. */
  leastOverlap: 0.3,
  leastContainment: 0.6,
  mergeSlack: 0.1,
  /** The most `overlap` of the merge. With more, one object gets several boxes. */
  mostOverlap: 0.6,
  /** The merge's `vote`, and how far under the threshold a window may score and still have one. */
  voteDepth: 0.3,
  vote: 0.5,
};
