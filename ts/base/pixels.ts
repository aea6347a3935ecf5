import type { Owned } from './arrays';
import type { Rect, Size } from './rectangles';

/** A grey image, which is itself a source. */
export interface GrayImage extends Size {
  /** One byte a pixel, row by row. */
  data: Owned<Uint8Array>;
}

/** A colour image, which is itself a source and fit for `new ImageData`. */
export interface RgbaImage extends Size {
  /** Red, green, blue and alpha, row by row. */
  data: Owned<Uint8ClampedArray>;
}

export type Channels = 1 | 3 | 4;

/** A view of somebody's bytes. Alpha, if there is any, is not premultiplied. */
export interface Pixels extends Size {
  data: Uint8Array;
  channels: Channels;
  stride: number;
  /** Blue comes first. Only `Frame.grab` gives such pixels. */
  isBgr?: boolean;
}

export function bytesOf(array: ArrayBufferView): Uint8Array {
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
}

export function crop({ data, channels, stride, isBgr }: Pixels, { x, y, width, height }: Rect): Pixels {
  const start = y * stride + x * channels;
  const end = start + (height - 1) * stride + width * channels;
  return { data: data.subarray(start, end), width, height, channels, stride, isBgr };
}

/** Copies pixels, without any padding, to `target` from `offset`. */
export function copyRows(pixels: Pixels, target: Uint8Array, offset: number): void {
  const { data, height, stride } = pixels;
  const rowBytes = pixels.width * pixels.channels;
  if (stride === rowBytes) return target.set(data.subarray(0, rowBytes * height), offset);
  for (let y = 0; y < height; y++) {
    target.set(data.subarray(y * stride, y * stride + rowBytes), offset + y * rowBytes);
  }
}

export const OPAQUE = 0xff000000;

/** One pixel as it is displayed on white, as opaque little-endian RGBA. */
export function displayedPixel(
  { data, channels }: Pick<Pixels, 'data' | 'channels'>,
  offset: number,
): number {
  if (channels === 1) return (data[offset] * 0x010101) | OPAQUE;
  const alpha = channels === 4 ? data[offset + 3] : 255;
  if (alpha === 255) return data[offset] | (data[offset + 1] << 8) | (data[offset + 2] << 16) | OPAQUE;
  let pixel = OPAQUE;
  for (let c = 0; c < 3; c++)
    pixel |= (255 - Math.round(((255 - data[offset + c]) * alpha) / 255)) << (8 * c);
  return pixel;
}
