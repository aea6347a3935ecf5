import type { ReadOptions, Source } from '../../input/types';
import type { TransformOptions } from '../geometry/types';

/** Options of `align`. `region` is a part of the source. `maxSide` applies to both images, and is at most 2,048. */
export interface AlignOptions extends ReadOptions {
  /** As in `findTransform`. The result is `null` if the images differ by more than it allows. Default: `'homography'`. */
  model?: TransformOptions['model'];
}

/** How one image lies on another. */
export interface Registration {
  /** Nine numbers, row by row, that map the source's pixels to the reference's. */
  matrix: number[];
  /**
   * From 0 to 1: the share of the overlap's detail that was found where `matrix` puts it. Handwriting, bent paper,
   * parallax, blur and whatever has moved all lower it.
   */
  confidence: number;
}

/** Laying one image on another. */
export interface AlignOperations {
  /**
   * Finds how `source` lies on `reference`, at any size, turn and tilt, also when they only partly overlap. It matches
   * features, refines on the pixels, and checks the whole overlap, so images that share only a letterhead or a stamp
   * give `null`. A form's best reference is the flat blank. A photo of it serves too, and mostly so does a copy that
   * someone else filled in. Two photos of sheets are aligned on the sheets, whatever lies around them.
   */
  align(source: Source, reference: Source, options?: AlignOptions): Promise<Registration | null>;
}
