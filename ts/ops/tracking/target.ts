// What is learnt about a target once: its pyramid, and its ORB features as seen from several sides and distances.
import type { Heap } from '../../backends/wasm/heap';
import { cornersOf, project, scaling, type Matrix, type Point } from '../../base/matrix';
import type { Rect } from '../../base/rectangles';
import type { Steps } from '../../base/tasks';
import { DESCRIPTOR_BYTES } from '../orb/wasm';
import type { Mask } from './mask';
import { pyramidOf, rescaled, type PyramidLevel } from '../image/levels';
import type { Reference } from '../registration/patch-alignment';
import { pixelSizeOf } from '../registration/search/matches';
import { SEARCH } from '../registration/search/tuning';
import {
  drawView,
  featuresOf,
  KEYPOINT_LENGTH,
  tiltsOf,
  type FeatureSet,
} from '../registration/search/views';

export interface TargetFeatures {
  /** Those of all its views, mapped to its source. */
  features: FeatureSet;
  /** How many of them, from the first on, are those of the smallest views. */
  distantCount: number;
}

export interface Target extends Reference, TargetFeatures {
  /** Its part of its source. */
  region: Rect;
  /** Without one, all of the region belongs to it. */
  mask?: Mask;
}

/** The levels are copied out of the heap. A mask that keeps all or nothing is dropped. */
export function targetOf(
  heap: Heap,
  region: Rect,
  pyramid: PyramidLevel[],
  mask?: Mask,
): Omit<Target, keyof TargetFeatures> {
  return {
    region,
    mask: mask?.includes(0) && mask.includes(255) ? mask : undefined,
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

export function* learnFeatures(heap: Heap, corners: Point[], picture: PyramidLevel): Steps<TargetFeatures> {
  const [[left, top], , [right, bottom]] = corners;
  const [keypoints, descriptors, counts]: number[][] = [[], [], []];
  for (const [size, fromFront] of SEARCH.targetViews) {
    for (const tilt of [undefined, ...tiltsOf()]) {
      const draw = (): PyramidLevel => {
        const view = drawView(heap, picture, size, tilt);
        return counts.length === 0 ? softened(heap, view) : view;
      };
      const maxFeatures = Math.round(fromFront * (tilt ? SEARCH.foreshortening : 1));
      const found = yield* featuresOf(heap, draw, { maxFeatures, levels: SEARCH.octave });
      // A tilted view has a mean scale, and a turn that is left beside the tilt.
      const [m, scale] = [found.toSource, pixelSizeOf(found)];
      const turn = Math.atan2(m[3] - m[1], m[0] + m[4]);
      for (let i = 0; i < found.keypoints.length / KEYPOINT_LENGTH; i++) {
        const [u, v, angle, side] = found.keypoints.subarray(i * KEYPOINT_LENGTH);
        const [x, y] = project(m, u, v);
        // A feature on the outline depends on the background.
        if (Math.min(x - left, y - top, right - x, bottom - y) < SEARCH.tolerance * scale) continue;
        keypoints.push(x, y, angle + turn, side * scale);
        descriptors.push(...found.descriptors.subarray(i * DESCRIPTOR_BYTES, (i + 1) * DESCRIPTOR_BYTES));
      }
    }
    counts.push(keypoints.length / KEYPOINT_LENGTH);
  }
  return {
    features: {
      keypoints: new Float32Array(keypoints),
      descriptors: new Uint8Array(descriptors),
      toSource: scaling(1),
    },
    distantCount: counts[0],
  };
}
