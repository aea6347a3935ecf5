// Finds a page's corners: a network marks its area in a small copy, four sides are fitted to that, and probes move
// them onto its edges at full size.
import shrinkKernels from 'kernels:image/shrink';
import ownKernels from 'kernels:page';
import contourKernels from 'kernels:shapes/contours';
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { Pixels } from '../../base/pixels';
import type { Steps } from '../../base/tasks';
import { networkKernels, type BoundNetwork } from '../network';
import { areaOf, type Area } from './area';
import { isConvex, sidesOf } from './lines';
import { outlineOf, type Outline } from './outline';
import { refineCorners } from './refine';
import { rimsOf } from './rims';

/** The modules that `locatePage` calls. */
export const locateKernels = [...networkKernels, shrinkKernels, contourKernels, ownKernels];

/** It trades missed pages against false ones. */
export const MIN_CONFIDENCE = (globalThis as any).MINC ?? 0.6;
// A photo is too small or too thin to hold a page if a side is under so many pixels, or this share of the other.
const [MIN_SIDE, MIN_SIDE_SHARE] = [16, 1 / 20];

/** Of two pages, the larger is meant, unless it is much the less sure. */
export function meritOf({ corners, confidence }: Outline): number {
  return confidence ** 2 * sidesOf(corners).reduce((sum, { length }) => sum + length, 0);
}

/** The outlines that may be pages, the best first. They are good to about a 300th of the photo's side. */
export function* survey(heap: Heap, network: BoundNetwork, photo: HeapImage | Pixels): Steps<{ area?: Area; outlines: Outline[] }> {
  const { width, height } = photo;
  if (Math.min(width, height) < Math.max(MIN_SIDE, MIN_SIDE_SHARE * Math.max(width, height))) return { outlines: [] };
  const area = yield* areaOf(heap, network, photo);
  const rims = yield* rimsOf(heap, area);
  const outlines = rims.flatMap((rim) => outlineOf(area, rim) ?? []);
  return { area, outlines: outlines.sort((a, b) => meritOf(b) - meritOf(a)) };
}

export function refined(heap: Heap, photo: HeapImage | Pixels, outline: Outline): Outline {
  const pixels: Pixels = 'handle' in photo ? { ...photo, data: heap.bytes.subarray(photo.data), channels: 1 } : photo;
  const corners = refineCorners(heap, pixels, outline);
  return isConvex(corners) ? { ...outline, corners } : outline;
}

export function* locatePage(heap: Heap, network: BoundNetwork, photo: HeapImage | Pixels): Steps<Outline | undefined> {
  const { outlines } = yield* survey(heap, network, photo);
  const outline = outlines.find(({ confidence }) => confidence >= MIN_CONFIDENCE);
  return outline && refined(heap, photo, outline);
}
