/** The tuned numbers of `binarize` and `scan`. Those with no unit are percentages. */
export const TUNING = {
  /** Light and thresholds are kept for square cells: at most so many along a side, of at least so many pixels. */
  cells: { most: 320, leastSide: 4 },
  /** In cells. A mark that is wider than twice this is no stroke, but a shadow, a tint, a picture or solid ink. */
  strokeRadius: 2,
  /** In cells. A stroke's depth counts so far around it, and its crispness as far as `strokeRadius`. */
  depthRadius: 3,
  /** Pixels are sharpened against those one pixel away, and one more for each so many pixels of the longer side. */
  pixelsPerReach: 2800,

  /** What tells wide print from shadow, in cpp/page/light/printed.cpp. */
  print: {
    /** The lightest so many of the cells give the colour of white. */
    whiteRank: 20,
    /** Light leaves white's weakest channel so much of its strongest. A stronger colour is the paper's own. */
    cast: 60,
    /** A cell is enclosed if it is under so much of a level that every path to the border must cross. */
    enclosed: 88,
    /** It is also if its weakest channel, as a share of its strongest, is so much lower than on such a path. */
    enclosedTint: 5,
    /** No shadow leaves less of white than this. */
    black: 18,
    /** A cell is tinted, or vivid, if its weakest channel is under so much of its strongest, against white. */
    tinted: 74,
    vivid: 50,
    /** A cell is on an abrupt rim if it is under so much of one nearby. */
    rim: 88,
    /** A light mark has over so much of the level of the band around it. */
    lightMark: 140,
    /** On a page that is mostly print, such as a cover, what has less of white than this is print too. */
    coverPaper: 80,
  },
  /** A printed area with under so much of its light is solid ink, unless it bears darker print. */
  solid: 78,

  /** What tells strokes from their ground, in cpp/page/ink/threshold.cpp. */
  strokes: {
    /** The least depth of a stroke, of its ground's level. */
    faintest: 13,
    /** A stroke ends where its sharpened pixels have so much of the greatest depth nearby. */
    edge: 33,
    /** The least depth of a smoothed pixel of ink, of its ground's level. Noise raises it. */
    grain: 10,
    /** The deepest so many of the marked cells stand for the page's dark print. */
    printRank: 25,
    /**
     * A cell is pale if its depth is under `pale` of the square of that print's, and under `deepest`. By the square,
     * little is pale where the print is itself weak, as it is in a blurred or hazy photo.
     */
    pale: 80,
    deepest: 55,
    /** A cell is blurred if its crispness is under so much of its depth. */
    blurred: 62,
    /** The back shows through if over so many of the marked cells are both. */
    widespread: 20,
    /** Then the ink of any blurred cell has at least so much of the greatest pale depth. */
    floor: 50,
  },

  /** In a scan, what has so much of its light is white, so that the paper's grain does not show. */
  white: 93,
  /** Desk is hidden from `least` to `most` of a scan's longer side deep, up to a pixel with the grey level `paper`. */
  slivers: { least: 0.25, most: 1.5, paper: 230 },
};
