/** The numbers of the feature search. A size is the root of an area. Sizes and lengths are in pixels of a view. */
export const SEARCH = {
  /** What a tilt of 55° leaves of a length. It is simulated in so many directions. */
  foreshortening: 0.58,
  directions: 4,
  /** In grey levels: the least contrast of a corner, which is well above a sensor's noise. */
  contrast: 12,
  /** Of ORB's levels, so many make an octave. */
  octave: 4,
  /** How far ORB may misplace a corner. */
  tolerance: 4,
  /** Shares of a length: see cpp/registration/supporters.cpp. They are wide, since a slanted view is no similarity. */
  support: { maxDifference: 0.55, maxMiss: 0.32 },
  /** How many matches a rough matrix of each kind must fit. */
  minInliers: { homography: 12, affine: 5, similarity: 4 },
  /** RANSAC draws this many samples for each match. */
  samplesPerMatch: 10,

  /** Between the two pictures of `align`. */
  pair: {
    /** Its views. A small one is enough for an easy pair. */
    small: { size: 320, maxFeatures: 500 },
    front: { size: 850, maxFeatures: 2550 },
    large: { size: 1400, maxFeatures: 4200 },
    tilted: { size: 700, maxFeatures: 800 },
    /** Print repeats on both sides, so a match must be mutual. The distance is in bits. */
    matching: { ratio: 0.92, maxDistance: 75, crossCheck: true },
    /** ORB finds little in a picture smaller than this, so it is enlarged, to at most twice its size. */
    enlarged: 430,
    /** ORB's levels, which reach a zoom of about 6. */
    levels: 11,
    /** A faint picture's corners need only this share of its range of greys. */
    contrastShare: 1 / 16,
    minContrast: 3,
    /** When all else has failed, tilts of 73° and 82° are simulated in so many directions. */
    steepDirections: [12, 24],
    /** So many of those pairs of views are tried. */
    steepTries: 3,
    /** Chance gives a match fewer supporters than this. */
    minSupport: 5,
    /** How far from a match its supporters lie. */
    reach: 100,
    /** In tolerances: a matrix explains the matches that it fits this well. */
    explained: 2.5,
    /** So many clusters of a pair of views become seeds. */
    clusters: 5,
  },

  /** A tracker's views of its target, an octave apart: the size, and the features from the front. A tilt leaves fewer. */
  targetViews: [
    [93, 150],
    [193, 250],
    [400, 300],
  ],

  /** A tracker's scans of a frame. */
  scan: {
    /** The first is of the finest level whose longer side is under this. */
    side: 1100,
    features: 2500,
    /** A target 50 pixels wide is hardly larger than ORB's patch, so the last is of a window that is enlarged. */
    windowSide: 640,
    enlargement: 1.6,
    windowFeatures: 2000,
    /** A close-up reaches this far from its middle, ORB's border included. */
    closeReach: 105,
    closeFeatures: 300,
    closeLevels: 3,
    /** It comes from the finest level that needs no more shrinking than the first of these. */
    minZoom: 0.66,
    maxZoom: 3,
    /** Up to this many targets get every scan of a frame while none is in view. Otherwise the scans take turns. */
    smallCatalogue: 16,
  },

  /** A tracker's candidates. */
  cluster: {
    /** The ratio test is lax, since a target has one corner in several views. */
    matching: { ratio: 0.95, maxDistance: 64 },
    /** They are sought around this many of the closest matches. */
    seeds: 80,
    /** A wrong match that falls on the target is taken to support a seed this often. */
    chance: 0.33,
    /** A target counts as covering at most this share of the frame: a larger one is matched at levels with few features. */
    maxShare: 0.1,
    /** The least strength of a candidate, and how many may fail in a scan. An index leaves a target fewer of its matches. */
    single: { minStrength: 3, maxFailures: 2 },
    indexed: { minStrength: 2, maxFailures: 4 },
  },

  /** The index of a catalogue's descriptors. */
  index: {
    /** No number of scans divides it, so each scan meets every table. */
    tables: 5,
    /** Pivots, as a share of the root of the number of entries. With fewer a search misses less, and takes longer. */
    pivotsPerRoot: 0.14,
    /** A table has room for the smallest and the other views of so many targets. Of more it takes a sample, to bound the time. */
    room: [128, 25],
  },
};
