import type { GrayImage, RgbaImage } from '../../../base/pixels';
import type { ReadOptions, Source } from '../../../input/types';
import type { GrayOptions } from '../../image/types';
import type { LensOptions, Page } from '../types';

/** Options of `scan`. The page is sought within `region`, and `maxSide` limits the result's longer side. */
export interface ScanOptions extends ReadOptions, LensOptions {
  /**
   * The page to flatten, from `findPage`, `pageFrom` or a tracker; `null` takes the whole picture. Default: the one
   * that `findPage` finds, or else the whole picture.
   */
  page?: Page | null;
  /** `'binary'` is black and white, as `binarize` makes it. Default: `'color'`. */
  mode?: 'color' | 'gray' | 'binary';
  /** Quarter turns of the result, clockwise. A negative number turns it the other way. Default: 0. */
  turn?: number;
  /** An earlier result, whose array is used again if it has the right length. Default: a new array. */
  into?: RgbaImage;
}

/** A flat page, as opaque RGBA in every mode. */
export interface Scan extends RgbaImage {
  /** The page in the source, whatever `turn` and `maxSide` are. It is `null` if the whole picture was taken. */
  page: Page | null;
}

/** From a photo of a document to a clean page. */
export interface InkOperations {
  /**
   * The flat page under even light. Shadows and colour casts are taken out and the paper is white, while coloured
   * areas and pictures are kept. Slivers of desk along the edges are painted over, and what lies beyond the photo is white.
   */
  scan(source: Source, options?: ScanOptions): Promise<Scan>;
  /**
   * The source as ink (0) and paper (255), under uneven light. Strokes, faint pencil and solid dark areas are ink, and
   * light print on those is paper. So are shadows, light tints, noise and print that shows through from the back.
   */
  binarize(source: Source, options?: GrayOptions): Promise<GrayImage>;
}
