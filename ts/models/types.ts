// The stored forms of detectors, and the options that they may carry.
import type { Extent, ReadOptions } from '../input/types';
import type { HogDefinition } from '../ops/hog/types';
import type { Network } from '../ops/network/types';

export type { Network, NetworkLayer } from '../ops/network/types';

/**
 * A dense network, as plain data. It sees a pyramid whose levels are four times apart, and each cell of its outputs
 * says what square object is centred near it.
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
  /** Beside options, it may have `minSide`, `merge`, `doubt` and `secondLook`. Default: none. */
  defaults?: ModelDefaults;
}

/** A boosted cascade, as plain data. Stages, trees, nodes and leaves each follow one another in order. */
export interface Cascade {
  /** The version of this format: 1. */
  version: number;
  /** `'haar'` or `'lbp'`. */
  featureType: string;
  /** The window, in pixels. */
  width: number;
  /** The window, in pixels. */
  height: number;
  /** Each stage's count of trees. */
  stageSizes: ArrayLike<number>;
  /** The sum of leaves that passes each stage. */
  stageThresholds: ArrayLike<number>;
  /** Each tree's count of nodes. It has one leaf more. */
  treeSizes: ArrayLike<number>;
  /** Each node's left and right child: a later node of its tree if positive, else leaf `-child`. */
  children: ArrayLike<number>;
  /** The index of each node's feature. */
  nodeFeatures: ArrayLike<number>;
  /** Each node's threshold (Haar), or its set of patterns as eight signed 32-bit words (LBP). */
  nodeTests: ArrayLike<number>;
  /** Each leaf's value. */
  leaves: ArrayLike<number>;
  /**
   * Haar: 16 numbers a feature, which are 1 if it is tilted, then x, y, width, height and weight of three rectangles
   * (zeros if unused). LBP: x, y, width and height of its top left cell.
   */
  features: ArrayLike<number>;
  /** Default: none. */
  defaults?: ModelDefaults;
}

/** A linear classifier, as plain data. A window's score is `bias` plus `weights` · descriptor. */
export interface HogModel extends Omit<HogDefinition, 'variant' | 'norm' | 'border'> {
  /** The version of this format. Default: 1. */
  version?: number;
  /** As in `HogDefinition`, with the same default, but typed as imported JSON is. */
  variant?: string;
  /** As in `HogDefinition`, with the same default, but typed as imported JSON is. */
  norm?: string;
  /** As in `HogDefinition`, with the same default, but typed as imported JSON is. */
  border?: string;
  /** The window in pixels: `blockSize` plus a whole number of `blockStride`s, at most 4,096 a side. */
  windowSize: Extent;
  /** One for each value that `hog` gives for a window, in that order; at most 1,048,576. */
  weights: ArrayLike<number>;
  /** What is added to every score. */
  bias: number;
  /** Default: none. */
  defaults?: ModelDefaults;
}

/** An option that is left out comes from the model's `defaults`, and failing that is as given here. */
export interface DetectOptions extends ReadOptions {
  /**
   * The ratio between window sizes: above 1, for at most 1,000 scales. A network ignores it. Default: 1.1 for a
   * cascade and 1.05 for a HOG model.
   */
  scaleFactor?: number;
  /**
   * A detection needs more than this many similar windows. With 0, the windows themselves are returned. A network
   * ignores it. Default: 3 for a cascade and 2 for a HOG model, but with `merge` one window is enough.
   */
  minNeighbors?: number;
  /** The least `score`. Lower it to find more, and more that is false. Default: no limit, or 0 for a network. */
  minScore?: number;
  /**
   * The smallest window, or a network's smallest box. A call that gives it is not held to the model's `maxSide`.
   * Default: the model's window; only `enlarge` finds anything smaller.
   */
  minSize?: Extent;
  /** The largest window or box. If no scale falls between the two, `minSize` itself is scanned. Default: no limit. */
  maxSize?: Extent;
  /**
   * From 1 to 4: scans as if the source, after `maxSide`, were this much larger. The time grows with its square.
   * Default: 1.
   */
  enlarge?: number;
  /**
   * From 0 to 60: also finds what leans by up to this many degrees. Each turned copy of the image costs about one and
   * a half scans. A network needs no copies, and leaves out what leans much further. Default: 0.
   */
  tilt?: number;
  /** HOG models only: the least score that a window needs. Default: 0. */
  threshold?: number;
  /**
   * HOG models only: the step between windows, in whole pixels of each scaled image. Keep it a multiple or a divisor
   * of `blockStride`: any other takes up to 30 times as long, and may be refused as `'too-large'`. Default: 8 where
   * that fits, and otherwise `blockStride`.
   */
  stride?: Extent;
  /**
   * HOG models only: how many of its pixels windows may overhang each scaled image, up to the larger of 64 and the
   * window's side. Default: 0.
   */
  padding?: Extent;
}

/**
 * How a model is best used: options of `detect`, which a call's own override, and the fields below. Without them, a
 * cascade or a HOG model gives OpenCV's answers.
 */
export interface ModelDefaults extends Omit<DetectOptions, 'region' | 'signal'> {
  /**
   * At most 1,024. Unless the call gives `enlarge`, a smaller image's longer side is enlarged to this, by at most 3
   * and not beyond `maxSide`. Default: none.
   */
  minSide?: number;
  /** Stretches the image's contrast, and lifts the shadows of a dark one. Default: false. */
  contrast?: boolean;
  /**
   * Unless the call gives `tilt`, only objects over this share of the image's shorter side are sought tilted. Those
   * of twice that are also found overhanging its edge. Default: none.
   */
  closeUp?: number;
  /** From 5 to 60: the most degrees between turned copies of the image. Default: 15. */
  tiltStep?: number;
  /** What boxes leave out of the window's top, right, bottom and left. Default: none. */
  margin?: ArrayLike<number>;
  /**
   * Non-maximum suppression. A box yields to a better one when their intersection exceeds `overlap` of their union or
   * `containment` of the smaller. Those that overlap it by more than `vote` are averaged in, by score. Each is from 0
   * to 1. A box also yields to a better one of about twice its width or more, within `reach` of that one's widths.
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
   * to 128), and gets the mean of the two scores. A crowd gets this only for its best. Default: none.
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
  /** Cells across and down: at most 32. */
  cells: Extent;
  /** Samples along the side of a cell: from 2 to 8. */
  cellSize: number;
  /** The patch's size over the box's: from 0.5 to 4. */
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

/** A network whose inputs are the grey levels around a box, with their mean and deviation evened out. */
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
  /** As in `VerifierNetwork`. */
  threshold: number;
  /** As in `VerifierNetwork`. */
  overlap: number;
}
