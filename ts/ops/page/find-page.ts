// Finds lines in a thumbnail, forms quadrilaterals of them, picks the one most like a page, and refines it at full
// size. The plan is that of Tropin, Ershov, Nikolaev and Arlazarov, "Advanced Hough-based method for on-device
// document localization" (2021).
import imageKernels from 'kernels:image';
import morphologyKernels from 'kernels:image/morphology';
import shrinkKernels from 'kernels:image/shrink';
import pageKernels from 'kernels:page';
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import { compose, invert, normalize, scaling, type Point } from '../../base/matrix';
import { clamp } from '../../base/numbers';
import type { Pixels } from '../../base/pixels';
import type { Size } from '../../base/rectangles';
import { MAX_SIDE, optional, real } from '../../base/rules';
import { finish, type Steps } from '../../base/tasks';
import { copyPixelsInSteps } from '../../input/frame';
import { colourSource } from '../../runtime/arguments';
import { operation, signature } from '../../runtime/operation';
import { optionsOf, viewRules } from '../../runtime/options';
import { squareTo } from '../geometry/four-points';
import { likeliestPage } from './cues';
import { lineBetween } from './lines';
import { aspectOf } from './proportions';
import { findQuads } from './quads';
import { refineCorners } from './refine';
import { MIN_SIDE } from './sides';
import { thumbnailOf } from './thumbnail';
import type { Page, PageOperations } from './types';

const THUMBNAIL_SIDE = 400;
// A smaller `maxSide` would leave nothing to find.
const MIN_THUMBNAIL_SIDE = 128;

const checkOptions = optionsOf({ fov: optional(real(10, 150)), ...viewRules });

export const findPageSignature = signature({
  name: 'findPage',
  check(source, given) {
    const options = checkOptions(given);
    return { ...options, source: colourSource(source, 'source', options) };
  },
});

export const findPage = /* @__PURE__ */ operation<PageOperations, 'findPage'>()(findPageSignature, {
  kernels: [imageKernels, morphologyKernels, shrinkKernels, pageKernels],
  *wasm(heap, { source, maxSide = Infinity, fov }) {
    const { region } = source.view;
    const { width, height } = region;
    const side = clamp(maxSide, MIN_THUMBNAIL_SIDE, THUMBNAIL_SIDE);
    const factor = Math.ceil(Math.max(width, height) / side);
    const pixels = source.lend
      ? yield* copyPixelsInSteps(source)
      : source.read({ x: 0, y: 0, width, height });
    if (Math.min(width, height) < MIN_SIDE * factor) return null;

    // The caller's own pixels are read again at the end, and a copy would take longer than the whole search.
    const steps = findCorners(heap, pixels, factor);
    const corners = source.stable || source.lend ? yield* steps : finish(steps);
    if (!corners) return null;
    return pageOf(
      fromTopLeft(corners.map(([x, y]) => [x + region.x, y + region.y])),
      source.view.source,
      fov,
    );
  },
});

/** The corners of the likeliest page in `photo`, clockwise. The search runs on a copy reduced by `factor`. */
export function* findCorners(
  heap: Heap,
  photo: HeapImage | Pixels,
  factor: number,
): Steps<Point[] | undefined> {
  const thumbnail = yield* thumbnailOf(heap, photo, factor);
  yield;
  const quads = findQuads(thumbnail);
  yield;
  const quad = likeliestPage(thumbnail, quads);
  yield;
  const pixels: Pixels =
    'handle' in photo ? { ...photo, data: heap.bytes.subarray(photo.data), channels: 1 } : photo;
  return quad && refineCorners(heap, pixels, thumbnail, quad.corners);
}

function sidesOf(corners: Point[]): { dx: number; length: number }[] {
  return corners.map((corner, i) => lineBetween(corner, corners[(i + 1) % 4]));
}

function fromTopLeft(corners: Point[]): Point[] {
  const merits = sidesOf(corners).map(({ dx }, i, sides) => dx - sides[(i + 2) % 4].dx);
  const first = merits.indexOf(Math.max(...merits));
  return corners.map((_, i) => corners[(first + i) % 4]);
}

function pageOf(corners: Point[], frame: Size, fov?: number): Page {
  const aspect = aspectOf(corners, frame, fov);
  // No side is shrunk, unless the page would be too large for `warp`.
  const lengths = sidesOf(corners).map(({ length }, i) => (i % 2 ? length : length / aspect));
  const tall = Math.min(Math.max(...lengths), MAX_SIDE, MAX_SIDE / aspect);
  const [width, height] = [Math.round(tall * aspect), Math.round(tall)];
  const [x, y] = [0, 1].map((axis) => Float32Array.from(corners, (corner) => corner[axis]));
  const matrix = normalize(compose(scaling(width, height, -0.5), invert(squareTo(corners))));
  return { corners: { count: 4, x, y }, width, height, matrix };
}
