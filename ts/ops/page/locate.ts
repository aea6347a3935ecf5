// Finds a page's corners. A network marks its area in a small copy, and four sides are fitted to that. Where they leave
// doubt, quadrilaterals of straight edges compete with them. Probes then move the winner's sides onto the page's edges
// at full size.
import morphologyKernels from 'kernels:image/morphology';
import shrinkKernels from 'kernels:image/shrink';
import ownKernels from 'kernels:page';
import contourKernels from 'kernels:shapes/contours';
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { Pixels } from '../../base/pixels';
import type { Steps } from '../../base/tasks';
import { networkKernels, type BoundNetwork } from '../network';
import { areaOf, type Area } from './area';
import { isConvex } from './lines';
import { outlineOf } from './outline';
import { featuresOf, judged, type Candidate, type Outline } from './ranking';
import { refineCorners } from './refine';
import { rimsOf } from './rims';
import { findQuads } from './search/quads';
import { thumbnailOf, toPhoto } from './search/thumbnail';

/** The modules that `locatePage` calls. */
export const locateKernels = [...networkKernels, morphologyKernels, shrinkKernels, contourKernels, ownKernels];

export const LIMITS = {
  /** It trades missed pages against false ones. */
  confidence: 0.3,
  /** An outline leaves no doubt if each side has this contrast in the page's area, and it holds this share of that. */
  sureContrast: 0.85,
  sureShare: 0.85,
  /** A photo holds no page if a side is under so many pixels, or this share of the other. */
  side: 16,
  sideShare: 1 / 20,
};

export function* candidatesOfArea(heap: Heap, area: Area): Steps<Candidate[]> {
  return (yield* rimsOf(heap, area)).flatMap((rim) => outlineOf(area, rim) ?? []);
}

export function* candidatesOfEdges(heap: Heap, photo: HeapImage | Pixels): Steps<Candidate[]> {
  const mark = heap.mark();
  const thumbnail = yield* thumbnailOf(heap, photo);
  yield;
  const quads = findQuads(thumbnail);
  heap.rewind(mark);
  return quads.map(({ corners, ...edges }) => ({
    corners: corners.map((corner) => toPhoto(thumbnail, corner)),
    isFrame: corners.map(() => false),
    edges,
  }));
}

function leavesNoDoubt(area: Area, candidate: Candidate): boolean {
  const { leastContrast, shareOfArea } = featuresOf(area, candidate);
  return leastContrast >= LIMITS.sureContrast && shareOfArea >= LIMITS.sureShare;
}

/** The outlines that may be pages, the likeliest first. They are good to about a 300th of the photo's side. */
export function* survey(heap: Heap, network: BoundNetwork, photo: HeapImage | Pixels): Steps<{ area?: Area; outlines: Outline[] }> {
  const { width, height } = photo;
  if (Math.min(width, height) < Math.max(LIMITS.side, LIMITS.sideShare * Math.max(width, height))) return { outlines: [] };
  const area = yield* areaOf(heap, network, photo);
  const candidates = yield* candidatesOfArea(heap, area);
  if (!candidates.some((candidate) => leavesNoDoubt(area, candidate))) candidates.push(...(yield* candidatesOfEdges(heap, photo)));
  const outlines = candidates.map((candidate) => judged(area, candidate));
  return { area, outlines: outlines.sort((a, b) => b.confidence - a.confidence) };
}

export function refined(heap: Heap, photo: HeapImage | Pixels, outline: Outline): Outline {
  const pixels: Pixels = 'handle' in photo ? { ...photo, data: heap.bytes.subarray(photo.data), channels: 1 } : photo;
  const corners = refineCorners(heap, pixels, outline);
  return isConvex(corners) ? { ...outline, corners } : outline;
}

export function* locatePage(heap: Heap, network: BoundNetwork, photo: HeapImage | Pixels): Steps<Outline | undefined> {
  const [best] = (yield* survey(heap, network, photo)).outlines;
  return best?.confidence >= LIMITS.confidence ? refined(heap, photo, best) : undefined;
}
