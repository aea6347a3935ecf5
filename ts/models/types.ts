// The stored forms of detectors, and the options that they may carry.
import type { Extent, ReadOptions } from '../input/types';
import type { HogDefinition } from '../ops/hog/types';
import type { Network } from '../ops/network/types';

export type { Network, NetworkLayer } from '../ops/network/types';

/**
 * A dense network, as plain data that survives `structuredClone` and JSON. It sees a pyramid of the image, whose levels
 * are four times apart, and each cell of its outputs says what square object is centred near it.
 */
export interface NetworkModel {
  /** The version of this format: 1. */
  version: number;
  /**
   * The cells of its outputs are at least 4 pixels wide. Their channels are the score, the side of the box, and then x
   * and y of the box's centre and of 2 to 16 landmarks, from the centre of the cell.
   */
  network: Network;
  /** For each output, the pixels in a unit of its lengths. */
  units: ArrayLike<number>;
  /** What the first channel is multiplied by. Cells that then score above 0 vote on a box. */
  scoreUnit: number;
  /** From 8 to 256: the least side that it finds well, in pixels. An image is shrunk until `minSize` is this. */
  leastSize: number;
  /** The greatest such side: from four times `leastSize` to 1,024. */
  mostSize: number;
  /** How it is best used. Beside options, it may have `minSide`, `merge`, `doubt` and `secondLook`. Default: none. */
  defaults?: ModelDefaults;
}

/**
 * A boosted cascade, as `parseCascade` returns it: flat lists of numbers that survive `structuredClone` and
 * JSON. Stages, trees, nodes and leaves each follow one another in order.
 */
export interface Cascade {
  /** The version of this layout: 1. */
  version: number;
  /** `'haar'` for Haar rectangles, or `'lbp'` for local binary patterns. */
  featureType: string;
  /** The width of the window that it was trained on, in pixels. */
  width: number;
  /** The height of that window, in pixels. */
  height: number;
  /** For each stage, how many trees it has. */
  stageSizes: ArrayLike<number>;
  /** For each stage, the sum of leaves that passes it, as in the file. */
  stageThresholds: ArrayLike<number>;
  /** For each tree, how many nodes it has. It has one leaf more. */
  treeSizes: ArrayLike<number>;
  /** For each node, its left and its right child: a later node of its tree if positive, else leaf `-child`. */
  children: ArrayLike<number>;
  /** For each node, the index of its feature. */
  nodeFeatures: ArrayLike<number>;
  /** For each node, its threshold (Haar) or the eight signed 32-bit words of its set of patterns (LBP). */
  nodeTests: ArrayLike<number>;
  /** For each leaf, its value. */
  leaves: ArrayLike<number>;
  /**
   * Haar: 16 numbers a feature, which are 1 if it is tilted, then x, y, width, height and weight of three
   * rectangles, the last all zero if unused. LBP: x, y, width and height of the top left of its nine cells.
   */
  features: ArrayLike<number>;
  /** How it is best used. Default: none, so that `detect` gives OpenCV's answers. */
  defaults?: ModelDefaults;
}

/** A linear classifier of windows, as plain data. A window's score is `bias` plus `weights` · descriptor. */
export interface HogModel extends Omit<HogDefinition, 'variant' | 'norm' | 'border'> {
  /** The version of this format. Default: 1. */
  version?: number;
  /** As in `HogDefinition`, with the same default. It is any string here, since that is its type in imported JSON. */
  variant?: string;
  /** Likewise, with the same default. */
  norm?: string;
  /** Likewise, with the same default. */
  border?: string;
  /** The window in pixels: `blockSize` plus a whole number of `blockStride`s, at most 4,096 a side. */
  windowSize: Extent;
  /** One for each value that `hog` gives for an image of `windowSize`, in that order; at most 1,048,576. */
  weights: ArrayLike<number>;
  /** What is added to every score. */
  bias: number;
  /** How it is best used. Default: none, so that `detect` gives OpenCV's answers. */
  defaults?: ModelDefaults;
}

/**
 * Options of `detect`. One that is left out comes from the model's `defaults`, and failing that is as given here.
 */
export interface DetectOptions extends ReadOptions {
  /**
   * How much larger each window is than the one before: above 1, and large enough to give at most 1,000
   * scales. It has no effect on a network. Default: 1.1 for a cascade and 1.05 for a HOG model.
   */
  scaleFactor?: number;
  /**
   * A detection needs more than this many similar windows. With 0, the windows themselves are returned,
   * neither verified nor merged. It has no effect on a network. Default: 3 for a cascade and 2 for a HOG model, but one window is enough for a
   * model whose defaults have `merge`.
   */
  minNeighbors?: number;
  /** The least `score` of a detection. Lower it to find more, and more that is false. Default: no limit, or 0 for a network. */
  minScore?: number;
  /**
   * The smallest window to scan, in source pixels, rounded to whole ones. If no scale falls between this and
   * `maxSize`, this size itself is scanned. Nothing is found that is smaller, after `maxSide` and `enlarge`,
   * than the model's own window, so a call that gives this is not held to the `maxSide` of its model. A
   * network has no window, and this bounds its boxes. Default:
   * that window.
   */
  minSize?: Extent;
  /** The largest window to scan, in source pixels: at least `minSize`. Default: no limit. */
  maxSize?: Extent;
  /**
   * From 1 to 4: scans as if the source, after `maxSide`, were this much larger, to find what is smaller than the
   * model's window. The time grows with its square. Default: 1.
   */
  enlarge?: number;
  /**
   * From 0 to 60: also finds what leans by up to this many degrees either way, by scanning turned copies of the
   * image, each of which costs about one and a half upright scans. A network needs no copies, and leaves out
   * what leans much further. Default: 0.
   */
  tilt?: number;
  /** HOG models only: the least score that a window needs. Default: 0. */
  threshold?: number;
  /**
   * HOG models only: the step between windows, in whole pixels of each scaled image. Keep it a multiple or a
   * divisor of the model's `blockStride`. Other windows share no blocks with their neighbours: for blocks 8 apart,
   * 12 takes 2.5 times as long as 8, 10 takes 9 times, and 9 takes 30 times and is refused as `'too-large'`
   * near 12 megapixels. Default: 8 where that fits, and otherwise `blockStride`.
   */
  stride?: Extent;
  /**
   * HOG models only: how far windows may overhang each scaled image, in its pixels: at most the window's side
   * or 64, whichever is more. Default: 0.
   */
  padding?: Extent;
}

