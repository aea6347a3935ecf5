// The format of cpp/tracking/stored_target.cpp.
import {
  TRACKING_MAGIC,
  TRACKING_MAX_BYTES,
  TRACKING_VERSION,
  TrackingHeader,
  TrackingPreamble,
} from '../../../../cpp/built/interface';
import type { Heap } from '../../../backends/wasm/heap';
import { VisionError } from '../../../base/errors';
import { scaling } from '../../../base/matrix';
import { finestWithin, pyramidOf, rescaled } from '../../image/levels';
import { DESCRIPTOR_BYTES } from '../../orb/wasm';
import { KEYPOINT_LENGTH } from '../../registration/search/views';
import { MASK_SIDE } from '../mask';
import { targetOf, type Target } from '../target';

/** The image gets all the room that the features leave, at two pixels a byte. */
export function storeTarget(
  heap: Heap,
  { region, pyramid, mask, features, distantCount }: Target,
): Uint8Array<ArrayBuffer> {
  const count = features.keypoints.length / KEYPOINT_LENGTH;
  const room = 2 * (TRACKING_MAX_BYTES - heap.exports.tracking_stored_length(count, 0));
  // Interpolation would alias if it shrank by more than half.
  const nearest = finestWithin(pyramid, 4 * room);
  const { width, height } = nearest.image;
  const factor = Math.min(1, Math.sqrt(room / (width * height)) - 1 / Math.min(width, height));
  const level = { ...nearest, image: heap.copyInImage(nearest.image) };
  const { image, toSource: m } = rescaled(heap, level, { x: 0, y: 0, width, height }, factor);

  const header = heap.copyInStruct(TrackingHeader, {
    start: [region.x, region.y],
    extent: [region.width, region.height],
    size: [image.width, image.height],
    toSource: [m[0], m[2], m[4], m[5]],
    count,
    distantCount,
  });
  const length = heap.exports.tracking_stored_length(count, image.width * image.height);
  const [descriptors, keypoints] = [heap.copyIn(features.descriptors), heap.copyIn(features.keypoints)];
  const bytes = heap.copyIn(new Uint8Array(length));
  heap.exports.tracking_pack(
    header,
    descriptors,
    keypoints,
    image.handle,
    mask ? heap.copyIn(mask) : 0,
    bytes,
  );
  return heap.copyOut(Uint8Array, bytes, length);
}

/** Throws unless the bytes, which start their buffer, are whole and unaltered. */
export function restoreTarget(heap: Heap, given: Uint8Array, name: string): Target {
  const fail = (
    fault: string,
    cure = 'Prepare the target again, and store its bytes as they are.',
  ): never => {
    throw new VisionError('invalid-model', `${name} ${fault}. ${cure}`);
  };
  const [magic, version, length] = new Uint32Array(given.buffer, 0, given.length >> 2);
  if (given.length >= 4 && magic !== TRACKING_MAGIC)
    fail(
      'is not a prepared target',
      "Pass the bytes of prepareTarget, or a picture: a file's bytes go in a Blob.",
    );
  if (given.length < TrackingPreamble.bytes + TrackingHeader.bytes)
    fail(`is cut off after ${given.length} bytes`);
  if (version < 1 || version > TRACKING_VERSION)
    fail(
      `has version ${version}, and this release reads versions 1 to ${TRACKING_VERSION}`,
      'Upgrade Ocellus, or prepare the target again.',
    );
  if (given.length < length) fail(`is cut off after ${given.length} of its ${length} bytes`);
  const bytes = heap.copyIn(given);
  if (!heap.exports.tracking_is_sound(bytes, given.length)) fail('has been altered or damaged');

  const header = heap.copyOut(Float32Array, bytes + TrackingPreamble.bytes, TrackingHeader.bytes / 4);
  const [x, y, width, height, columns, rows, scaleX, offsetX, scaleY, offsetY, count, distantCount] = header;
  const [keypoints, mask] = [heap.allocate(4 * KEYPOINT_LENGTH * count), heap.allocate(MASK_SIDE ** 2)];
  const image = heap.newImage({ width: columns, height: rows });
  const start = heap.exports.tracking_unpack(bytes, keypoints, image.handle, mask);
  const pyramid = pyramidOf(heap, { image, toSource: scaling(scaleX, scaleY, offsetX, offsetY) });
  return {
    ...targetOf(heap, { x, y, width, height }, pyramid, heap.copyOut(Uint8Array, mask, MASK_SIDE ** 2)),
    features: {
      keypoints: heap.copyOut(Float32Array, keypoints, KEYPOINT_LENGTH * count),
      descriptors: given.slice(start, start + DESCRIPTOR_BYTES * count),
      toSource: scaling(1),
    },
    distantCount,
  };
}
