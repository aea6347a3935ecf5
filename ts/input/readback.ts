// Gets a still's pixels from the browser into memory. It is always drawn, so that they are the same by either way out
// of the canvas. A VideoFrame's `copyTo` is the quicker way, since `getImageData` allocates for every strip.
import { outOfMemory } from '../base/errors';
import { copyRows, type Pixels } from '../base/pixels';
import type { Rect, Size } from '../base/rectangles';
import { nextTask, waitFor, type Steps } from '../base/tasks';
import { copiesAsRgba } from './canvas-faults';
import { SLICE_PIXELS, stripsOf, type Frame } from './frame';
import { copyAsRgba } from './video-frames';

const RESERVING_BYTES = 2 ** 22;

/**
 * Memory for `readBack`, made ready while a file is decoded on another thread. The system maps new pages one by one as
 * they are first written, which takes longer than the copy itself.
 */
export async function reserve(size: Size): Promise<Uint8Array | undefined> {
  if (size.width * size.height <= SLICE_PIXELS) return undefined;
  const data = newRgba(size);
  for (let start = 0; start < data.length; start += RESERVING_BYTES) {
    await nextTask();
    data.fill(0, start, start + RESERVING_BYTES);
  }
  return data;
}

/** The view's region of a frame that is drawn over white, and does not change. */
export function* readBack(drawn: Frame, reserved?: Uint8Array): Steps<Pixels> {
  const { width, height } = drawn.view.region;
  const strips = stripsOf(drawn.view.region, SLICE_PIXELS);
  if (strips.length === 1) return drawn.read(strips[0]);
  const stride = 4 * width;
  const data = reserved?.length === stride * height ? reserved : newRgba({ width, height });
  let isCopying = yield* waitFor(copiesAsRgba());
  for (const strip of strips) {
    isCopying &&= yield* waitFor(copyStrip(drawn, strip, data.subarray(strip.y * stride)));
    if (!isCopying) copyRows(drawn.read(strip), data, strip.y * stride);
    yield;
  }
  return { data, width, height, channels: 4, stride };
}

function newRgba({ width, height }: Size): Uint8Array {
  try {
    return new Uint8Array(4 * width * height);
  } catch (error) {
    throw outOfMemory(error);
  }
}

function copyStrip(drawn: Frame, strip: Rect, target: Uint8Array): Promise<boolean> {
  return new Promise((resolve) =>
    drawn.lend?.(strip, (canvas) => resolve(copyAsRgba(canvas as HTMLCanvasElement, target))),
  );
}
