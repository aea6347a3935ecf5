// Takes what a source shows now, in a form that can be handed to the worker.
import { classOf } from '../../base/rules';
import { drawableFrame } from '../../input/drawable';
import { copyPixels, STRIP_PIXELS, type Frame, type SourceRequest } from '../../input/frame';
import { Cutout, isBlob, isLate, type Input } from '../../input/open';
import { explainDrawingError, Painter, type Drawable } from '../../input/painter';
import type { Portable } from './protocol';

export interface Capture {
  bytes: number;
  /** Called once, when the call starts. */
  take(): Portable | Promise<Portable>;
  /** Frees the browser's copy, unless that has gone to the worker. */
  close?(): void;
}

/** `input` is the opened `request`. `canDraw` says whether the worker can read what the browser holds. */
export function capture(request: SourceRequest, input: Input, canDraw: boolean): Capture {
  const { source, name } = request;
  if (isLate(input)) {
    const take = canDraw && isBlob(source) ? () => source : async () => cutOut(await input.open());
    return { bytes: input.bytes, take };
  }

  const { width, height } = input.view.source;
  const bytes = 4 * width * height;
  const frame = canDraw && input.kind === 'video' && frameOf(source as HTMLVideoElement | VideoFrame, name);
  if (frame) return { bytes, take: () => frame, close: () => frame.close() };
  // An image element's bitmap can differ from what is drawn, as with SVG and srcset, so that is read here too.
  const hasBitmap = input.kind === 'canvas' || input.kind === 'video' || classOf(source) === 'ImageBitmap';
  // Anything larger than a strip is read here, strip by strip.
  if (canDraw && hasBitmap && width * height <= STRIP_PIXELS) {
    const image = source as Drawable['image'];
    const bitmap = (input.kind === 'video' ? paintedBitmap(image, name) : createImageBitmap(image)).then(
      (made) => transferable(made, name),
      (error) => Promise.reject(explainDrawingError(error, name)),
    );
    // A failure is reported when the call starts, if it ever does.
    const settled = bitmap.catch(() => undefined);
    return { bytes, take: () => bitmap, close: () => void settled.then((made) => made?.close()) };
  }
  const cutout = cutOut(input);
  return { bytes: cutout.pixels.data.length, take: () => cutout };
}

function cutOut(frame: Frame): Cutout {
  try {
    return new Cutout(copyPixels(frame), frame.view.source);
  } finally {
    frame.close?.();
  }
}

/** It shares the pixels, and so costs nothing. Nothing where a VideoFrame would lose the video's rotation. */
function frameOf(video: HTMLVideoElement | VideoFrame, name: string): VideoFrame | undefined {
  if ('clone' in video) return video.clone();
  if (typeof VideoFrame === 'undefined' || !('rotation' in VideoFrame.prototype)) return undefined;
  try {
    return new VideoFrame(video);
  } catch (error) {
    throw explainDrawingError(error, name);
  }
}

function wholeOf(name: string): Omit<SourceRequest, 'source'> {
  return { name, view: {}, needsColour: true };
}

/** A video is drawn as `createVision` draws it, so that rotation and colours come out the same. */
function paintedBitmap(video: Drawable['image'], name: string): Promise<ImageBitmap> {
  // A canvas of its own, since it is not known until later whether this video taints it.
  const painter = new Painter();
  const frame = drawableFrame(video, wholeOf(name), painter);
  return new Promise<ImageBitmap>((resolve) =>
    frame.lend?.(frame.view.region, (canvas) => resolve(createImageBitmap(canvas))),
  ).finally(() => painter.dispose());
}

/** A tainted bitmap refuses to be transferred. Reading it then gives the error that names the cause. */
function transferable(bitmap: ImageBitmap, name: string): ImageBitmap {
  try {
    return structuredClone(bitmap, { transfer: [bitmap] });
  } catch (error) {
    drawableFrame(bitmap, wholeOf(name), new Painter()).read({ x: 0, y: 0, width: 1, height: 1 });
    throw error;
  } finally {
    bitmap.close();
  }
}
