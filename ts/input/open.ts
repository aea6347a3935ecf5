// Every kind of source, to a frame.
import { readingArgument, VisionError } from '../base/errors';
import { crop, type Pixels } from '../base/pixels';
import type { Size } from '../base/rectangles';
import { classOf, describe, isObject } from '../base/rules';
import { drawableFrame, isDrawable } from './drawable';
import { frameOfPixels, type Frame, type Input, type LateFrame, type SourceRequest } from './frame';
import { isLoading, loaded } from './loading';
import { LumaReader } from './luma';
import { Painter, type Drawable } from './painter';
import { rawPixels } from './raw';
import { isSlowToRead, StillReader } from './stills';
import { planView } from './view';

/** The part of a source that a call reads, cut out on another thread. */
export class Cutout {
  constructor(
    readonly pixels: Pixels,
    readonly source: Size,
    readonly isLimitedRange?: boolean,
  ) {}
}

/** Holds what an instance needs to read its sources. */
export class Opener {
  private readonly painter = new Painter();
  private readonly stills = new StillReader(this.painter);
  private readonly luma = new LumaReader(this.painter);
  private isDisposed = false;

  open(request: SourceRequest): Input {
    const { source, name, view } = request;
    if (source instanceof Cutout) {
      const { pixels, isLimitedRange } = source;
      return { ...frameOfPixels(pixels, planView(source.source, view, name), true), isLimitedRange };
    }
    if (isBlob(source)) return this.stills.openBlob(request);
    if (isLoading(source)) {
      return {
        bytes: 0,
        arrived: loaded(source, () => !this.isDisposed),
        open: async (checkWanted) => frameOf(this.openDrawable(request), checkWanted),
      };
    }
    if (isDrawable(source)) return this.openDrawable(request);
    if (isObject(source) && 'data' in source) {
      const pixels = readingArgument('invalid-source', () => rawPixels(source, name));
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

  dispose(): void {
    this.isDisposed = true;
    for (const part of [this.painter, this.stills, this.luma]) part.dispose();
  }

  private openDrawable(request: SourceRequest): Input {
    const drawn = drawableFrame(request.source as Drawable['image'], request, this.painter);
    if (drawn.kind === 'video' && !request.needsColour) return this.luma.open(request, drawn.view) ?? drawn;
    if (classOf(request.source) === 'ImageBitmap') return this.stills.openBitmap(request, drawn);
    return isSlowToRead(drawn) ? this.stills.openSnapshot(request, drawn) : drawn;
  }
}

export function isLate(input: Input): input is LateFrame {
  return 'open' in input;
}

export function frameOf(input: Input, checkWanted: () => void): Frame | Promise<Frame> {
  return isLate(input) ? input.open(checkWanted) : input;
}

/** Settles when none of them waits for the network any more; nothing if none does now. */
export function arrivalOf(inputs: Input[]): Promise<unknown> | undefined {
  const arrivals = inputs.flatMap((input) => (isLate(input) && input.arrived) || []);
  return arrivals.length > 0 ? Promise.all(arrivals) : undefined;
}

export function isBlob(source: unknown): source is Blob {
  return ['Blob', 'File'].includes(classOf(source));
}
