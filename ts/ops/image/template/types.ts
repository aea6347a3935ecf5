import type { Rect } from '../../../base/rectangles';
import type { RegionOptions, Source } from '../../../input/types';

/** Options of `matchTemplate`. `region` crops the source, and the matches lie wholly inside it. */
export interface MatchTemplateOptions extends RegionOptions {
  /** Give at most this many, from 1 to 100,000. `Infinity` means that limit. Default: 1. */
  maxMatches?: number;
  /** Give none that scores less, from -1 to 1. Default: -1, so the best place is given however poor it is. */
  minScore?: number;
  /**
   * With the template's size, it says which of the template's pixels count, as in OpenCV. With the source's size
   * instead, it says where the centre of a match may lie. Black excludes, as for `fast`. Default: none.
   */
  mask?: Source;
}

/** Where a template lies, in source pixels. It has the template's size. */
export interface TemplateMatch extends Rect {
  /** From -1 to 1, where 1 is the same picture but for brightness and contrast. A flat area scores 0. */
  score: number;
}

/** Finding a picture inside another. */
export interface TemplateOperations {
  /**
   * The places where `source` looks most like `template`, at the same size and angle, in grey. They come best
   * first, and none covers half of another. Every place is scored, as by OpenCV's `matchTemplate` with
   * `TM_CCOEFF_NORMED`: to within 0.0001, or 0.002 where either picture has little contrast. Under a mask of
   * the template, add 0.01 over the variance of the source there, and a variance under 1/16 counts as flat.
   *
   * A flat template matches nothing, and one that is larger than the source is refused. Beside the images, it needs 4
   * bytes a source pixel (8 under a mask of the template) and at most 33 MB.
   */
  matchTemplate(source: Source, template: Source, options?: MatchTemplateOptions): Promise<TemplateMatch[]>;
}
