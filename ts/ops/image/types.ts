import type { Owned } from '../../base/arrays';
import type { GrayImage, RgbaImage } from '../../base/pixels';
import type { Size } from '../../base/rectangles';
import type { IntoOptions, ReadOptions, RegionOptions, Source } from '../../input/types';
import type { BorderOptions } from './border';
import type { PyramidVariant } from './pyramid-steps';

/** The size of the result of `resize`, from 1 to 16,384 pixels a side. */
export interface ResizeOptions extends Size, RegionOptions, IntoOptions<GrayImage> {}

/** Options of `read`. */
export interface ColourOptions extends ReadOptions, IntoOptions<RgbaImage> {}

/** Options of `gray` and `equalize`. */
export interface GrayOptions extends ReadOptions, IntoOptions<GrayImage> {}

/** Options of `pyramid`. */
export interface PyramidOptions extends ReadOptions, BorderOptions, IntoOptions<GrayImage[]> {
  /** How many images, from 1 to 64. Level 0, the unfiltered source, counts. Default: 4. */
  levels?: number;
  /** Whose filter and level sizes. Default: `'opencv'`. */
  variant?: PyramidVariant;
}

/** Options of `measure`. */
export interface MeasureOptions extends ReadOptions {
  /** A source of the same size. Only the pixels that it keeps count; it is read as the mask of `fast` is. Default: none. */
  mask?: Source;
}

/** Statistics of an image's grey levels. If a mask keeps no pixel, all are 0. */
export interface Measures {
  /** How many pixels were measured. With `maxSide`, all counts are those of the shrunk image. */
  count: number;
  /** How many of them are not black, as by OpenCV's `countNonZero`. */
  nonZero: number;
  /** The mean level. */
  mean: number;
  /** The standard deviation of the levels, as by OpenCV's `meanStdDev`. */
  deviation: number;
  /** The darkest level. */
  min: number;
  /** The brightest level. */
  max: number;
  /** How many pixels have each of the 256 levels, as by OpenCV's `calcHist`. */
  histogram: Owned<Uint32Array>;
  /**
   * The variance of OpenCV's `Laplacian` with its default size of 1. Blur lowers it. It depends on the scene and on the
   * scale too, so compare like pictures, at one `maxSide`.
   */
  sharpness: number;
}

/** Reading images and filtering them. */
export interface ImageOperations {
  /** The source's pixels as displayed, and so opaque. It needs neither WebAssembly nor WebGL2. */
  read(source: Source, options?: ColourOptions): Promise<RgbaImage>;
  /** The source in grey, as OpenCV's `cvtColor` gives it. */
  gray(source: Source, options?: GrayOptions): Promise<GrayImage>;
  /** The source in grey at another size, by OpenCV's `INTER_LINEAR_EXACT`. It does not smooth first. */
  resize(source: Source, options: ResizeOptions): Promise<GrayImage>;
  /** The source in grey with its histogram flattened, as by OpenCV's `equalizeHist`. */
  equalize(source: Source, options?: GrayOptions): Promise<GrayImage>;
  /** Statistics of the source in grey. For one channel of a colour image, pass the filter `channel`. */
  measure(source: Source, options?: MeasureOptions): Promise<Measures>;
  /** The source in grey, then ever smaller copies, each blurred 5×5 from the one before. */
  pyramid(source: Source, options?: PyramidOptions): Promise<GrayImage[]>;
}

export type { Border, BorderOptions } from './border';
export type { PyramidVariant } from './pyramid-steps';
