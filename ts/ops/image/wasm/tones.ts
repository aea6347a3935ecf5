// Histograms and tone curves.
import { Histogram } from '../../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../../backends/wasm/heap';
import type { Steps } from '../../../base/tasks';
import { inRowRanges } from './index';

/** How many pixels have each of the 256 levels. */
export function* histogramOf(heap: Heap, image: HeapImage): Steps<Int32Array> {
  const histogram = heap.allocate(Histogram.bytes);
  heap.bytes.fill(0, histogram, histogram + Histogram.bytes);
  yield* inRowRanges(image.height, image.width, (first, end) =>
    heap.exports.count_levels(image.handle, histogram, first, end),
  );
  const parts = new Int32Array(heap.bytes.buffer, histogram, Histogram.bytes / 4);
  const counts = new Int32Array(256);
  for (let v = 0; v < 256; v++) counts[v] = parts[v] + parts[256 + v] + parts[512 + v] + parts[768 + v];
  return counts;
}

/** The histogram of every `step`th pixel in raster order. */
export function spacedHistogramOf(heap: Heap, image: HeapImage, step: number): Steps<Int32Array> {
  const { width, height } = image;
  const packed = image.stride === width ? image : heap.packedCopy(image);
  const column = { x: 0, y: 0, width: 1, height: Math.ceil((width * height) / step) };
  return histogramOf(heap, heap.region({ ...packed, stride: step }, column));
}

/** Level `v` becomes `table[v]`. `target` may be `source`. */
export function* mapLevels(
  heap: Heap,
  source: HeapImage,
  table: Uint8Array | Uint8ClampedArray,
  target: HeapImage,
): Steps<HeapImage> {
  const pointer = heap.copyIn(table);
  yield* inRowRanges(source.height, source.width, (first, end) =>
    heap.exports.map_levels(source.handle, pointer, target.handle, first, end),
  );
  return target;
}

/** As OpenCV's `equalizeHist`. `target` may be `source`. */
export function* equalizeInto(heap: Heap, source: HeapImage, target: HeapImage): Steps<HeapImage> {
  const counts = yield* histogramOf(heap, source);
  return yield* mapLevels(heap, source, equalizingCurve(counts, source.width * source.height), target);
}

/** Each level's rank among the pixels above the darkest, in single precision. A constant image is unchanged. */
function equalizingCurve(counts: Int32Array, total: number): Uint8ClampedArray {
  const darkest = counts.findIndex((count) => count > 0);
  // This kind of array rounds ties to even.
  const curve = new Uint8ClampedArray(256);
  if (counts[darkest] === total) return curve.fill(darkest);
  const scale = Math.fround(255 / Math.fround(total - counts[darkest]));
  for (let level = darkest + 1, rank = 0; level < 256; level++) {
    rank += counts[level];
    curve[level] = Math.fround(Math.fround(rank) * scale);
  }
  return curve;
}
