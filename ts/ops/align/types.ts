import type { ReadOptions, Source } from '../../input/types';
import type { TransformOptions } from '../geometry/types';

/** Options of `align`. `region` is a part of the source. `maxSide` applies to both images, and is at most 2,048. */
export interface AlignOptions extends ReadOptions {
  /** As in `findTransform`. The result is `null` if the images differ by more than it allows. Default: `'homography'`. */
  model?: TransformOptions['model'];
}

/** How one image lies on another. */
export interface Alignment {
  /** Nine numbers, row by row, that map the source's pixels to the reference's. */
  matrix: number[];
  /**
   * The estimated chance that `matrix` is the right placement, from 0.8 to 1: a less likely one gives `null`. It falls
   * when little agrees, or another placement does nearly as well. It does not say how flat the scene is.
   */
  confidence: number;
}

/** Laying one image on another. */
export interface AlignOperations {
  /**
   * Finds how `source` lies on `reference`, at any size, turn and tilt, also when they only partly overlap. It matches
   * features, refines on the pixels, and checks the whole overlap, so images that share only a letterhead or a stamp
   * give `null`, as does a pattern that fits in several ways. A form's best reference is the flat blank. A photo of it serves too, and mostly so does a copy that
   * someone else filled in. Two photos of sheets are aligned on the sheets, whatever lies around them.
   */
  align(source: Source, reference: Source, options?: AlignOptions): Promise<Alignment | null>;
}
