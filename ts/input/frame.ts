// A source as back ends see it, whatever it was.
import type { HeapImage } from '../backends/wasm/heap';
import { copyRows, crop, type GrayImage, type Pixels } from '../base/pixels';
import { tiles, type Rect, type Size } from '../base/rectangles';
import { finish, type Steps } from '../base/tasks';
import { planView, type View, type ViewOptions } from './view';

/** Where the pixels are, which decides what it costs to get them. */
export type FrameKind = 'gray' | 'colour' | 'canvas' | 'image' | 'video';

/** A source as the caller gave it, and what is wanted of it. */
export interface SourceRequest {
  source: unknown;
  /** The argument's name, for errors. */
  name: string;
  view: ViewOptions;
  needsColour: boolean;
  /** Without this, what the browser draws is drawn over white. */
  keepsAlpha?: boolean;
  /** For a job that reads a whole source and needs no more detail than this along it: a file may come reduced. */
  leastSide?: number;
  /** Stands for a Blob or an ImageBitmap that came from another thread, where each copy is a new object. */
  identity?: number;
  /** The displayed size of a Blob, where the page has found it out for a worker. */
  size?: Size;
}

export interface Frame {
  kind: FrameKind;
  view: View;
  /** False while the pixels are the caller's, who may change them once the call returns. */
  stable: boolean;
  /** `part` is relative to the view's region. */
  read(part: Rect): Pixels;
  /** Where the browser holds the pixels: lends a canvas of exactly this part, so they can stay on the GPU. */
  lend?(part: Rect, use: (canvas: TexImageSource) => void): void;
  /** For streams: the same frame in memory, by the quickest way. Unless colour was asked for, it may be BGR. */
  grab?(): Promise<Frame>;
  /** No pixel is transparent, so nobody need look. */
  isOpaque?: boolean;
  /** Nobody else holds what `read` gives, which is tightly packed, so the reader may keep it. */
  isOwn?: boolean;
  /** For a request with `leastSide`: the view's region is the whole source, in fewer pixels. */
  isReduced?: boolean;
  /** For a video's luma: black is 16 and white is 235, which a back end stretches to 0 and 255. */
  isLimitedRange?: boolean;
  /** For a filter's result: the view's region in the heap, as one grey image or three. Its reader may change them. */
  planes?: HeapImage[];
  close?(): void;
}

/** A source that has no pixels yet, such as a Blob, an image that is loading, or a video's luma plane. */
export interface LateFrame {
  bytes: number;
  /** Settles, without ever rejecting, when `open` would no longer wait for the network. */
  arrived?: Promise<void>;
  /** `checkWanted` is called between slices of the work, and stops it by throwing. */
  open(checkWanted: () => void): Promise<Frame>;
}

export type Input = Frame | LateFrame;

// Half of the largest canvas that iOS allows, and enough for 4K video in one piece.
export const STRIP_PIXELS = 2 ** 23;

// As many as a canvas gives in one slice of a long call.
export const SLICE_PIXELS = 2 ** 21;

/** Cuts an area into whole rows of at most this many pixels, from top to bottom. */
export function stripsOf(area: Size, pixels: number): Rect[] {
  return tiles(area, area.width, Math.floor(pixels / area.width));
}

/** `pixels` are those of the view's region alone. */
export function frameOfPixels(pixels: Pixels, view: View, stable: boolean): Frame {
  return {
    kind: pixels.channels === 1 ? 'gray' : 'colour',
    view,
    stable,
    read: (part) => crop(pixels, part),
  };
}

/** The same, of pixels that the browser drew over white. */
export function frameOfDrawing(pixels: Pixels, view: View): Frame {
  return { ...frameOfPixels(pixels, view, true), isOpaque: true };
}

/** `pixels` show all of a source of this size. */
export function reducedFrame(pixels: Pixels, source: Size): Frame {
  return {
    ...frameOfPixels(pixels, { ...planView(pixels, {}, 'the image'), source }, true),
    isReduced: true,
  };
}

/** A frame of an image that Ocellus made itself. */
export function frameOfGray({ data, width, height }: GrayImage): Frame {
  const view = planView({ width, height }, {}, 'the image');
  return frameOfPixels({ data, width, height, channels: 1, stride: width }, view, true);
}

/** A tightly packed copy of the view's region. */
export function copyPixels(frame: Frame): Pixels {
  return finish(copyPixelsInSteps(frame));
}

export function* copyPixelsInSteps(frame: Frame): Steps<Pixels> {
  const { region } = frame.view;
  const { width, height } = region;
  // What comes out of a canvas is a new array.
  if (frame.isOwn || (frame.lend && width * height <= (frame.stable ? SLICE_PIXELS : STRIP_PIXELS)))
    return frame.read({ x: 0, y: 0, width, height });
  const channels = frame.lend ? 4 : frame.read({ x: 0, y: 0, width: 1, height: 1 }).channels;
  const stride = width * channels;
  const data = new Uint8Array(stride * height);
  for (const strip of stripsOf(region, frame.stable ? SLICE_PIXELS : STRIP_PIXELS)) {
    copyRows(frame.read(strip), data, strip.y * stride);
    if (frame.stable) yield;
  }
  return { data, width, height, channels, stride };
}

/** The same frame, safe to read after the call has returned. */
export function stabilize(frame: Frame): Frame {
  return frame.stable ? frame : frameOfPixels(copyPixels(frame), frame.view, true);
}
