import type { Rect, Size } from '../base/rectangles';

/** Pixels in memory, row by row from the top left. */
export interface RawImage extends Size {
  /** It is never modified. */
  data: Uint8Array | Uint8ClampedArray;
  /** Grey, RGB or RGBA. By default the length of `data` tells. */
  channels?: 1 | 3 | 4;
  /** Bytes from one row to the next. It needs `channels`. Default: `width × channels`. */
  stride?: number;
}

/**
 * Anything with pixels, up to 16,384 a side. **It is seen as it is displayed**: at its intrinsic size, with EXIF and
 * `VideoFrame` rotation applied, in sRGB, and with transparent pixels over white. Node decodes nothing, so it needs
 * raw pixels.
 *
 * A loading image and a paused video that is seeking are awaited, but a video with no frame yet is an error. Any
 * other source may be reused as soon as the call returns its promise.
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
 * A description of an image, made by one of the [filters](#filters). It holds no pixels, so one serves for every
 * frame of a video. Any call takes it as a source or a mask, and `vision.gray` or `vision.read` gives its pixels. It
 * is opaque, has its own coordinates, and is grey unless it is said to keep colour. Used twice in a call it runs
 * once, unless it is in separate entries of a list.
 */
export interface Filter {
  /** The name of the function that made it. */
  readonly filterName: string;
}

/** Points, as parallel arrays. */
export interface PointList {
  /** The position, in source pixels. A whole number is a pixel's centre. */
  x: ArrayLike<number>;
  /** The position, in source pixels. A whole number is a pixel's centre. */
  y: ArrayLike<number>;
  /** Where this is 0 the point is skipped, as in the result of `flow`. Default: all count. */
  found?: ArrayLike<number>;
}

/** One point. */
export interface PointLike {
  /** The position, in source pixels. */
  x: number;
  /** The position, in source pixels. */
  y: number;
}

/** What every call and function takes as points. */
export type Points = PointList | readonly PointLike[];

/** A length in pixels for both axes, or `[width, height]`. */
export type Extent = number | readonly number[];

/** What every call takes. An unknown option is an error. */
export interface CallOptions {
  /** Cancels the call, which rejects as `'aborted'`. Default: none. */
  signal?: AbortSignal;
}

/** For loops that should allocate nothing. */
export interface IntoOptions<Result> {
  /** An earlier result of the same call. Its arrays are reused if they have the right length. Default: none. */
  into?: Result;
}

/** Which part of a source is read. */
export interface RegionOptions extends CallOptions {
  /** Crops the source to this, rounded outward and clipped. Default: none. */
  region?: Rect;
}

/** How finely a source is read. Coordinates and sizes, in and out, stay the source's. */
export interface ReadOptions extends RegionOptions {
  /**
   * Shrinks the region's longer side to at most this: by halving as `pyramid` does, and then by `resize`. Default: no
   * limit.
   */
  maxSide?: number;
}
