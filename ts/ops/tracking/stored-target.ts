// The bytes of a prepared target. Numbers are little-endian, as on every platform that has WebAssembly.
//
//   4 × uint32      "OCTG", the version, the length of the whole, and a checksum of all that follows
//   12 × float32    the region (x, y, width, height), the image's width and height, its map to the source (scale and
//                   offset in x, then in y), the number of features, and how many of them are of the smallest views
//   n × 32 bytes    descriptors
//   n × 3 uint16    x and y as shares of the region; the angle in the low byte, and log₂ of the size in the high
//   then            the image (see cpp/tracking/dpcm.cpp), and zeros up to a multiple of four bytes
//   512 bytes       from version 2 on: the mask, a bit for each cell, row by row, the lowest bit first
//
// Once the header has passed, any other bytes make a target that kernels can safely be given.
import type { Heap } from '../../backends/wasm/heap';
import { VisionError } from '../../base/errors';
import { scaling } from '../../base/matrix';
import { MAX_SIDE } from '../../base/rules';
import { DESCRIPTOR_BYTES } from '../orb/wasm';
import { compress, expand } from './wasm/dpcm';
import { KEYPOINT_LENGTH } from '../registration/search/views';
import { finestWithin, pyramidOf, rescaled } from '../image/levels';
import { MASK_SIDE, type Mask } from './mask';
import { MAX_TARGET_SIDE, targetOf, type Target } from './target';

const MAGIC = 0x4754434f;
const VERSION = 2;
const PREAMBLE_BYTES = 16;
const HEADER_BYTES = 64;
const FEATURE_BYTES = DESCRIPTOR_BYTES + 6;
const MASK_BYTES = MASK_SIDE ** 2 / 8;
export const MAX_BYTES = 150_000;
// The units of a keypoint: steps across the region, steps in a turn, and steps in an octave of size.
const PLACES = 2 ** 16;
const ANGLES = 256;
const SIZES = 16;

function lengthOf(count: number, pixels: number, version = VERSION): number {
  return (
    4 * Math.ceil((HEADER_BYTES + count * FEATURE_BYTES + pixels / 2) / 4) + (version > 1 ? MASK_BYTES : 0)
  );
}

/** Each step is one-to-one, so no change to a single word can leave it the same. */
function checksumOf({ buffer }: Uint8Array): number {
  const words = new Int32Array(buffer, PREAMBLE_BYTES);
  let sum = 0;
  for (let i = 0; i < words.length; i++) sum = Math.imul(sum ^ (sum >>> 15) ^ words[i], 0x9e3779b1);
  return sum >>> 0;
}

/** The parts of bytes that fill their buffer. */
function partsOf(
  bytes: Uint8Array,
  count: number,
): [descriptors: Uint8Array, keypoints: Uint16Array, image: Uint8Array] {
  const end = HEADER_BYTES + count * DESCRIPTOR_BYTES;
  return [
    bytes.subarray(HEADER_BYTES, end),
    new Uint16Array(bytes.buffer, end, 3 * count),
    bytes.subarray(HEADER_BYTES + count * FEATURE_BYTES),
  ];
}

/** The image gets all the room that the features leave. */
export function storeTarget(
  heap: Heap,
  { region, pyramid, mask, features: { keypoints, descriptors }, distantCount }: Target,
): Uint8Array<ArrayBuffer> {
  const count = keypoints.length / KEYPOINT_LENGTH;
  const room = 2 * (MAX_BYTES - lengthOf(count, 0));
  // Interpolation would alias if it shrank by more than half.
  const nearest = finestWithin(pyramid, 4 * room);
  const { width, height } = nearest.image;
  const factor = Math.min(1, Math.sqrt(room / (width * height)) - 1 / Math.min(width, height));
  const { image, toSource: m } = rescaled(
    heap,
    { ...nearest, image: heap.copyInImage(nearest.image) },
    { x: 0, y: 0, width, height },
    factor,
  );

  const bytes = new Uint8Array(lengthOf(count, image.width * image.height));
  new Float32Array(bytes.buffer, PREAMBLE_BYTES).set([
    region.x,
    region.y,
    region.width,
    region.height,
    image.width,
    image.height,
    m[0],
    m[2],
    m[4],
    m[5],
    count,
    distantCount,
  ]);
  const [storedDescriptors, packed, codes] = partsOf(bytes, count);
  storedDescriptors.set(descriptors);
  for (let i = 0; i < count; i++) {
    const [x, y, angle, size] = keypoints.subarray(i * KEYPOINT_LENGTH);
    packed[3 * i] = (PLACES * (x - region.x)) / region.width;
    packed[3 * i + 1] = (PLACES * (y - region.y)) / region.height;
    packed[3 * i + 2] =
      (Math.round((ANGLES * angle) / (2 * Math.PI)) & 255) | (Math.round(SIZES * Math.log2(size)) << 8);
  }
  codes.set(compress(heap, image));
  const bits = bytes.subarray(-MASK_BYTES);
  for (let i = 0; i < 8 * MASK_BYTES; i++) if (!mask || mask[i]) bits[i >> 3] |= 1 << (i & 7);
  new Uint32Array(bytes.buffer).set([MAGIC, VERSION, bytes.length, checksumOf(bytes)]);
  return bytes;
}

