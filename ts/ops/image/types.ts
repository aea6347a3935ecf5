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
  /** The source in grey, then ever smaller copies, each blurred 5×5 from the one before. */
  pyramid(source: Source, options?: PyramidOptions): Promise<GrayImage[]>;
}

export type { Border, BorderOptions } from './border';
export type { PyramidVariant } from './pyramid-steps';
