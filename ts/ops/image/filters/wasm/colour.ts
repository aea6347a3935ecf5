import colourKernels from 'kernels:image/colour';
import { ColourRange, ColourSpace, LINEAR_WHITE } from '../../../../../cpp/built/interface';
import type { Heap, Pointer } from '../../../../backends/wasm/heap';
import { inRowRanges } from '../../wasm';
import type { FilterKind } from '../kind';

type Space = keyof typeof ColourSpace;

let labTables: Uint16Array | undefined;

/** The tables of cpp/image/colour/spaces.cpp: sRGB's curve, and then that of CIE Lab. */
function makeLabTables(): Uint16Array {
  const linear = (v: number): number => (v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4);
  const root = (v: number): number => (v < 216 / 24389 ? (841 / 108) * v + 16 / 116 : Math.cbrt(v));
  const tables = new Uint16Array(256 + LINEAR_WHITE + 1).map((_, i) =>
    Math.round(i < 256 ? LINEAR_WHITE * linear(i / 255) : 2 ** 15 * root((i - 256) / LINEAR_WHITE)),
  );
  // These two roots lie so near a half that OpenCV, in single precision, rounds them the other way.
  tables[256 + 49]--;
  tables[256 + 628]++;
  return tables;
}

const tablesFor = (heap: Heap, space: Space): Pointer =>
  space === 'lab' ? heap.copyIn((labTables ??= makeLabTables())) : 0;

/** A conversion costs about as much as this many plain filters. */
const COST = 4;

export const CHANNEL: FilterKind<{ space: Space; index: number }> = {
  name: 'channel',
  kernels: [colourKernels],
  takes: 'colour',
  apply(heap, [red, green, blue], target, { space, index }) {
    const tables = tablesFor(heap, space);
    return inRowRanges(target.height, COST * target.width, (first, end) =>
      heap.exports.colour_channel(
        red.handle,
        green.handle,
        blue.handle,
        target.handle,
        ColourSpace[space],
        tables,
        index,
        first,
        end,
      ),
    );
  },
};

export const IN_RANGE: FilterKind<{ space: Space; low: number[]; high: number[] }> = {
  name: 'inRange',
  kernels: [colourKernels],
  takes: 'colour',
  apply(heap, [red, green, blue], target, { space, low, high }) {
    const [tables, range] = [tablesFor(heap, space), heap.copyInStruct(ColourRange, { low, high })];
    return inRowRanges(target.height, COST * target.width, (first, end) =>
      heap.exports.colours_in_range(
        red.handle,
        green.handle,
        blue.handle,
        target.handle,
        ColourSpace[space],
        tables,
        range,
        first,
        end,
      ),
    );
  },
};
