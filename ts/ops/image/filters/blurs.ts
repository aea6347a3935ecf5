// The blurs, and the threshold against a blur.
import { square } from '../../../base/rectangles';
import { flag, integer, oneOf, optional, real, refuse, sizeOf, type Rule } from '../../../base/rules';
import type { Extent, Filter, Source } from '../../../input/types';
import { filterOptions, makeFilter } from './filter';
import { ADAPTIVE_THRESHOLD, BOX_BLUR, GAUSSIAN_BLUR, MEDIAN_BLUR } from './wasm/blurs';

/** Options of `gaussianBlur`. */
export interface GaussianBlurOptions {
  /** Odd, from 1 to 1,023. Default: 5, or about 6 `sigma` + 1 if `sigma` is given. */
  size?: Extent;
  /** In pixels, up to 170. Default: 0, which derives it from `size`. */
  sigma?: number;
}

/** Options of `boxBlur`. */
export interface BoxBlurOptions {
  /** From 1 to 1,023. An even side reaches further up or to the left. Default: 3. */
  size?: Extent;
}

/** Options of `medianBlur`. */
export interface MedianBlurOptions {
  /** The square's side: odd, from 1 to 255. Sizes above 5 are much slower. Default: 3. */
  size?: Extent;
}

/** Options of `adaptiveThreshold`. */
export interface AdaptiveThresholdOptions {
  /** The neighbourhood: odd, from 3 to 1,023. Default: 11. */
  size?: Extent;
  /** In grey levels. Default: 2. */
  offset?: number;
  /** Default: `'gaussian'`. */
  method?: 'gaussian' | 'mean';
  /** Swaps 0 and 255. Default: false. */
  invert?: boolean;
}

const MAX_WINDOW_SIDE = 1023;
/** The greatest whose default size is within that limit. */
const MAX_SIGMA = 170;
/** The kernel counts a column's pixels in a byte. */
const MAX_MEDIAN_SIDE = 255;

function odd(min: number, max: number): Rule<number> {
  return (value, name) =>
    integer(min, max)(value, name) % 2 === 1 ? (value as number) : refuse(name, 'odd', value);
}

/** A Gaussian blur. It keeps colour. */
export function gaussianBlur(source: Source, options?: GaussianBlurOptions): Filter {
  return makeFilter(GAUSSIAN_BLUR, { source }, () => {
    const { size, sigma } = filterOptions(options, {
      size: optional(sizeOf(odd(1, MAX_WINDOW_SIDE))),
      sigma: optional(real(0, MAX_SIGMA), 0),
    });
    return { size: size ?? square(sigma > 0 ? Math.round(6 * sigma + 1) | 1 : 5), sigma };
  });
}

/** The mean of a box. It keeps colour. */
export function boxBlur(source: Source, options?: BoxBlurOptions): Filter {
  return makeFilter(
    BOX_BLUR,
    { source },
    () => filterOptions(options, { size: optional(sizeOf(integer(1, MAX_WINDOW_SIDE)), square(3)) }).size,
  );
}

/** The median of a square. It keeps colour. */
export function medianBlur(source: Source, options?: MedianBlurOptions): Filter {
  return makeFilter(MEDIAN_BLUR, { source }, () => {
    const { size } = filterOptions(options, { size: optional(sizeOf(odd(1, MAX_MEDIAN_SIDE)), square(3)) });
    if (size.height !== size.width) refuse("options.size's height", `its width, ${size.width}`, size.height);
    return size.width;
  });
}

/** 255 where a pixel is brighter than the mean of its neighbourhood minus `offset`, and 0 elsewhere. */
export function adaptiveThreshold(source: Source, options?: AdaptiveThresholdOptions): Filter {
  return makeFilter(ADAPTIVE_THRESHOLD, { source }, () => {
    const settings = filterOptions(options, {
      size: optional(sizeOf(odd(3, MAX_WINDOW_SIDE)), square(11)),
      offset: optional(real(-255, 255), 2),
      method: optional(oneOf(['gaussian', 'mean']), 'gaussian'),
      invert: optional(flag, false),
    });
    // OpenCV rounds a fraction one way for each sense.
    return { ...settings, offset: (settings.invert ? Math.floor : Math.ceil)(settings.offset) };
  });
}
