// Colour is shrunk as three grey images.
import type { Heap } from '../../../backends/wasm/heap';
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
  const { region, size } = frame.view;
  const planes = Array.from({ length: planeCount(frame) }, () => heap.newImage(region));
  yield* readStrips(frame, (pixels, top) =>
    inBands(heap, pixels, (band, y, count) => {
      const [red, green, blue] = planes.map(({ data }) => data + (top + y) * region.width);
      if (pixels.channels > 1) heap.exports.split_planes(band, pixels.channels, red, green, blue, count);
      else
        for (const { data } of planes)
          heap.bytes.copyWithin(data + (top + y) * region.width, band, band + count);
    }),
  );
  const shrunk: number[] = [];
  for (const plane of planes) shrunk.push((yield* shrunkInSteps(heap, plane, frame.view)).data);

  const [red, green = red, blue = red] = shrunk;
  const { width, height } = size;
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
