import type { Rect, Size } from '../base/rectangles';

/** Pixels in memory, row by row from the top left. */
export interface RawImage extends Size {
  /** The bytes. They are never modified. */
  data: Uint8Array | Uint8ClampedArray;
  /** Bytes a pixel: 1 (grey), 3 (RGB) or 4 (RGBA). By default the length of `data` tells. */
  channels?: 1 | 3 | 4;
  /** Bytes from one row to the next. It needs `channels`. Default: `width × channels`. */
  stride?: number;
}

/**
 * Anything with pixels, up to 16,384 a side. **It is seen as it is displayed**: at its intrinsic size, with EXIF
 * and `VideoFrame` rotation applied, in sRGB, and with transparent pixels drawn over white, in raw RGBA too.
 * The browser does the decoding, so Node takes raw pixels only.
 *
 * An image that is loading and a paused video that is seeking are awaited. A video with no frame yet is an error. Any
 * other source may be reused as soon as the call returns, before the promise settles.
 */
export type Source =
  | HTMLImageElement
  | HTMLVideoElement
  | HTMLCanvasElement
  | OffscreenCanvas
  | ImageBitmap
  | ImageData
  | VideoFrame
  | Blob
  | RawImage
  | Filter;

/**
 * A description of an image, made by one of the [filters](#filters). It holds its sources and options but no pixels,
 * so it serves for every frame of a video, and there is nothing to clean up. Any call of any entry point takes it as
 * a source or a mask, and then runs on WebAssembly. One that is used twice in a call runs once, but each entry of a list runs by itself, when its turn comes. It is grey or colour,
 * and opaque, and coordinates are those of its own pixels.
 */
export interface Filter {
  /** The name of the function that made it. */
  readonly filterName: string;
}

/** Points in a source's pixels. A whole number is a pixel's centre. */
export interface PointList {
  /** Each point's distance from the left. */
  x: ArrayLike<number>;
  /** Each point's distance from the top. */
  y: ArrayLike<number>;
  /** Where this is 0 the point is skipped, as in the result of `flow`. Default: all count. */
  found?: ArrayLike<number>;
}

/** One point, in a source's pixels. */
export interface PointLike {
  /** Its distance from the left. */
  x: number;
  /** Its distance from the top. */
  y: number;
}

/** What every call and function takes as points: a point list, or an array of points. */
export type Points = PointList | readonly PointLike[];

/** A length in pixels for both axes, or `[width, height]`. */
export type Extent = number | readonly number[];

/** What every call takes. An option that a call does not know is an error. */
export interface CallOptions {
  /** Cancels the call with the code `'aborted'`: at once while it waits, and between slices of a long one. Default: none. */
  signal?: AbortSignal;
}

/** For loops that should allocate nothing. */
export interface IntoOptions<Result> {
  /**
   * An earlier result of the same call. Each of its arrays that has the right length is overwritten, and
   * becomes part of the new result. Default: new arrays.
   */
  into?: Result;
}

/** Which part of a source is read. */
export interface RegionOptions extends CallOptions {
  /** Read only this, in source pixels: rounded outward, clipped, and treated as a crop. Default: all. */
  region?: Rect;
}

/** Which part of a source is read, and how finely. Coordinates and sizes, in and out, stay the source's. */
export interface ReadOptions extends RegionOptions {
  /**
   * Shrinks the region until its longer side has this many pixels: by halving as `pyramid` does while that
   * side is at least twice as long, then by `resize`. It never enlarges. Default: no limit.
   */
  maxSide?: number;
}
