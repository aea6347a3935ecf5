// Filters that look at colour, and give grey.
import { integer, oneOf, optional, refuse, type Rule } from '../../../base/rules';
import type { Filter, Source } from '../../../input/types';
import { filterOptions, makeFilter } from './filter';
import { CHANNEL, IN_RANGE } from './wasm/colour';

/**
 * A channel of RGB, or of OpenCV's 8-bit HSV or Lab. Hue is half the angle in degrees, from 0 to 179. The others go
 * from 0 to 255, and grey has an `a` and a `b` of 128.
 */
export type ChannelName = 'red' | 'green' | 'blue' | 'hue' | 'saturation' | 'value' | 'lightness' | 'a' | 'b';

/** Options of `inRange`. */
export interface InRangeOptions {
  /** The least of each of the three channels: whole numbers from 0 to 255. */
  low: readonly number[];
  /** The greatest of each. Only a hue may be under its `low`, and its range then wraps round red. */
  high: readonly number[];
  /** Whose channels they are, in the order and the units of `ChannelName`. Default: `'rgb'`. */
  space?: 'rgb' | 'hsv' | 'lab';
}

const SPACES = ['rgb', 'hsv', 'lab'] as const;
const CHANNELS = ['red', 'green', 'blue', 'hue', 'saturation', 'value', 'lightness', 'a', 'b'];

/** One channel of the source as a grey image, as OpenCV's `cvtColor` and `split` give it. */
export function channel(source: Source, name: ChannelName): Filter {
  return makeFilter(CHANNEL, { source }, () => {
    const place = CHANNELS.indexOf(oneOf(CHANNELS)(name, 'name'));
    return { space: SPACES[Math.floor(place / 3)], index: place % 3 };
  });
}

const colourRule: Rule<number[]> = (value, name) =>
  Array.isArray(value) && value.length === 3
    ? Array.from(value, (level, i) => integer(0, 255)(level, `${name}[${i}]`))
    : refuse(name, 'an array of three numbers', value);

/** 255 where all three channels lie in their ranges, ends included, and 0 elsewhere, as OpenCV's `cvtColor` and `inRange` give. */
export function inRange(source: Source, options: InRangeOptions): Filter {
  return makeFilter(IN_RANGE, { source }, () => {
    const range = filterOptions(options, {
      low: colourRule,
      high: colourRule,
      space: optional(oneOf(SPACES), 'rgb'),
    });
    for (let i = range.space === 'hsv' ? 1 : 0; i < 3; i++)
      integer(range.low[i], 255)(range.high[i], `options.high[${i}]`);
    return range;
  });
}
