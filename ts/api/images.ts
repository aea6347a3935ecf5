import type { Size } from '../core/geometry';
import type { GrayImage, RgbaImage } from '../core/pixels';
import type { PyramidVariant } from '../core/pyramid-steps';
import type { BorderOptions, ReadOptions, RegionOptions, Source } from './common';

/** The size of the result of `resize`, from 1 to 16,384 pixels a side. */
export interface ResizeOptions extends Size, RegionOptions {}

/** Options of `pyramid`. */
export interface PyramidOptions extends ReadOptions, BorderOptions {
  /** How many images, from 1 to 64. Level 0, the unfiltered source, counts. Default: 4. */
  levels?: number;
  /** Whose filter and level sizes. Default: `'opencv'`. */
  variant?: PyramidVariant;
}

/** Options of `fast`. */
export interface FastOptions extends ReadOptions {
  /** Nine ring pixels in a row must differ from the centre by more grey levels than this, 0 to 255. Default: 10. */
  threshold?: number;
  /** Keep only corners that score above all eight neighbours. Default: true. */
  suppress?: boolean;
  /** A source of the same size. Corners on its black pixels are dropped, after suppression. Default: none. */
  mask?: Source;
  /** Keep this many of the strongest; among equals, the earliest. Default: no limit. */
  maxCorners?: number;
  /** How many levels of the `'opencv'` pyramid to search, from 1 to 64. Default: 1. */
  levels?: number;
}

/** Points of interest, as parallel arrays. It is a point list, and plain data. */
export interface Keypoints {
  /** The length of each array. */
  count: number;
  /** Source pixels from the left. */
  x: Float32Array<ArrayBuffer>;
  /** Source pixels from the top. */
  y: Float32Array<ArrayBuffer>;
  /** From `fast`, the highest threshold at which the point is still a corner. From `orb`, its Harris response. */
  score: Float32Array<ArrayBuffer>;
  /** The pyramid level at which it was found. */
  level: Uint8Array<ArrayBuffer>;
}

/** Reading images, filtering them, and finding corners. */
export interface ImageOperations {
  /** The source's pixels as displayed, and so opaque. It needs neither WebAssembly nor WebGL2. */
  read(source: Source, options?: ReadOptions): Promise<RgbaImage>;
  /** The source in grey, as OpenCV's `cvtColor` gives it. */
  gray(source: Source, options?: ReadOptions): Promise<GrayImage>;
  /** The source in grey at another size, by OpenCV's `INTER_LINEAR_EXACT`. It does not smooth first. */
  resize(source: Source, options: ResizeOptions): Promise<GrayImage>;
  /** The source in grey with its histogram flattened, as by OpenCV's `equalizeHist`. */
  equalize(source: Source, options?: ReadOptions): Promise<GrayImage>;
  /** The source in grey, then ever smaller copies, each blurred 5×5 from the one before. */
  pyramid(source: Source, options?: PyramidOptions): Promise<GrayImage[]>;
  /** Every FAST-9/16 corner, by level and then in raster order. */
  fast(source: Source, options?: FastOptions): Promise<Keypoints>;
}
