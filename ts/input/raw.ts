import { VisionError } from '../base/errors';
import { bytesOf, type Channels, type Pixels } from '../base/pixels';
import { integer, isByteArray, oneOf, optional, refuse, side, withCode } from '../base/rules';

const CHANNELS: readonly Channels[] = [1, 3, 4];

/** Checks `{ data, width, height, channels?, stride? }` and returns a view of its bytes. */
export function rawPixels(source: Record<string, unknown>, name: string): Pixels {
  return withCode('invalid-source', () => {
    const width = side(source.width, `${name}.width`);
    const height = side(source.height, `${name}.height`);
    if (!isByteArray(source.data)) {
      refuse(`${name}.data`, 'a Uint8Array or a Uint8ClampedArray', source.data);
    }
    const { length } = source.data;
    const wrongLength = (needed: string): never => {
      throw new VisionError(
        'invalid-source',
        `${name}.data has a length of ${length} bytes, but ${width}×${height} pixels need ${needed}.`,
      );
    };

    let channels = optional(oneOf(CHANNELS))(source.channels, `${name}.channels`);
    if (channels === undefined) {
      if (source.stride !== undefined) refuse(`${name}.channels`, 'given with stride', undefined);
      channels =
        CHANNELS.find((count) => count * width * height === length) ??
        wrongLength(`${width * height} (grey), ${3 * width * height} (RGB) or ${4 * width * height} (RGBA)`);
    }

    const rowBytes = width * channels;
    const stride = optional(integer(rowBytes), rowBytes)(source.stride, `${name}.stride`);
    const needed = stride * (height - 1) + rowBytes;
    if (source.stride === undefined ? length !== needed : length < needed) {
      wrongLength(`${needed} with ${channels} channels and a stride of ${stride}`);
    }
    return { data: bytesOf(source.data), width, height, channels, stride };
  });
}
