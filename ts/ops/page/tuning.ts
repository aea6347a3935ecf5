/**
 * The tuned numbers of `findPage` and the page tracker, in the order of the steps. The weights were fitted with those of
 * `lens`, `rim`, `outline`, `search` and `ranking` in force, so fit the ranking again after a change to any of them.
 */
export const TUNING = {
  /** A photo holds no page if a side is under so many pixels, or this share of the other. */
  photo: { leastSide: 16, leastSideShare: 1 / 20 },

  /** What the search and the ranking assume: a focal length in the frame's longer sides, and its logarithm's deviation. */
  lens: { focal: 0.87, deviation: 0.22 },

  /** The rim round a patch of the network's area. Lengths are in its cells. */
  rim: {
    /** The least area of a patch, within the centres of its outer cells. */
    leastPatch: 6,
    /** From this chance in an outer cell, the page goes on beyond the frame. It is 0.75 if the page ends just there. */
    beyondFrame: 0.8,
  },

  /** Four sides for a rim. Lengths are in cells. */
  outline: {
    /** Area that is added beyond the frame counts for this much, since the page may well be there. */
    unseenCost: 0.2,
    /** The rim counts for a side up to so far within it. */
    depth: 3,
    /** A side is fitted to the rim within the first distance, and then to what lies ever closer. */
    tolerances: [2, 1, 0.5],
    /** This share of a side is left out at each end, since the network rounds corners. */
    cornerShare: 0.08,
    /** A side is the frame's edge unless this share of the rim along it is the page's own. */
    leastSeenShare: 0.3,
  },

  /** A side moves onto the frame's edge if it lies within `near` cells of that, and the page goes on all the way there. */
  frame: {
    near: 3,
    /** The least cosine between the side and the edge. */
    parallel: 0.9,
    /** The least chance of a page `near` cells within the edge, and the least share of that on the edge itself. */
    leastChance: 0.2,
    keptShare: 0.8,
  },

  /** Straight edges are not sought if an outline has this contrast on each side and share of the area, and less skew. */
  sure: { contrastAndShare: 0.94, skew: 0.3 },

  /** The search for straight edges. Lengths are in the thumbnail's pixels, and support is from 0 to 1 a pixel. */
  search: {
    thumbnailSide: 400,
    /** A closing of this radius wipes off text and rules. */
    textRadius: 2,
    /** The faintest edge, in grey levels. */
    faintestStep: 2,
    /** So many of the heaviest runs of edge pixels are joined into lines, and so many lines are kept. */
    mostRuns: 360,
    mostLines: 64,
    shortestSide: 9,
    /** What noise alone gives a line. */
    noiseSupport: 0.38,
    /** Two lines make no corner if the cosine between them is greater. */
    cornerCosine: 0.6,
    /** A corner may lie this share of the thumbnail's side outside it. */
    cornerBeyond: 0.1,
    /** The stretch past a corner in which a side should have no support. It starts beyond the corner's blur. */
    overshoot: { from: 2, to: 10 },

    /** When a run of edge pixels joins a line. */
    joining: {
      /** It lies less than `offset` beside the line, and one pixel more for each `pixelsPerOffset` along it. */
      offset: 1.5,
      pixelsPerOffset: 25,
      /** The greatest sine between the two. */
      sine: 0.15,
      /** Far pieces line up by chance. So it lies at most so many times their pixels away, plus `gap`. */
      gapPerPixel: 3,
      gap: 20,
      /** The most that joining may add to the mean squared distance from the line. */
      scatter: 0.2,
    },
    /** A short side is inferred from the ends of two of the heaviest `lines`, at most `most` times. */
    inferred: {
      lines: 20,
      most: 8,
      /** The least cosine between the two, which is that of about 20 degrees. */
      pairCosine: 0.93,
      /** The greatest cosine between them and the new side. */
      endCosine: 0.4,
    },
    /** A fourth side is inferred from a base and two arms, for the best `most` such sets. */
    arms: {
      most: 24,
      /** An arm is followed until its support has fallen this far behind that of noise. */
      loss: 6,
      /** Its support is spread over this many more pixels, so that a short one counts for less. */
      padding: 10,
      /** The least merit of an arm, and of the three sides together. */
      merit: 0.25,
      totalMerit: 1.3,
      /** The least cosine between the arms. */
      cosine: 0.85,
    },
    quads: {
      most: 20,
      /** No other cue can make up for a lower score. */
      score: 1.7,
      /** The least merit of the side on the heaviest line. Any other may be wholly hidden. */
      firstMerit: 0.3,
      /** Each side of a printed box has two edges, which gives 16 twins. So many are kept of those within `twinDistance`. */
      twins: 4,
      twinDistance: 8,
      /** Under this share of the image, a score loses `areaCost` times the logarithm, so that tiles do not crowd out the page. */
      fullArea: 0.2,
      areaCost: 0.2,
    },
    looks: {
      /** Lightness is compared so far to either side of a side. */
      depth: 2.5,
      /** The grey levels that count as a half: of a step across a side, and of the mean change between samples within. */
      halfStep: 4,
      halfDetail: 12,
    },
  },

  ranking: {
    /** A side is judged at so many places, and so many cells to either side of it. */
    places: 10,
    depth: 1.5,
    /** Outlines whose corners lie within this share of the photo's diagonal are one page. */
    samePage: 0.012,
    /** The deviation of the cosine of a page's corner: if it lies flat, and if it is curled or the photo is cropped. */
    skewDeviations: [0.004, 0.02],
    /** By this cost a tilt of 30 degrees has 0.7 of the odds of none, and 45 has 0.3. */
    tiltCost: 5,
  },

  /** The least confidence of a page. It trades missed pages against false ones. */
  confidence: 0.3,
  /** In a photo, an outline with less is sought again in its surroundings alone. */
  secondLook: {
    /** It must have this confidence, and its surroundings be at most this share of the photo. */
    from: 0.01,
    windowShare: 0.25,
    /** What it must have then, since enlarging flatters whatever is oblong. */
    confidence: 0.85,
  },

  /** Moving the sides onto the photo's edges. Lengths are in a probe's steps. */
  refine: {
    /** Every place gets this chance besides its own, so that a probe under a thumb does not veto a line. */
    strayChance: 0.03,
    /** What a line loses for the square of each end's distance from the side. */
    driftCost: 0.02,
    /** A side is fitted to the places within the first distance, and then to those that lie ever closer. */
    tolerances: [1.6, 1.2, 1],
  },

  /** A corner may lie this share of the frame's longer side beyond it before its page counts as cut off. */
  cutOffShare: 0.002,

  /** Focal lengths are in the frame's longer sides, and their deviations are those of their logarithms. */
  proportions: {
    /** The main cameras of phones and laptops, of about 25 to 34 mm on film, and all else: wide, long and zoomed. */
    lenses: [
      { focal: 0.83, deviation: 0.15, share: 0.85 },
      { focal: 0.9, deviation: 0.6, share: 0.15 },
    ],
    /** The focal lengths that are tried, and the ratio of each to the last. */
    shortestFocal: 0.33,
    longestFocal: 2.5,
    focalStep: 1.015,
    /** The error of a corner, in longer sides: if the page lies flat, and if it is curled or the photo is cropped. */
    cornerDeviations: [0.0005, 0.002],
    /** Paper and cards of the usual shapes are likelier than others by these odds, with this relative deviation. */
    usualOdds: 10,
    usualDeviation: 0.015,
    /** People hold a camera fairly square. By this cost a tilt of 45 degrees has 0.6 of the odds of none. */
    tiltCost: 2,
    /** Proportions that differ from the mean by this share count for a quarter. With less, they jump as a corner is dragged. */
    reach: 0.08,
  },

  /** Lengths are shares of the frame's diagonal. */
  tracker: {
    /** The confidence down to which an outline is followed. */
    keptConfidence: 0.02,
    /** Evidence is in natural logarithms of odds. A page is reported from the first sum, and no more than the second is saved. */
    shownEvidence: 1,
    mostEvidence: 12,
    /** A camera is aimed at its page. Under this share of the frame's area, the odds fall with the square of the share. */
    aimedShare: 0.03,
    /** An outline is the same page if no corner has moved further. */
    samePage: 0.08,
    /** An outline that has not moved counts for this many times its odds. */
    stickiness: 1000,
    /** A move of this length is followed at once. Shorter ones are mostly jitter, and are followed in proportion. */
    jitter: 0.004,
    leastFollowed: 0.2,
    /** A page is steady if it has stayed so near to where it was in each of so many updates. */
    steadyMove: 0.01,
    steadyUpdates: 5,
    /** In cosines: the top side stays the top until the page has turned some 10 degrees past the diagonal. */
    loyalty: 0.25,
  },

  sharpness: {
    /** So many rows are sampled, and as many columns. */
    lines: 8,
    /** Samples are a pixel apart, or so far that at most this many span the frame. */
    mostSamples: 1280,
    /** An edge's whole change is that within so many samples of it. */
    edgeRadius: 5,
    /** The least steepness of a sharp page, which is that of a blur of about 1.5 samples. */
    steepness: 0.3,
  },
};
