// Shapes leave the heap as a few long arrays, however many there are.
import { ComponentsTotals, ContoursEntry, ContoursMode, ListHead } from '../../../cpp/built/interface';
import type { Heap, HeapImage, Pointer } from '../../backends/wasm/heap';
import { fitting } from '../../base/into';
import type { Size } from '../../base/rectangles';
import type { Steps } from '../../base/tasks';
import type { PointLike } from '../../input/types';
import { inRowRanges } from '../image/wasm';
import { requireFewShapes } from './limits';

/** Pixels along contours between two pauses: a few milliseconds. */
const STEPS_PER_SLICE = 2 ** 18;
/** In noise, joining a pixel's runs costs as much as this many pixels of a filter. */
const JOIN_COST = 4;
/** Labels leave through a band of this many, which stays in the cache. */
const BAND_LABELS = 2 ** 14;

export interface PackedContours {
  /** A `ContoursEntry` for each. */
  entries: Int32Array<ArrayBuffer>;
  x: Float32Array<ArrayBuffer>;
  y: Float32Array<ArrayBuffer>;
}

export interface PackedComponents extends Size {
  labels: Int32Array<ArrayBuffer>;
  /** A `ComponentsTotals` for each. */
  totals: Int32Array<ArrayBuffer>;
}

interface ContourSettings {
  mode: keyof typeof ContoursMode;
  minArea: number;
  allPoints: boolean;
}

/** `origin` is added to every point. */
export function* traceContours(
  heap: Heap,
  image: HeapImage,
  { mode, minArea, allPoints }: ContourSettings,
  origin: PointLike,
): Steps<PackedContours> {
  const { exports } = heap;
  const { width, height } = image;
  const scan = exports.contours_begin(
    width,
    height,
    ContoursMode[mode],
    allPoints,
    minArea,
    origin.x,
    origin.y,
  );
  yield* inRowRanges(height, width, (first, end) =>
    exports.contours_take_rows(scan, image.handle, first, end),
  );
  for (;;) {
    const hasMore = exports.contours_scan(scan, STEPS_PER_SLICE);
    requireFewShapes(exports.contours_count(scan), 'contours', 'raise options.minArea, or blur it first');
    if (!hasMore) break;
    yield;
  }
  function* coordinates(isY: boolean): Steps<Float32Array<ArrayBuffer>> {
    const head = heap.copyOut(Int32Array, exports.contours_points(scan, isY), ListHead.bytes / 4);
    return yield* filled(
      heap,
      new Float32Array(head[ListHead.at.count]),
      Uint16Array,
      head[ListHead.at.items],
    );
  }
  const [x, y] = [yield* coordinates(false), yield* coordinates(true)];
  const entries = new Int32Array((exports.contours_count(scan) * ContoursEntry.bytes) / 4);
  return { entries: yield* filled(heap, entries, Int32Array, exports.contours_entries(scan)), x, y };
}

export function* labelComponents(
  heap: Heap,
  image: HeapImage,
  connectivity: 4 | 8,
  into?: Int32Array<ArrayBuffer>,
): Steps<PackedComponents> {
  const { exports } = heap;
  const { width, height } = image;
  const work = exports.components_begin(width, height, connectivity === 8);
  let count = 0;
  yield* inRowRanges(height, JOIN_COST * width, (first, end) => {
    count = exports.components_join(work, image.handle, first, end);
  });
  requireFewShapes(count, 'components', 'blur it or open it first');

  const totalBytes = count * ComponentsTotals.bytes;
  const bandRows = 2 * Math.ceil(BAND_LABELS / 2 / width);
  const [totals, band] = [heap.allocate(totalBytes), heap.allocate(4 * width * bandRows)];
  const labels = fitting(into, width * height) ?? new Int32Array(width * height);
  yield* inRowRanges(Math.ceil(height / bandRows), JOIN_COST * width * bandRows, (first, end) => {
    for (let top = first * bandRows; top < end * bandRows; top += bandRows) {
      const bottom = Math.min(top + bandRows, height);
      exports.components_label(work, totals, band, top, bottom);
      labels.set(new Int32Array(heap.bytes.buffer, band, (bottom - top) * width), top * width);
    }
  });
  return {
    width,
    height,
    labels,
    totals: yield* filled(heap, new Int32Array(totalBytes / 4), Int32Array, totals),
  };
}

/** Fills `target` with the numbers at `pointer`, in slices. */
function* filled<Target extends Int32Array | Float32Array>(
  heap: Heap,
  target: Target,
  Type: Uint16ArrayConstructor | Int32ArrayConstructor,
  pointer: Pointer,
): Steps<Target> {
  yield* inRowRanges(target.length, 1, (first, end) =>
    target.set(new Type(heap.bytes.buffer, pointer + first * Type.BYTES_PER_ELEMENT, end - first), first),
  );
  return target;
}
