// Finds a page's corners. A network marks its area in a small copy, and four sides are fitted to that. Where they leave
// doubt, quadrilaterals of straight edges compete with them. Probes then move the winner's sides onto the page's edges
// at full size.
import morphologyKernels from 'kernels:image/morphology';
import shrinkKernels from 'kernels:image/shrink';
import ownKernels from 'kernels:page';
import contourKernels from 'kernels:shapes/contours';
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import { crop, type Pixels } from '../../base/pixels';
import { clip, type Rect, type Size } from '../../base/rectangles';
import type { Steps } from '../../base/tasks';
import { networkKernels, type BoundNetwork } from '../network';
import { rangeOf } from '../shapes/polygons/polygon';
import { markArea, type Area } from './area';
import { isConvex } from './lines';
import { outlineOf, reachingFrame } from './outline';
import { judged, ranked, type Candidate, type Judged, type Outline } from './ranking';
import { refineCorners } from './refine';
import { rimsOf } from './rims';
import { looksOf } from './search/looks';
import { findQuads } from './search/quads';
import { thumbnailOf, toPhoto } from './search/wasm';
import { TUNING } from './tuning';

/** The modules that `locatePage` calls. */
export const locateKernels = [
  ...networkKernels,
  morphologyKernels,
  shrinkKernels,
  contourKernels,
  ownKernels,
];

export function* candidatesOfArea(heap: Heap, area: Area): Steps<Candidate[]> {
  return (yield* rimsOf(heap, area)).flatMap((rim) => outlineOf(area, rim) ?? []);
}

export function* candidatesOfEdges(heap: Heap, photo: HeapImage | Pixels): Steps<Candidate[]> {
  const mark = heap.mark();
  const thumbnail = yield* thumbnailOf(heap, photo);
  yield;
  const candidates = findQuads(thumbnail).map(({ corners, ...edges }) => ({
    corners: corners.map((corner) => toPhoto(thumbnail, corner)),
    isFrame: corners.map(() => false),
    edges: { ...edges, ...looksOf(thumbnail, corners) },
  }));
  heap.rewind(mark);
  return candidates;
}

function leavesNoDoubt({ features: { leastContrast, shareOfArea, skew, steepTilt } }: Judged): boolean {
  const { sure } = TUNING;
  return Math.min(leastContrast, shareOfArea) >= sure.contrastAndShare && skew < sure.skew && steepTilt === 0;
}

/** The outlines that may be pages, the likeliest first. They are good to about a 300th of the photo's side. */
export function* survey(
  heap: Heap,
  network: BoundNetwork,
  photo: HeapImage | Pixels,
): Steps<{ area?: Area; outlines: Outline[] }> {
  const { width, height } = photo;
  const { leastSide, leastSideShare } = TUNING.photo;
  if (Math.min(width, height) < Math.max(leastSide, leastSideShare * Math.max(width, height)))
    return { outlines: [] };
  const area = yield* markArea(heap, network, photo);
  const rivals = judged(area, yield* candidatesOfArea(heap, area));
  if (!rivals.some(leavesNoDoubt)) rivals.push(...judged(area, yield* candidatesOfEdges(heap, photo)));
  return { area, outlines: ranked(area, rivals).map((outline) => reachingFrame(area, outline)) };
}

export function refined(heap: Heap, photo: HeapImage | Pixels, outline: Outline): Outline {
  const pixels: Pixels =
    'handle' in photo ? { ...photo, data: heap.bytes.subarray(photo.data), channels: 1 } : photo;
  const corners = refineCorners(heap, pixels, outline);
  return isConvex(corners) ? { ...outline, corners } : outline;
}

/** The part of the photo that holds an outline, with half as much again on each side. */
function windowAround({ corners }: Outline, photo: Size): Rect {
  const [[left, right], [top, bottom]] = [0, 1].map((axis) =>
    rangeOf(Float64Array.from(corners, (corner) => corner[axis])),
  );
  const margin = Math.max(right - left, bottom - top) / 2;
  const [x, y] = [Math.floor(left - margin), Math.floor(top - margin)];
  return clip({ x, y, width: Math.ceil(right + margin) - x, height: Math.ceil(bottom + margin) - y }, photo);
}

/** A small outline that is in doubt is sought again in its surroundings alone, where the network sees it larger. */
function* secondLook(
  heap: Heap,
  network: BoundNetwork,
  photo: HeapImage | Pixels,
  outline: Outline,
): Steps<Outline | undefined> {
  const window = windowAround(outline, photo);
  if (window.width * window.height > TUNING.secondLook.windowShare * photo.width * photo.height)
    return undefined;
  const [best] = (yield* survey(
    heap,
    network,
    'handle' in photo ? heap.region(photo, window) : crop(photo, window),
  )).outlines;
  if (!(best?.confidence >= TUNING.secondLook.confidence) || best.isFrame.includes(true)) return undefined;
  return { ...best, corners: best.corners.map(([x, y]) => [x + window.x, y + window.y]) };
}

export function* locatePage(
  heap: Heap,
  network: BoundNetwork,
  photo: HeapImage | Pixels,
): Steps<Outline | undefined> {
  const [best] = (yield* survey(heap, network, photo)).outlines;
  if (!(best?.confidence >= TUNING.secondLook.from)) return undefined;
  const chosen = best.confidence >= TUNING.confidence ? best : yield* secondLook(heap, network, photo, best);
  return chosen && refined(heap, photo, chosen);
}