/**
 * How a model is best used, as plain data: options of `detect`, which a call's own override, and the fields
 * below. `{ ...model, defaults: undefined }` gives OpenCV's answers.
 */
export interface ModelDefaults extends Omit<DetectOptions, 'region' | 'signal'> {
  /**
   * At most 1,024. An image whose longer side is under this is enlarged to it, by at most 3 and not beyond
   * `maxSide`, unless the call gives `enlarge`. Default: none.
   */
  minSide?: number;
  /** Whether to stretch the contrast of the working image, and lift its shadows if it is dark. Default: false. */
  contrast?: boolean;
  /**
   * A share of the image's shorter side. Unless the call gives `tilt`, only objects of this size and up are
   * sought tilted. Those of twice the size are also found where they overhang the image's edge. Default: none.
   */
  closeUp?: number;
  /** From 5 to 60: the most degrees between one turned copy of the image and the next. Default: 15. */
  tiltStep?: number;
  /** The space around the object at the top, right, bottom and left of the window, which boxes leave out. Default: none. */
  margin?: ArrayLike<number>;
  /**
   * Merges by non-maximum suppression, in place of OpenCV's grouping. A box yields to a better one when their
   * intersection exceeds `overlap` of their union or `containment` of the smaller. Those that overlap the better
   * one by more than `vote` are averaged with it, weighted by score. Each is from 0 to 1. With `reach`, a box
   * also yields to a better one of about twice its width or more, if it lies within so many of that one's widths.
   * Default: OpenCV's grouping.
   */
  merge?: { overlap: number; containment: number; vote: number; reach?: number };
  /** Cascades only: how many stages a window must pass, unless `minNeighbors` is 0. Default: all. */
  stages?: number;
  /** Scores and corrects the accepted windows before `merge`, which it needs. Default: none. */
  verifier?: Verifier;
  /**
   * Keeps false boxes as rare in large images as in small ones. A box that fits n times across its image loses
   * this × (√n − 3) of a network's or a verifier's score, if n is over 9. Default: 0.
   */
  doubt?: number;
  /**
   * Networks only. An object that scores less than `under` is seen again, mirrored, upright and `size` pixels wide (8
   * to 128), and gets the mean of the two scores. In a crowd only the best get this. Default: none does.
   */
  secondLook?: { size: number; under: number };
}

/** A second opinion on the windows that a scan accepts. */
export interface Verifier {
  /** One to four. Each scores a box and corrects it for the next. The last score counts. */
  networks: (VerifierNetwork | ConvolutionalNetwork)[];
  /** The most that is added to that score when many windows agree. */
  support: number;
}

/** A perceptron, whose inputs are eight gradient directions and the brightness of each cell of a box. */
export interface VerifierNetwork {
  /** How many cells a window is cut into: at most 32 each way. */
  cells: Extent;
  /** Samples along the side of a cell: from 2 to 8. */
  cellSize: number;
  /** How much larger than the box the sampled patch is: from 0.5 to 4. */
  context: number;
  /**
   * One to four layers, with the weights of each unit in turn. Hidden units, at most 256 a layer, are rectified.
   * The last has six: the score; the move right and down and the growth in width and height, as shares of the
   * box; and the turn in degrees.
   */
  layers: { weights: ArrayLike<number>; biases: ArrayLike<number> }[];
  /** What each of the six outputs is multiplied by. */
  scales: ArrayLike<number>;
  /** A box that scores less is dropped. */
  threshold: number;
  /** Boxes that pass, and overlap by more than this share of their union, go on as one. Default: none do. */
  overlap?: number;
}

/** A convolutional network, whose inputs are the grey levels around a box, with their mean and deviation evened out. */
export interface ConvolutionalNetwork {
  /** Samples across and down: at most 128. */
  patch: Extent;
  /** What the patch spans, in heights of the box. */
  context: Extent;
  /** The object's usual width over its height. */
  aspect: number;
  /**
   * One to eight layers of at most 64 filters. All but the last slide a `kernel` of up to 5×5 over their input and
   * a border of zeros, and are rectified. The last has five filters and no kernel: the score; the move right and
   * down in tenths of the box's height; and ten times the logarithms of the growth in height and of the width
   * over the usual one. `weights` run by filter, row, column and channel. They are whole numbers, up to 16,384
   * over a filter's count of them. A filter's sum is multiplied by its scale, and its bias is added: each is
   * within ±32. A unit is limited to ±16.
   */
  filters: {
    kernel?: Extent;
    stride?: number;
    weights: ArrayLike<number>;
    scales: ArrayLike<number>;
    biases: ArrayLike<number>;
  }[];
  /** A box that scores less is dropped. */
  threshold: number;
  /** Boxes that pass, and overlap by more than this share of their union, go on as one. */
  overlap: number;
}
