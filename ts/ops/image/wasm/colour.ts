// Colour is shrunk as three grey images.
import type { Heap, HeapImage } from '../../../backends/wasm/heap';
import { fitting } from '../../../base/into';
import type { RgbaImage } from '../../../base/pixels';
import type { Steps } from '../../../base/tasks';
import type { Frame } from '../../../input/frame';
import { inBands, inRowRanges, readStrips, shrunkInSteps } from './index';

/** More than the bands of rows that go in and out, and the kernels' scratch. */
const SPARE_BYTES = 2 ** 22;

const planeCount = ({ kind }: Frame): number => (kind === 'gray' ? 1 : 3);

/** Whether the heap can grow to what `readShrunk` needs. Once a frame has been read, it is too late to find out. */
export function hasRoomToShrink(heap: Heap, frame: Frame): boolean {
  const { region, size } = frame.view;
  // A plane's halvings together are no larger than half of it.
  const planeBytes = 1.5 * region.width * region.height + size.width * size.height;
  try {
    heap.scope(() => heap.allocate(planeCount(frame) * planeBytes + SPARE_BYTES));
    return true;
  } catch (error) {
    if (heap.exports.arena_was_exhausted()) return false;
    throw error;
  }
}

/** The frame's view, drawn over white. Unless the frame is stable, it has been read by the first `yield`. */
export function* readShrunk(heap: Heap, frame: Frame, into?: RgbaImage): Steps<RgbaImage> {
  return yield* joinedPlanes(heap, yield* loadPlanes(heap, frame), into);
}

/** The same, left in the heap as red, green and blue, or as one plane if the frame is grey. */
export function* loadPlanes(heap: Heap, frame: Frame): Steps<HeapImage[]> {
  const planes =
    frame.planes ?? Array.from({ length: planeCount(frame) }, () => heap.newImage(frame.view.region));
  if (!frame.planes) yield* readPlanesInto(heap, frame, planes);
  const shrunk: HeapImage[] = [];
  for (const plane of planes) shrunk.push(yield* shrunkInSteps(heap, plane, frame.view));
  return shrunk;
}

/** Fills whole images that have the size of the view's region: three, or one for a grey frame. */
export function readPlanesInto(heap: Heap, frame: Frame, planes: HeapImage[]): Steps<void> {
  return readStrips(frame, (pixels, top) =>
    inBands(heap, pixels, (band, y, count) => {
      const starts = planes.map(({ data, width }) => data + (top + y) * width);
      const [red, green, blue] = starts;
      if (pixels.channels > 1) heap.exports.split_planes(band, pixels.channels, red, green, blue, count);
      else for (const start of starts) heap.bytes.copyWithin(start, band, band + count);
    }),
  );
}

/** Copies out one or three whole images as RGBA. */
export function* joinedPlanes(heap: Heap, planes: HeapImage[], into?: RgbaImage): Steps<RgbaImage> {
  const [red, green = red, blue = red] = planes.map(({ data }) => data);
  const [{ width, height }] = planes;
  const data = fitting(into?.data, 4 * width * height) ?? new Uint8ClampedArray(4 * width * height);
  yield* inRowRanges(height, 4 * width, (first, end) =>
    heap.scope(() => {
      const [start, count] = [first * width, (end - first) * width];
      const rgba = heap.newImage({ width: 4 * width, height: end - first }).data;
      heap.exports.join_planes(red + start, green + start, blue + start, rgba, count);
      data.set(new Uint8ClampedArray(heap.bytes.buffer, rgba, 4 * count), 4 * start);
    }),
  );
  return { data, width, height };
}
