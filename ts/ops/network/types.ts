// The stored form of a network, and the forms that the evaluators work with.
import type { Size } from '../../base/rectangles';

/**
 * A network in whole numbers. Tensor 0 is the image, and tensor `i + 1` is the result of layer `i`. It may take at
 * most 32,768 multiply-adds a pixel, and a result may look at most 1,024 pixels beyond its cell.
 */
export interface Network {
  /** The version of this format: 1. */
  version: number;
  /** 1 for grey, or 3 for RGB. */
  channels: number;
  /** What is taken from each pixel, from 0 to 255. Default: 0. */
  offset?: number;
  /** At most 128, with at most 1,048,576 weights in all. */
  layers: NetworkLayer[];
  /** At most 8 results of layers. `scale` turns their units into real numbers. */
  outputs: { tensor: number; scale: number }[];
}

/** One layer. A unit is the weighted sum over 2 to the `shift`, rounded half up, plus its bias. */
export interface NetworkLayer {
  /** `'convolution'`, `'depthwise'`, `'max-pool'`, `'average-pool'`, `'upsample'` (by repeating) or `'copy'`. */
  kind: string;
  /** The tensor that it reads. Default: the one before. */
  input?: number;
  /** Its side: at most 7. Default: 1. */
  kernel?: number;
  /** The step of its kernel, or the factor of an upsampling: at most 4. Default: 1. */
  stride?: number;
  /** The zeros on each side of its input. At most, and by default, `(kernel - 1) >> 1`. */
  padding?: number;
  /** A tensor that is added before the rectifier. The result has the smaller of the two sizes. Default: none. */
  add?: number;
  /** The same, after the rectifier. A layer has at most one of the two. */
  addAfter?: number;
  /** Makes negative units 0. Default: false. */
  rectify?: boolean;
  /** Units are cut to this either way: at most 32,767. No sum may be able to leave 32 bits. Default: 8,191. */
  limit?: number;
  /** Of a convolution or a depthwise layer: from −127 to 127, by filter, row, column and channel. */
  weights?: ArrayLike<number>;
  /** Each filter's multiplier of its weights: from 0 to 258. */
  steps?: ArrayLike<number>;
  /** One for each of at most 256 filters. */
  biases?: ArrayLike<number>;
  /** From 0 to 24. */
  shift?: number;
}

/** cpp/network/layer.cpp gives the formula. */
export interface Layer {
  kind: 'convolution' | 'depthwise' | 'maximum';
  /** Indices of tensors. Without an addend, that is −1. */
  input: number;
  addend: number;
  kernel: Size;
  /** Cell x reads from cell `floor(x * stride / spread) - padding` of its input on. */
  stride: number;
  spread: number;
  padding: number;
  /** Those of its result. */
  channels: number;
  /** By filter, row, column and channel. */
  weights: Int16Array;
  /** What each filter's sum starts from. */
  biases: Int32Array;
  shift: number;
  leastOwn: number;
  least: number;
  most: number;
}

/** A private copy of a `Network`. */
export interface CheckedNetwork {
  channels: number;
  offset: number;
  layers: Layer[];
  outputs: { tensor: number; scale: number }[];
}

/** Rows of an output, from `top` on. The real value at (x, y) is `data[((y - top) * width + x) * pitch + channel] * scale`. */
export interface Tensor extends Size {
  top: number;
  channels: number;
  pitch: number;
  scale: number;
  data: Int16Array;
}

/** A band of the image's rows, which stands for the same share of each output's. */
export interface Tile {
  top: number;
  bottom: number;
  /** In multiply-adds, with its margins. */
  cost: number;
}

export type Units = Int16Array | Float64Array;

/** Holds the rings of a layout, and makes a row of one of them for the first `items` items. */
export interface RowMaker {
  units(): Units;
  makeRow(tensor: number, y: number, items: number): void;
}

/** Rows of a tensor that have been made already, with the pitch of a `Tensor`. */
export interface KnownRows {
  tensor: number;
  top: number;
  bottom: number;
  data: Int16Array;
}
