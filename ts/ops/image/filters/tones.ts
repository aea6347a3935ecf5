// Filters that take each level through a tone curve.
import levelsKernels from 'kernels:image/levels';
import { integer, isByteArray, optional, real, refuse, sizeOf } from '../../../base/rules';
import type { Extent, Filter, Source } from '../../../input/types';
import { equalizeInto, mapLevels } from '../wasm/tones';
import { filterOptions, makeFilter } from './filter';
import type { FilterKind } from './kind';
import { CLAHE } from './wasm/clahe';

/** Options of `clahe`. */
export interface ClaheOptions {
  /** Caps a tile's histogram at this many times its mean, up to 256. With 0 there is no cap. Default: 2. */
  clip?: number;
  /** Tiles across and down, from 1 to 64. Default: 8. */
  tiles?: Extent;
}

export const LOOK_UP: FilterKind<Uint8Array> = {
  name: 'lookUp',
  kernels: [levelsKernels],
  takes: 'planes',
  *apply(heap, [source], target, table) {
    yield* mapLevels(heap, source, table, target);
  },
};

/** Level `v` becomes `table[v]`. The table is 256 whole numbers from 0 to 255, and is copied. It keeps colour. */
export function lookUp(source: Source, table: Uint8Array | Uint8ClampedArray | readonly number[]): Filter {
  return makeFilter(LOOK_UP, { source }, () => {
    if (!(Array.isArray(table) || isByteArray(table))) refuse('table', 'an array of 256 levels', table);
    if (table.length !== 256) refuse('table.length', '256', table.length);
    const level = integer(0, 255);
    return Uint8Array.from(table, (value, i) => level(value, `table[${i}]`));
  });
}

export const EQUALIZE: FilterKind = {
  name: 'equalize',
  kernels: [levelsKernels],
  takes: 'gray',
  *apply(heap, [source], target) {
    yield* equalizeInto(heap, source, target);
  },
};

/** Spreads the grey levels evenly. */
export function equalize(source: Source): Filter {
  return makeFilter(EQUALIZE, { source });
}

/** Equalises the grey levels tile by tile, with a limit on contrast. */
export function clahe(source: Source, options?: ClaheOptions): Filter {
  return makeFilter(CLAHE, { source }, () =>
    filterOptions(options, {
      clip: optional(real(0, 256), 2),
      tiles: optional(sizeOf(integer(1, 64)), { width: 8, height: 8 }),
    }),
  );
}
