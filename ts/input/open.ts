// Every kind of source, to a frame.
import { VisionError } from '../base/errors';
import { crop, type Pixels } from '../base/pixels';
import type { Size } from '../base/rectangles';
import { classOf, describe, isObject } from '../base/rules';
import { pollUntil } from '../base/tasks';
import { drawableFrame, isBetweenFrames, isDrawable, owesFrame } from './drawable';
import { frameOfPixels, type Frame, type SourceRequest } from './frame';
import type { Painter } from './painter';
import { rawPixels } from './raw';
import type { StillCache } from './still-cache';
import { openBitmap, openBlob } from './stills';
import { planView } from './view';

const FIRST_FRAME_MILLISECONDS = 5000;

/** A source that has no pixels yet: a Blob, an image that is loading, or a video that is between frames. */
export interface LateFrame {
  bytes: number;
  /** Settles, without ever rejecting, when `open` would no longer wait for the network. */
  arrived?: Promise<void>;
  open(): Promise<Frame>;
}

export type Input = Frame | LateFrame;

/** The part of a source that a call reads, cut out on another thread. */
export class Cutout {
  constructor(
    readonly pixels: Pixels,
    readonly source: Size,
  ) {}
}

export function openSource(request: SourceRequest, painter: Painter, stills: StillCache): Input {
  const { source, name, view } = request;
  if (source instanceof Cutout)
    return frameOfPixels(source.pixels, planView(source.source, view, name), true);
  if (isBlob(source)) return openBlob(request, painter, stills);
  if (classOf(source) === 'ImageBitmap') return openBitmap(request, painter, stills);
  if (isLoading(source)) {
    return {
      bytes: 0,
      arrived: loaded(source),
      open: async () => drawableFrame(source, request, painter),
    };
  }
  if (isDrawable(source)) return drawableFrame(source, request, painter);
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

export function isLate(input: Input): input is LateFrame {
  return 'open' in input;
}

/** Settles when none of them waits for the network any more; nothing if none does now. */
export function arrivalOf(inputs: Input[]): Promise<unknown> | undefined {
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
