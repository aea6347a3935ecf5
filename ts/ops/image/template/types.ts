import type { Rect } from '../../../base/rectangles';
import type { RegionOptions, Source } from '../../../input/types';

/** Options of `matchTemplate`. */
export interface MatchTemplateOptions extends RegionOptions {
  /** From 1 to 100,000, which `Infinity` also means. Default: 1. */
  maxMatches?: number;
  /** From −1 to 1. Default: −1, so the best place is given however poor it is. */
  minScore?: number;
  /**
   * With the template's size, it says which of its pixels count. With the source's, it says where the centre of a
   * match may lie. Black excludes, as for `fast`. Default: none.
   */
  mask?: Source;
}

/** Where a template lies. */
export interface TemplateMatch extends Rect {
  /** From −1 to 1, where 1 is the same picture but for brightness and contrast. A flat area scores 0. */
  score: number;
}

/** Finding a picture inside another. */
export interface TemplateOperations {
  /**
   * The places where `source` looks most like `template` in grey, at the same size and angle. They come best first,
   * and none covers half of another. A flat template matches nothing, and one larger than the source is refused.
   * Beside the images, it needs 4 bytes a source pixel (8 under a mask of the template) and at most 33 MB.
   */
  matchTemplate(source: Source, template: Source, options?: MatchTemplateOptions): Promise<TemplateMatch[]>;
}
