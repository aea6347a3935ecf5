// Every kind of source, to a frame.
import { VisionError } from '../core/errors';
import { frameOfPixels, type Frame } from '../core/frame';
import type { SourceRequest } from '../core/job';
import { crop } from '../core/pixels';
import { classOf, describe, isObject } from '../core/rules';
import { pollUntil } from '../core/tasks';
import { planView } from '../core/view';
import { drawableFrame, isDrawable, isBetweenFrames, owesFrame } from './drawable';
import type { Painter } from './painter';
import { rawPixels } from './raw';

const FIRST_FRAME_MILLISECONDS = 5000;

/** A source that has no pixels yet: a Blob, an image that is loading, or a video that is between frames. */
export interface LateFrame {
  bytes: number;
  /** Settles, without ever rejecting, when `open` would no longer wait for the network. */
  arrived?: Promise<void>;
  open(): Promise<Frame>;
}

export function openSource({ source, name, view = {} }: SourceRequest, painter: Painter): Frame | LateFrame {
  if (isBlob(source)) {
    return {
      bytes: source.size,
      async open() {
        const bitmap = await decode(source, name);
        try {
          return { ...drawableFrame(bitmap, name, view, painter), stable: true, close: () => bitmap.close() };
        } catch (error) {
          bitmap.close();
          throw error;
        }
      },
    };
  }
  if (isLoading(source)) {
    return {
      bytes: 0,
      arrived: loaded(source),
      open: async () => drawableFrame(source, name, view, painter),
    };
  }
  if (isDrawable(source)) return drawableFrame(source, name, view, painter);
  if (isObject(source) && 'data' in source) {
    const pixels = rawPixels(source, name);
    const plan = planView(pixels, view, name);
    return frameOfPixels(crop(pixels, plan.region), plan, false);
  }
  const isBytes = ArrayBuffer.isView(source) || classOf(source) === 'ArrayBuffer';
  const cure = isBytes ? " A file's bytes go in a Blob, or in Node through a decoder such as sharp." : '';
  throw new VisionError(
    'invalid-source',
    `${name} must be an image, video or canvas element, an OffscreenCanvas, ImageBitmap, ImageData, ` +
      `VideoFrame or Blob, or { data, width, height }; got ${describe(source)}.${cure}`,
  );
}

export function isLate(input: Frame | LateFrame): input is LateFrame {
  return 'open' in input;
}

/** Settles when none of them waits for the network any more; nothing if none does now. */
export function arrivalOf(inputs: (Frame | LateFrame)[]): Promise<unknown> | undefined {
  const arrivals = inputs.flatMap((input) => (isLate(input) && input.arrived) || []);
  return arrivals.length > 0 ? Promise.all(arrivals) : undefined;
}

export function isBlob(source: unknown): source is Blob {
  return ['Blob', 'File'].includes(classOf(source));
}

function isLoading(source: unknown): source is HTMLImageElement | HTMLVideoElement {
  const name = classOf(source);
  if (name === 'HTMLVideoElement') return isBetweenFrames(source as HTMLVideoElement);
  return name === 'HTMLImageElement' && !(source as HTMLImageElement).complete;
}

/** Waits for pixels or a failure. `decode()` would not do: it refuses large images, and stalls in a hidden tab. */
function loaded(element: HTMLImageElement | HTMLVideoElement): Promise<void> {
  if ('seeking' in element && !element.seeking) {
    // Asking for this callback starts the decoding, but a hidden tab never makes it.
    element.requestVideoFrameCallback?.(() => {});
    const deadline = performance.now() + FIRST_FRAME_MILLISECONDS;
    return pollUntil(() => !owesFrame(element) || performance.now() > deadline);
  }
  // A lazy image that is out of sight would never start.
  if ('loading' in element && element.loading === 'lazy') element.loading = 'eager';
  return new Promise((resolve) => {
    const listening = new AbortController();
    const finish = (): void => {
      listening.abort();
      resolve();
    };
    for (const event of ['load', 'seeked', 'emptied', 'error']) {
      element.addEventListener(event, finish, { signal: listening.signal });
    }
  });
}

async function decode(blob: Blob, name: string): Promise<ImageBitmap> {
  if (typeof createImageBitmap === 'undefined') {
    throw new VisionError('unsupported', `${name} is a Blob, which only a browser decodes: pass raw pixels.`);
  }
  try {
    return await createImageBitmap(blob);
  } catch (error) {
    throw new VisionError(
      'invalid-source',
      `${name} is a Blob that this browser cannot decode as an image.`,
      error,
    );
  }
}
