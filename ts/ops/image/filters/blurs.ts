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
  /** In pixels, up to 170. Default: 0, which lets it follow from each side of `size`, as in OpenCV. */
  sigma?: number;
}

/** Options of `boxBlur`. */
export interface BoxBlurOptions {
  /** From 1 to 1,023. An even side reaches further up or to the left. Default: 3. */
  size?: Extent;
}

/** Options of `medianBlur`. */
export interface MedianBlurOptions {
  /** The side of a square: odd, from 1 to 255. Default: 3. */
  size?: Extent;
}

/** Options of `adaptiveThreshold`. */
export interface AdaptiveThresholdOptions {
  /** The neighbourhood: odd, from 3 to 1,023. Default: 11. */
  size?: Extent;
  /** How many grey levels the threshold lies below the mean. It is OpenCV's `C`. Default: 2. */
  offset?: number;
  /** How the neighbourhood is weighted. Default: `'gaussian'`. */
  method?: 'gaussian' | 'mean';
  /** Whether the dark pixels become 255, and the rest 0. Default: `false`. */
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

/** OpenCV's `GaussianBlur`, with the same bytes. It keeps colour. */
export function gaussianBlur(source: Source, options?: GaussianBlurOptions): Filter {
  return makeFilter(GAUSSIAN_BLUR, { source }, () => {
    const { size, sigma } = filterOptions(options, {
      size: optional(sizeOf(odd(1, MAX_WINDOW_SIDE))),
      sigma: optional(real(0, MAX_SIGMA), 0),
    });
    return { size: size ?? square(sigma > 0 ? Math.round(6 * sigma + 1) | 1 : 5), sigma };
  });
}

/** The mean of a box: OpenCV's `blur`, with the same bytes. A larger box takes no longer. It keeps colour. */
export function boxBlur(source: Source, options?: BoxBlurOptions): Filter {
  return makeFilter(
    BOX_BLUR,
    { source },
    () => filterOptions(options, { size: optional(sizeOf(integer(1, MAX_WINDOW_SIDE)), square(3)) }).size,
  );
}

/** OpenCV's `medianBlur`, with the same bytes. Sizes 3 and 5 are much faster than the rest. It keeps colour. */
export function medianBlur(source: Source, options?: MedianBlurOptions): Filter {
  return makeFilter(MEDIAN_BLUR, { source }, () => {
    const { size } = filterOptions(options, { size: optional(sizeOf(odd(1, MAX_MEDIAN_SIDE)), square(3)) });
    if (size.height !== size.width) refuse("options.size's height", `its width, ${size.width}`, size.height);
    return size.width;
  });
}

/**
 * 255 where a pixel is brighter than the mean of its neighbourhood less `offset`, and 0 elsewhere: OpenCV's
 * `adaptiveThreshold`. `'mean'` gives the same bytes, and so does `'gaussian'` up to a size of 9. Above that, its rounded
 * mean may be one grey level from OpenCV's, which changes fewer than 2 pixels in 1,000 of a photo.
 */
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
