import type { Owned } from '../../base/arrays';
import type { GrayImage } from '../../base/pixels';
import type { Size } from '../../base/rectangles';
import type { ReadOptions, Source } from '../../input/types';
import type { GrayOptions } from '../image/types';

/** Options of `findPage`. It searches a copy of at most 400 pixels a side, so it needs no `maxSide`. */
export interface PageOptions extends ReadOptions {
  /**
   * The camera's degrees across the source's longer side, from 10 to 150. It settles the proportions of a page
   * that leans along one of its sides. Default: judged from the perspective, or else that of a phone.
   */
  fov?: number;
}

/** A page in a photo. Its size is that of the flat page, in true proportions and with all of the photo's detail. */
export interface Page extends Size {
  /**
   * A point list of the four corners, clockwise from the top left. The top is the side that runs most nearly from
   * left to right. Rounded, covered and cut-off corners are where the sides would meet.
   */
  corners: { count: number; x: Owned<Float32Array>; y: Owned<Float32Array> };
  /**
   * Nine numbers, row by row, from the source to the flat page, so that `warp(source, page.matrix, page)` is the
   * scan. The corners go to its outer corners, from (−0.5, −0.5).
   */
  matrix: number[];
}

/** From a photo of a document to its scan. */
export interface PageOperations {
  /**
   * The likeliest sheet, card or receipt, or `null` if there is none. Part of each of its four sides must be in
   * view, and each must be at least a twentieth of the source's longer side.
   */
  findPage(source: Source, options?: PageOptions): Promise<Page | null>;
  /**
   * The source as ink (0) and paper (255), under uneven light. Thin strokes and solid dark areas are ink; shadows,
   * light tints and noise are paper.
   */
  binarize(source: Source, options?: GrayOptions): Promise<GrayImage>;
}
