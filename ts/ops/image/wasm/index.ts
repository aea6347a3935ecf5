// The steps that every pipeline starts with, from image to image inside the heap. Each works in strips of rows,
// between which the page can have a turn; the plain forms run them without a pause.
import { Border } from '../../../../cpp/built/interface';
import type { Heap, HeapImage, Pointer } from '../../../backends/wasm/heap';
import { fitting } from '../../../base/into';
import { copyRows, crop, type GrayImage, type Pixels } from '../../../base/pixels';
import { sameSize, type Size } from '../../../base/rectangles';
import { finish, type Steps } from '../../../base/tasks';
import { SLICE_PIXELS, STRIP_PIXELS, stripsOf, type Frame } from '../../../input/frame';
import { pyramidSteps, type HalveStep } from '../pyramid-steps';
import { resizeTaps } from '../resize-taps';

// Colour passes through a band that stays in the cache, so the heap never holds more than the grey.
const BAND_BYTES = 2 ** 16;

export const loadGray = (heap: Heap, frame: Frame): HeapImage => finish(loadGrayInSteps(heap, frame));

export const resized = (heap: Heap, source: HeapImage, size: Size): HeapImage =>
  finish(resizedInSteps(heap, source, size));

export const buildPyramid = (heap: Heap, base: HeapImage, steps: HalveStep[]): HeapImage[] =>
  finish(buildPyramidInSteps(heap, base, steps));

/** Calls `work` for ranges of `height` rows, each of which costs as much as `rowPixels` pixels of a filter. */
export function* inRowRanges(
  height: number,
  rowPixels: number,
  work: (firstRow: number, endRow: number) => void,
): Steps<void> {
  const rows = Math.ceil(SLICE_PIXELS / rowPixels);
  for (let first = 0; first < height; first += rows) {
    work(first, Math.min(first + rows, height));
    // Small images are the common case, and their calls are short enough for a yield to show.
    if (height * rowPixels > SLICE_PIXELS / 4) yield;
  }
}

/** The frame's view: in grey, cropped and reduced. Unless it is stable, it has been read by the first `yield`. */
export function* loadGrayInSteps(heap: Heap, frame: Frame): Steps<HeapImage> {
  const { view, planes } = frame;
  const gray = planes?.length === 1 ? planes[0] : heap.newImage(view.region);
  if (gray !== planes?.[0]) yield* readGrayInto(heap, frame, gray);
  return yield* shrunkInSteps(heap, gray, view);
}

/** Fills a whole image that has the size of the view's region. */
export function* readGrayInto(heap: Heap, frame: Frame, gray: HeapImage): Steps<void> {
  yield* readStrips(frame, (pixels, top) => copyInGray(heap, pixels, gray.data + top * gray.width));
  if (frame.isLimitedRange) heap.exports.stretch_luma(gray.handle);
}

/** Visits the view's region from top to bottom. It pauses only if the frame is stable. */
export function* readStrips(frame: Frame, visit: (pixels: Pixels, top: number) => void): Steps<void> {
  for (const strip of stripsOf(frame.view.region, frame.stable ? SLICE_PIXELS : STRIP_PIXELS)) {
    if (frame.stable && strip.y > 0) yield;
    visit(frame.read(strip), strip.y);
  }
}

/** Copies `pixels` in a few rows at a time. `use` gets `count` packed pixels, from row `y` on. */
export function inBands(
  heap: Heap,
  pixels: Pixels,
  use: (band: Pointer, y: number, count: number) => void,
): void {
  const { width, height, channels } = pixels;
  heap.scope(() => {
    const band = heap.newImage({
      width: width * channels,
      height: Math.ceil(BAND_BYTES / (width * channels)),
    });
    for (let y = 0; y < height; y += band.height) {
      const rows = Math.min(band.height, height - y);
      copyRows(crop(pixels, { x: 0, y, width, height: rows }), heap.bytes, band.data);
      use(band.data, y, rows * width);
    }
  });
}

function copyInGray(heap: Heap, pixels: Pixels, target: number): void {
  const { width, channels, isBgr = false } = pixels;
  if (channels === 1) return copyRows(pixels, heap.bytes, target);
  inBands(heap, pixels, (band, y, count) =>
    heap.exports.gray_pixels(band, channels, isBgr, target + y * width, count),
  );
}

/** `source` at `size`, as `maxSide` makes it: `halvings` levels of a Gaussian pyramid, and then a bilinear resize. */
export function* shrunkInSteps(
  heap: Heap,
  source: HeapImage,
  { halvings, size }: { halvings: number; size: Size },
): Steps<HeapImage> {
  const halved =
    halvings > 0
      ? (yield* buildPyramidInSteps(heap, source, pyramidSteps(source, halvings + 1)))[halvings]
      : source;
  return sameSize(halved, size) ? halved : yield* resizedInSteps(heap, halved, size);
}

/** Returns `source` itself when it has that size already. */
export function* resizedInSteps(heap: Heap, source: HeapImage, size: Size): Steps<HeapImage> {
  if (sameSize(source, size)) return source;
  const target = heap.newImage(size);
  yield* resizeInto(heap, source, target);
  return target;
}

/** Bilinear, to the size of `target`. */
export function resizeInto(heap: Heap, source: HeapImage, target: HeapImage): Steps<void> {
  const tapsInHeap = (from: number, to: number): Pointer => {
    const taps = heap.allocate(4 * to);
    resizeTaps(from, to, new Int32Array(heap.bytes.buffer, taps, to));
    return taps;
  };
  const columnTaps = tapsInHeap(source.width, target.width);
  const rowTaps = tapsInHeap(source.height, target.height);
  return inRowRanges(target.height, Math.max(source.width, target.width), (first, end) =>
    heap.exports.resize_linear(source.handle, target.handle, columnTaps, rowTaps, first, end),
  );
}

/** Returns `base` and a level for each step. */
export function* buildPyramidInSteps(heap: Heap, base: HeapImage, steps: HalveStep[]): Steps<HeapImage[]> {
  const levels = [base];
  for (const step of steps) {
    const { left, top, rounding, border, borderValue } = step;
    const [source, target] = [levels[levels.length - 1], heap.newImage(step)];
    levels.push(target);
    yield* inRowRanges(step.height, source.width, (first, end) =>
      heap.exports.pyr_down(
        source.handle,
        target.handle,
        left,
        top,
        rounding,
        Border[border],
        borderValue,
        first,
        end,
      ),
    );
  }
  return levels;
}

/** Copies out a whole image. Filling a large new array is slow, since the system maps its pages one by one. */
export function* copyOutInSteps(heap: Heap, image: HeapImage, into?: GrayImage): Steps<GrayImage> {
  const { width, height } = image;
  if (width * height <= STRIP_PIXELS) return heap.copyOutImage(image, into);
  const data = fitting(into?.data, width * height) ?? new Uint8Array(width * height);
  yield* inRowRanges(height, width, (first, end) =>
    data.set(heap.bytes.subarray(image.data + first * width, image.data + end * width), first * width),
  );
  return { data, width, height };
}