/** Throws unless the bytes, which fill their buffer, are whole and unaltered. */
export function checkStoredTarget(bytes: Uint8Array, name: string): void {
  const refuse = (
    fault: string,
    cure = 'Prepare the target again, and store its bytes as they are.',
  ): never => {
    throw new VisionError('invalid-model', `${name} ${fault}. ${cure}`);
  };
  const preamble = new Uint32Array(4);
  new Uint8Array(preamble.buffer).set(bytes.subarray(0, PREAMBLE_BYTES));
  const [magic, version, length, checksum] = preamble;
  if (bytes.length >= 4 && magic !== MAGIC)
    refuse(
      'is not a prepared target',
      "Pass the bytes of prepareTarget, or a picture: a file's bytes go in a Blob.",
    );
  if (bytes.length < HEADER_BYTES) refuse(`is cut off after ${bytes.length} bytes`);
  if (version < 1 || version > VERSION)
    refuse(
      `has version ${version}, and this release reads versions 1 to ${VERSION}`,
      'Upgrade Ocellus, or prepare the target again.',
    );
  if (bytes.length < length) refuse(`is cut off after ${bytes.length} of its ${length} bytes`);
  if (bytes.length > length || length % 4 !== 0 || checksum !== checksumOf(bytes) || !isSound(bytes))
    refuse('has been altered or damaged');
}

function versionOf({ buffer }: Uint8Array): number {
  return new Uint32Array(buffer, 0, 2)[1];
}

function maskOf(bytes: Uint8Array): Mask | undefined {
  const bits = bytes.subarray(-MASK_BYTES);
  if (versionOf(bytes) === 1 || bits.every((byte) => byte === 255)) return undefined;
  return new Uint8Array(8 * MASK_BYTES).map((_, i) => 255 * ((bits[i >> 3] >> (i & 7)) & 1));
}

function headerOf({ buffer }: Uint8Array): Float32Array {
  return new Float32Array(buffer, PREAMBLE_BYTES, 12);
}

/** A checksum is easily forged, so the header must make sense by itself. */
function isSound(bytes: Uint8Array): boolean {
  const header = headerOf(bytes);
  const isWithin = (value: number, min: number, max: number): boolean =>
    Number.isInteger(value) && value >= min && value <= max;
  const [width, height, , , , , count, distantCount] = header.subarray(4);
  return (
    [0, 1].every((axis) => {
      const [start, length, side, scale, offset] = [axis, 2 + axis, 4 + axis, 6 + 2 * axis, 7 + 2 * axis].map(
        (at) => header[at],
      );
      const coversRegion = Math.abs(offset - start) <= scale && Math.abs(side - length / scale) <= 2;
      return (
        isWithin(start, 0, MAX_SIDE) &&
        isWithin(length, 1, MAX_SIDE) &&
        isWithin(side, 3, Math.min(length, MAX_TARGET_SIDE)) &&
        coversRegion
      );
    }) &&
    isWithin(count, 1, MAX_BYTES) &&
    isWithin(distantCount, 0, count) &&
    bytes.length === lengthOf(count, width * height, versionOf(bytes))
  );
}

/** `bytes` have passed `checkStoredTarget`. */
export function restoreTarget(heap: Heap, bytes: Uint8Array): Target {
  const [
    x,
    y,
    regionWidth,
    regionHeight,
    width,
    height,
    scaleX,
    offsetX,
    scaleY,
    offsetY,
    count,
    distantCount,
  ] = headerOf(bytes);
  const [descriptors, packed, codes] = partsOf(bytes, count);
  const keypoints = new Float32Array(KEYPOINT_LENGTH * count);
  for (let i = 0, at = 0; i < packed.length; i += 3, at += KEYPOINT_LENGTH) {
    keypoints[at] = x + (packed[i] * regionWidth) / PLACES;
    keypoints[at + 1] = y + (packed[i + 1] * regionHeight) / PLACES;
    keypoints[at + 2] = ((packed[i + 2] & 255) * 2 * Math.PI) / ANGLES;
    keypoints[at + 3] = 2 ** ((packed[i + 2] >> 8) / SIZES);
  }
  const image = expand(heap, codes, { width, height });
  const pyramid = pyramidOf(heap, { image, toSource: scaling(scaleX, scaleY, offsetX, offsetY) });
  return {
    ...targetOf(heap, { x, y, width: regionWidth, height: regionHeight }, pyramid, maskOf(bytes)),
    features: { keypoints, descriptors: descriptors.slice(), toSource: scaling(1) },
    distantCount,
  };
}
