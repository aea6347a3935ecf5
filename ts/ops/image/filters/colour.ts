// Filters that look at colour, and give grey.
import { integer, oneOf, optional, refuse, type Rule } from '../../../base/rules';
import type { Filter, Source } from '../../../input/types';
import { filterOptions, makeFilter } from './filter';
import { CHANNEL, IN_RANGE } from './wasm/colour';

/** A channel of RGB, HSV or Lab. Hue goes from 0 to 179, and the others to 255. Grey has an `a` and a `b` of 128. */
export type ChannelName = 'red' | 'green' | 'blue' | 'hue' | 'saturation' | 'value' | 'lightness' | 'a' | 'b';

/** Options of `inRange`. */
export interface InRangeOptions {
  /** Three whole numbers, as `channel` gives them. Only a hue's `high` may be under its `low`, to wrap round red. */
  low: readonly number[];
  /** Three whole numbers, as `channel` gives them. Only a hue's `high` may be under its `low`, to wrap round red. */
  high: readonly number[];
  /** Default: `'rgb'`. */
  space?: 'rgb' | 'hsv' | 'lab';
}

const SPACES = ['rgb', 'hsv', 'lab'] as const;
const CHANNELS = ['red', 'green', 'blue', 'hue', 'saturation', 'value', 'lightness', 'a', 'b'];

/** One channel of the source, as a grey image. */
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

/** 255 where all three channels lie in their ranges, ends included, and 0 elsewhere. */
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
