// What is learnt about a target once: its pyramid, and its ORB features as seen from several sides.
import type { Heap } from '../../backends/wasm/heap';
import { cornersOf, project, scaling, type Matrix, type Point } from '../../base/matrix';
import type { GrayImage } from '../../base/pixels';
import type { Frame } from '../../input/frame';
import { findFeatures } from '../orb/orb';
import { DESCRIPTOR_BYTES } from '../orb/wasm';
import { layersOf, type Layer } from './layers';
import type { Reference } from './patch-alignment';
import { drawView } from './views';

// The views for ORB: the root of the target's area in pixels, and how many features are kept.
const VIEW_SIZES = [
  [400, 400],
  [193, 300],
  [93, 150],
];
// Four levels reach down to the next size.
const VIEW_LEVELS = 4;
// What a tilt of 48° leaves of a length.
const FORESHORTENING = 0.67;
export const FEATURE_THRESHOLD = 12;

/** The features that are seen from one direction, at their places in the target's source. */
export interface Aspect {
  points: Point[];
  descriptors: Uint8Array;
}

export interface Target extends Reference<GrayImage> {
  /** From the front, and then tilted about four axes. */
  aspects: Aspect[];
}

export function learnTarget(heap: Heap, frame: Frame): Target {
  const layers = layersOf(heap, frame).map(({ image, toSource }) => ({
    image: heap.copyOutImage(image),
    toSource,
  }));
  const { region } = frame.view;
  const tilts = [0, 1, 2, 3].map((eighths) => {
    const [cos, sin] = [Math.cos((eighths * Math.PI) / 4), Math.sin((eighths * Math.PI) / 4)];
    return [FORESHORTENING * cos, FORESHORTENING * sin, 0, -sin, cos, 0, 0, 0, 1];
  });
  return {
    layers,
    anchors: [],
    corners: cornersOf(region).map(([x, y]) => [region.x + x, region.y + y]),
    aspects: [scaling(1), ...tilts].map((tilt) => aspectOf(heap, layers[0], tilt)),
  };
}

/** The target with its pyramid in the heap, where that stays from call to call. */
export function residentReference(heap: Heap, target: Target): Reference {
  return heap.residents.keep(target, () => ({
    ...target,
    layers: target.layers.map(({ image, toSource }) => ({ image: heap.copyInImage(image), toSource })),
  }));
}

function aspectOf(heap: Heap, { image, toSource }: Layer<GrayImage>, tilt: Matrix): Aspect {
  const points: Point[] = [];
  const bytes: number[] = [];
  for (const [size, maxFeatures] of VIEW_SIZES) {
    const { view, toImage, scale } = drawView(heap, image, size, tilt);
    const { x, y, count, descriptors } = findFeatures(heap, heap.copyInImage(view), {
      maxFeatures,
      levels: VIEW_LEVELS,
      threshold: FEATURE_THRESHOLD,
      spread: true,
    });
    for (let i = 0; i < count; i++) {
      const [u, v] = project(toImage, x[i], y[i]);
      // What lies on the outline depends on the background.
      if (Math.min(u, v, image.width - 1 - u, image.height - 1 - v) * scale < 5) continue;
      points.push(project(toSource, u, v));
      bytes.push(...descriptors.subarray(i * DESCRIPTOR_BYTES, (i + 1) * DESCRIPTOR_BYTES));
    }
  }
  return { points, descriptors: new Uint8Array(bytes) };
}
