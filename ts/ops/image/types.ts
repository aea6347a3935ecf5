import type { Owned } from '../../base/arrays';
import type { GrayImage, RgbaImage } from '../../base/pixels';
import type { Size } from '../../base/rectangles';
import type { IntoOptions, ReadOptions, RegionOptions, Source } from '../../input/types';
import type { BorderOptions } from './border';
import type { PyramidVariant } from './pyramid-steps';

/** The size of the result, from 1 to 16,384 pixels a side. */
export interface ResizeOptions extends Size, RegionOptions, IntoOptions<GrayImage> {}

/** Options of `read`. */
export interface ColourOptions extends ReadOptions, IntoOptions<RgbaImage> {}

/** Options of the calls that give a grey image. */
export interface GrayOptions extends ReadOptions, IntoOptions<GrayImage> {}

/** Options of `pyramid`. */
export interface PyramidOptions extends ReadOptions, BorderOptions, IntoOptions<GrayImage[]> {
  /** How many images, the first included: from 1 to 64. Default: 4. */
  levels?: number;
  /** Default: `'opencv'`. */
  variant?: PyramidVariant;
}

/** Options of `measure`. */
export interface MeasureOptions extends ReadOptions {
  /** Only the pixels that it keeps count, as for `fast`. Default: none. */
  mask?: Source;
}

/** If a mask keeps no pixel, all are 0. */
export interface Measures {
  /** How many pixels were measured, after `maxSide`. */
  count: number;
  /** How many of them are not black. */
  nonZero: number;
  /** The mean, standard deviation and extremes of the levels. */
  mean: number;
  /** The mean, standard deviation and extremes of the levels. */
  deviation: number;
  /** The mean, standard deviation and extremes of the levels. */
  min: number;
  /** The mean, standard deviation and extremes of the levels. */
  max: number;
  /** How many pixels have each of the 256 levels. */
  histogram: Owned<Uint32Array>;
  /** The variance of the Laplacian of size 1, which blur lowers. Compare only like pictures, at one `maxSide`. */
  sharpness: number;
}

/** Reading images and filtering them. */
export interface ImageOperations {
  /** The source's pixels in colour, opaque. */
  read(source: Source, options?: ColourOptions): Promise<RgbaImage>;
  /** The source's pixels in grey. */
  gray(source: Source, options?: GrayOptions): Promise<GrayImage>;
  /** The source in grey at another size, by bilinear interpolation with no smoothing. */
  resize(source: Source, options: ResizeOptions): Promise<GrayImage>;
  /** The source in grey, with its levels spread evenly. */
  equalize(source: Source, options?: GrayOptions): Promise<GrayImage>;
  /** Statistics of the source in grey. For one channel, pass the filter `channel`. */
  measure(source: Source, options?: MeasureOptions): Promise<Measures>;
  /** The source in grey, then ever smaller copies, each blurred 5×5 from the one before. */
  pyramid(source: Source, options?: PyramidOptions): Promise<GrayImage[]>;
}

export type { Border, BorderOptions } from './border';
export type { PyramidVariant } from './pyramid-steps';
