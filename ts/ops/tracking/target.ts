// What is learnt about a target once: its pyramid, and its ORB features as seen from several sides and distances.
import type { Heap } from '../../backends/wasm/heap';
import { compose, cornersOf, scaling, type Matrix } from '../../base/matrix';
import type { Rect } from '../../base/rectangles';
import type { Steps } from '../../base/tasks';
import { DESCRIPTOR_BYTES } from '../orb/wasm';
import { featuresOf, KEYPOINT_LENGTH, type FeatureSet } from './features';
import type { Mask } from './mask';
import { pyramidOf, rescaled, type PyramidLevel } from '../image/levels';
import type { Reference } from '../registration/patch-alignment';
import { drawView } from '../registration/views';

// The views for ORB, the smallest first: the root of the target's area in pixels, and how many features are kept from
// the front and from each side.
const VIEW_SIZES = [
  [93, 140, 90],
  [193, 260, 150],
  [400, 340, 160],
];
// Four levels reach down to the next size.
const VIEW_LEVELS = 4;
// What a tilt of 48° leaves of a length.
const FORESHORTENING = 0.67;
// The axes that the target is tilted about, in half turns.
const TILT_AXES = [0, 0.25, 0.5, 0.75];
// A feature within this many pixels of the outline, in its view, depends on the background.
const OUTLINE = 5;

// A target is kept no larger than this, which is finer than a camera shows the whole of it.
export const MAX_TARGET_SIDE = 1024;

export interface TargetFeatures extends FeatureSet {
  /** How many of them, from the first on, are those of the smallest views. */
  distantCount: number;
}

export interface Target extends Reference, TargetFeatures {
  /** Its part of its source. */
  region: Rect;
  /** Without one, all of the region belongs to it. */
  mask?: Mask;
}

/** The levels are copied out of the heap. */
export function targetOf(
  heap: Heap,
  region: Rect,
  pyramid: PyramidLevel[],
  mask?: Mask,
): Omit<Target, keyof TargetFeatures> {
  return {
    region,
    mask,
    pyramid: pyramid.map(({ image, toSource }) => ({ image: heap.copyOutImage(image), toSource })),
    corners: cornersOf(region).map(([x, y]) => [region.x + x, region.y + y]),
    anchors: [],
  };
}

/** From pixels to coordinates about the middle of a region, with y up and `unit` pixels as 1. */
export function planeOf({ x, y, width, height }: Rect, unit = width): Matrix {
  return scaling(1 / unit, -1 / unit, -(x + (width - 1) / 2) / unit, (y + (height - 1) / 2) / unit);
}

/** A distant target is blurred by the lens and then enlarged by the search, which moves the corners of fine print. */
function softened(heap: Heap, view: PyramidLevel): PyramidLevel {
  const [, half] = pyramidOf(heap, view);
  return rescaled(heap, half, { ...half.image, x: 0, y: 0 }, 2);
}

export function* learnFeatures(
  heap: Heap,
  region: Rect,
  { image, toSource }: PyramidLevel,
): Steps<TargetFeatures> {
  const tilts = TILT_AXES.map((halfTurns) => {
    const [cos, sin] = [Math.cos(halfTurns * Math.PI), Math.sin(halfTurns * Math.PI)];
    return [FORESHORTENING * cos, FORESHORTENING * sin, 0, -sin, cos, 0, 0, 0, 1];
  });
  const keypoints: number[] = [];
  const descriptors: number[] = [];
  let distantCount: number | undefined;
  for (const [size, fromFront, fromSide] of VIEW_SIZES) {
    for (const [i, tilt] of [scaling(1), ...tilts].entries()) {
      const mark = heap.mark();
      const { view, toImage, scale } = drawView(heap, image, size, tilt);
      yield;
      const sharp = { image: view, toSource: compose(toSource, toImage) };
      const level = size === VIEW_SIZES[0][0] ? softened(heap, sharp) : sharp;
      const found = featuresOf(heap, level, i ? fromSide : fromFront, VIEW_LEVELS);
      heap.rewind(mark);
      for (let n = 0; n < found.keypoints.length / KEYPOINT_LENGTH; n++) {
        const keypoint = found.keypoints.subarray(n * KEYPOINT_LENGTH, (n + 1) * KEYPOINT_LENGTH);
        const [x, y] = [keypoint[0] - region.x, keypoint[1] - region.y];
        if (Math.min(x, y, region.width - 1 - x, region.height - 1 - y) * scale < OUTLINE * toSource[0])
          continue;
        keypoints.push(...keypoint);
        descriptors.push(...found.descriptors.subarray(n * DESCRIPTOR_BYTES, (n + 1) * DESCRIPTOR_BYTES));
      }
      yield;
    }
    distantCount ??= keypoints.length / KEYPOINT_LENGTH;
  }
  return {
    keypoints: new Float32Array(keypoints),
    descriptors: new Uint8Array(descriptors),
    distantCount: distantCount as number,
  };
}
