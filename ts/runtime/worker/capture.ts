// Takes what a source shows now, in a form that can be handed to the worker.
import type { Canvas } from '../../base/canvas';
import { copyRows } from '../../base/pixels';
import type { Size } from '../../base/rectangles';
import { classOf } from '../../base/rules';
import { finish, runInSlices, type Steps } from '../../base/tasks';
import { inspect, type Inspection } from '../../input/decode';
import { drawableFrame } from '../../input/drawable';
import {
  copyPixelsInSteps,
  STRIP_PIXELS,
  type Frame,
  type Input,
  type SourceRequest,
} from '../../input/frame';
import { Cutout, isBlob, isLate } from '../../input/open';
import { explainDrawingError, Painter, type Drawable } from '../../input/painter';
import { videoFrameOf } from '../../input/video';
import type { SentSource } from './protocol';
import type { SpareBuffer } from './spare-buffer';

export interface Capture {
  bytes: number;
  /** Called once, when the call starts. */
  take(checkWanted: () => void): Promise<Pick<SentSource, 'source' | 'size'>>;
  /** Frees the browser's copy, unless that has gone to the worker. */
  close?(): void;
}

const inspections = new WeakMap<Blob, Inspection>();

/** Whether the worker is better placed to read this bitmap, which is then not to be converted here. */
export function isBitmapToSend({ source }: SourceRequest): boolean {
  return classOf(source) === 'ImageBitmap' && fitsStrip(source as ImageBitmap);
}

function fitsStrip({ width, height }: Size): boolean {
  return width * height <= STRIP_PIXELS;
}

/** `input` is the opened `request`. `canDraw` says whether the worker can read what the browser holds. */
export function capture(request: SourceRequest, input: Input, canDraw: boolean, spare: SpareBuffer): Capture {
  const { source, name } = request;
  if (isLate(input)) {
    return {
      bytes: input.bytes,
      async take(checkWanted) {
        if (canDraw && isBlob(source)) {
          const inspection = inspections.get(source) ?? (await inspect(source, name));
          inspections.set(source, inspection);
          if (!inspection.element) return { source, size: inspection.size };
        }
        return { source: await runInSlices(cutOut(await input.open(checkWanted)), checkWanted) };
      },
    };
  }

  const size = input.view.source;
  const bytes = 4 * size.width * size.height;
  const frame = canDraw && input.kind === 'video' && turnedFrameOf(source as HTMLVideoElement | VideoFrame);
  if (frame) return { bytes, take: async () => ({ source: frame }), close: () => frame.close() };
  // An image element's bitmap can differ from what is drawn, as with SVG and srcset, so that is read here.
  if (
    canDraw &&
    fitsStrip(size) &&
    (input.kind === 'canvas' || input.kind === 'video' || isBitmapToSend(request))
  ) {
    const bitmap = (
      input.kind === 'canvas' ? createImageBitmap(source as Canvas) : paintedBitmap(request)
    ).then(
      (made) => transferable(made, name),
      (error) => Promise.reject(explainDrawingError(error, name)),
    );
    // A failure is reported when the call starts, if it ever does.
    const settled = bitmap.catch(() => undefined);
    return {
      bytes,
      take: async () => ({ source: await bitmap }),
      close: () => void settled.then((made) => made?.close()),
    };
  }
  const cutout = input.lend ? finish(cutOut(input)) : copyOfRaw(input, spare);
  return { bytes: cutout.pixels.data.length, take: async () => ({ source: cutout }) };
}

function copyOfRaw({ read, view, isLimitedRange }: Frame, spare: SpareBuffer): Cutout {
  const pixels = read({ ...view.region, x: 0, y: 0 });
  const stride = pixels.width * pixels.channels;
  const data = spare.take(stride * pixels.height);
  copyRows(pixels, data, 0);
  return new Cutout({ ...pixels, data, stride }, view.source, isLimitedRange);
}

function* cutOut(frame: Frame): Steps<Cutout> {
  try {
    return new Cutout(yield* copyPixelsInSteps(frame), frame.view.source, frame.isLimitedRange);
  } finally {
    frame.close?.();
  }
}

/** Nothing where a VideoFrame would lose the video's rotation. */
function turnedFrameOf(video: HTMLVideoElement | VideoFrame): VideoFrame | undefined {
  const keepsRotation = 'clone' in video || 'rotation' in (globalThis.VideoFrame?.prototype ?? {});
  return keepsRotation ? videoFrameOf(video) : undefined;
}

/** Drawn as `createVision` draws it. A bitmap that is sent as it is may lose its gamma on the way. */
function paintedBitmap(request: SourceRequest): Promise<ImageBitmap> {
  // A canvas of its own, since it is not known until later whether this source taints it.
  const painter = new Painter();
  const frame = drawableFrame(request.source as Drawable['image'], { ...request, view: {} }, painter);
  return new Promise<ImageBitmap>((resolve) =>
    frame.lend?.(frame.view.region, (canvas) => resolve(createImageBitmap(canvas))),
  ).finally(() => painter.dispose());
}

/** A tainted bitmap refuses to be transferred. Reading it then gives the error that names the cause. */
function transferable(bitmap: ImageBitmap, name: string): ImageBitmap {
  try {
    return structuredClone(bitmap, { transfer: [bitmap] });
  } catch (error) {
    drawableFrame(bitmap, { name, view: {}, needsColour: true }, new Painter()).read({
      x: 0,
      y: 0,
      width: 1,
      height: 1,
    });
    throw error;
  } finally {
    bitmap.close();
  }
}
