// Every kind of source, to a frame.
import { readingArgument, VisionError } from '../base/errors';
import { crop, type Pixels } from '../base/pixels';
import { sameSize, type Size } from '../base/rectangles';
import { classOf, describe, isObject } from '../base/rules';
import { ColourCopier } from './colour-copier';
import { drawableFrame, isDrawable } from './drawable';
import {
  frameOfPixels,
  reducedFrame,
  type Frame,
  type Input,
  type LateFrame,
  type SourceRequest,
} from './frame';
import { isLoading, loaded } from './loading';
import { LumaReader } from './luma';
import { Painter, type Drawable } from './painter';
import { rawPixels } from './raw';
import { isSlowToRead, StillReader } from './stills';
import { planView, reductionOf } from './view';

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
  private readonly colour = new ColourCopier(this.painter);
  private isDisposed = false;

  open(request: SourceRequest): Input {
    const { source, name, view } = request;
    if (source instanceof Cutout) {
      const { pixels, isLimitedRange } = source;
      if (request.leastSide && !sameSize(pixels, source.source)) return reducedFrame(pixels, source.source);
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
    for (const part of [this.painter, this.stills, this.luma, this.colour]) part.dispose();
  }

  private openDrawable(request: SourceRequest): Input {
    const drawn = drawableFrame(request.source as Drawable['image'], request, this.painter);
    if (drawn.kind === 'video') {
      if (!request.needsColour) return this.luma.open(request, drawn.view) ?? drawn;
      return request.keepsAlpha ? drawn : this.colour.open(request, drawn);
    }
    const className = classOf(request.source);
    // Only files are reduced: what is decoded already gives the answers of its raw pixels.
    if (className !== 'HTMLImageElement') request = { ...request, leastSide: undefined };
    if (className === 'ImageBitmap') return this.stills.openBitmap(request, drawn);
    const isReduced = reductionOf(drawn.view.source, request.leastSide) > 1;
    return isReduced || isSlowToRead(drawn) ? this.stills.openSnapshot(request, drawn) : drawn;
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
