// What the page and the worker say to each other, through Comlink.
import type { Stats, Vision, VisionOptions } from '../api/vision';
import type { VisionErrorCode } from '../core/errors';
import type { Rect, Size } from '../core/geometry';
import type { Pixels } from '../core/pixels';

export type Operation = Exclude<keyof Vision, 'stats' | 'dispose'>;

/** The part of a source that a call reads. */
export interface Cutout {
  pixels: Pixels;
  region: Rect;
  source: Size;
}

export type Portable = Cutout | Blob | ImageBitmap | VideoFrame;

export interface Request {
  method: Operation | 'update';
  /** The arguments that are sources. They come first in every operation. */
  sources: Portable[];
  /** The model of `detect`. Only its first call brings the `contents`. */
  model?: { id: number; contents?: object };
  /** The arguments between those and the options. */
  data: unknown[];
  options: object;
  mask?: Portable;
  /** The tracker that `createTracker` is to make, or that `update` is to use. */
  trackerId?: number;
}

/** Comlink would drop an error's code, so failures travel as values. */
export type Reply<Result> = { result: Result } | { code: VisionErrorCode; message: string };

export interface Greeting {
  /** Whether the worker has a canvas, without which it takes only raw pixels. */
  canDraw: boolean;
  /** The Web Lock that it holds for as long as it lives, where there are such locks. */
  lock?: string;
}

export interface Thread {
  start(options: VisionOptions): Promise<Reply<Greeting>>;
  call(request: Request): Promise<Reply<unknown>>;
  stats(): Promise<Reply<Stats>>;
  /** Forgets a model or a tracker. */
  release(id: number): Promise<Reply<void>>;
}
