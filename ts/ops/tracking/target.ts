// What is learnt about a target once: where it has corners to align, and how ORB sees it from several sides.
import type { Heap } from '../../backends/wasm/heap';
import { compose, cornersOf, invert, project, scaling, type Matrix, type Point } from '../../base/matrix';
import type { GrayImage } from '../../base/pixels';
import { frameOfGray, type Frame } from '../../input/frame';
import { findCorners } from '../fast/wasm';
import { PATCH_SIDE } from '../flow/wasm';
import { warpColour } from '../geometry/wasm';
import { findFeatures } from '../orb/orb';
import { DESCRIPTOR_BYTES } from '../orb/wasm';
import { layersOf, type Layer } from './layers';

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
// ORB ignores a border of 31 pixels.
const VIEW_MARGIN = 28;
const ANCHOR_CELLS = 1000;
const ANCHOR_THRESHOLD = 6;
export const FEATURE_THRESHOLD = 12;

export interface TargetLayer extends Layer {
  /** Its best corners, strongest first. */
  anchors: Point[];
}

/** The features that are seen from one direction, at their places in the target's source. */
export interface Aspect {
  points: Point[];
  descriptors: Uint8Array;
}

export interface Target {
  layers: TargetLayer[];
  /** In its source, clockwise from the top left. */
  corners: Point[];
  /** From the front, and then tilted about four axes. */
  aspects: Aspect[];
}

export function learnTarget(heap: Heap, frame: Frame): Target {
  const layers = layersOf(heap, frame).map((layer) => ({
    ...layer,
    anchors: anchorsOf(heap, layer.image),
  }));
  const { region } = frame.view;
  const tilts = [0, 1, 2, 3].map((eighths) => {
    const [cos, sin] = [Math.cos((eighths * Math.PI) / 4), Math.sin((eighths * Math.PI) / 4)];
    return [FORESHORTENING * cos, FORESHORTENING * sin, 0, -sin, cos, 0, 0, 0, 1];
  });
  return {
    layers,
    corners: cornersOf(region).map(([x, y]) => [region.x + x, region.y + y]),
    aspects: [scaling(1), ...tilts].map((tilt) => aspectOf(heap, layers[0], tilt)),
  };
}

/** The strongest FAST corner in each cell of a grid. Suppression would drop the tied corners of drawings. */
function anchorsOf(heap: Heap, image: GrayImage): Point[] {
  const { width, height } = image;
  const corners = findCorners(heap, heap.copyInImage(image), {
    threshold: ANCHOR_THRESHOLD,
    suppress: false,
  });
  const side = Math.max(5, Math.sqrt((width * height) / ANCHOR_CELLS));
  const strongest = new Map<number, number>();
  for (let at = 0; at < corners.length; at += 4) {
    const [x, y] = [corners[at], corners[at + 1]];
    if (Math.min(x, y, width - x, height - y) <= PATCH_SIDE / 2 + 1) continue;
    const cell = Math.floor(y / side) * width + Math.floor(x / side);
    if (corners[at + 2] >= corners[(strongest.get(cell) ?? at) + 2]) strongest.set(cell, at);
  }
  return [...strongest.values()]
    .sort((a, b) => corners[b + 2] - corners[a + 2])
    .map((at) => [corners[at], corners[at + 1]]);
}

function aspectOf(heap: Heap, { image, toSource }: Layer, tilt: Matrix): Aspect {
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

/** The image, scaled to an area of `size` squared and tilted, on a grey ground. */
export function drawView(
  heap: Heap,
  image: GrayImage,
  size = VIEW_SIZES[0][0],
  tilt = scaling(1),
): { view: GrayImage; toImage: Matrix; scale: number } {
  // The second limit keeps the view of a long, thin target small.
  const scale = size / Math.max(Math.sqrt(image.width * image.height), image.width / 3, image.height / 3);
  const map = compose(tilt, scaling(scale));
  const corners = cornersOf(image).map((corner) => project(map, ...corner));
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const values = corners.map((corner) => corner[axis]);
    const start = Math.min(...values) - VIEW_MARGIN;
    return [start, Math.ceil(Math.max(...values) + VIEW_MARGIN - start)];
  });
  const toView = compose(scaling(1, 1, -left, -top), map);
  const rgba = warpColour(heap, frameOfGray(image), toView, { width, height }).data;
  const data = new Uint8Array(width * height);
  for (let i = 0; i < data.length; i++) data[i] = rgba[4 * i + 3] ? rgba[4 * i] : 128;
  return { view: { data, width, height }, toImage: invert(toView), scale };
}
