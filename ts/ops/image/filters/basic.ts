// The filters that change no pixel's value, but for its colour.
import { VisionError } from '../../../base/errors';
import { clip, type Rect } from '../../../base/rectangles';
import type { Filter, Source } from '../../../input/types';
import { rectRule } from '../../../runtime/options';
import { inRowRanges } from '../wasm';
import { makeFilter } from './filter';
import type { FilterKind } from './kind';
import { GRAY } from './wasm/gray';

/** The source in grey. */
export function gray(source: Source): Filter {
  return makeFilter(GRAY, { source });
}

export const CROP: FilterKind<Rect> = {
  name: 'crop',
  kernels: [],
  takes: 'planes',
  onlyPicks: true,
  sizeOf(size, rect) {
    const part = clip(rect, size);
    if (part.width > 0 && part.height > 0) return part;
    throw new VisionError(
      'invalid-argument',
      `crop's rect must overlap its source, which is ${size.width}×${size.height}.`,
    );
  },
  apply(heap, [source], target, rect) {
    const part = heap.region(source, clip(rect, source));
    return inRowRanges(target.height, target.width, (first, end) => heap.copyRows(part, target, first, end));
  },
};

/** The part of the source in `rect`, rounded outward and clipped. It keeps colour. */
export function crop(source: Source, rect: Rect): Filter {
  return makeFilter(CROP, { source }, () => rectRule(rect, 'rect'));
}
