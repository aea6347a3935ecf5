// The sets of features that a search takes from a frame, for targets of ever smaller size, and close-ups.
import type { Heap } from '../../backends/wasm/heap';
import { scaling } from '../../base/matrix';
import { clamp } from '../../base/numbers';
import type { Rect, Size } from '../../base/rectangles';
import type { OrientedMatch } from './clusters';
import { featuresOf, type FeatureSet } from './features';
import { partAround, rescaled, type PyramidLevel } from '../image/levels';

// The first scan is of the finest level whose longer side is under this.
const SEARCH_SIDE = 1100;
const MAX_FEATURES = 2500;
const MAX_DISTANT_FEATURES = 2000;
// A target 50 pixels wide is hardly larger than ORB's patch, so the last scan is of an enlarged window. Where the
// frame has more than one window, they take turns, and overlap by more than such a target.
const ENLARGEMENT = 1.6;
const WINDOW_SIDE = 640;
const WINDOW_OVERLAP = 100;
// A close-up shows the root of a target's area as this many pixels, or two or four times as many, much as its views do.
const CLOSE_SIZE = 100;
// It reaches this far from its middle, ORB's border included.
const CLOSE_REACH = 105;
const CLOSE_FEATURES = 300;
const CLOSE_LEVELS = 3;
// It comes from the finest level that needs no more shrinking than the first of these.
const MIN_ZOOM = 0.66;
const MAX_ZOOM = 3;

export interface Scan extends FeatureSet {
  /** The side of its pixels, in the frame's source. */
  pixelSize: number;
  /** Whether it is only for targets as small as their smallest views. */
  isDistant: boolean;
}

/** Each makes its scan when it is called. `round` chooses the window. */
export function scannersOf(heap: Heap, pyramid: PyramidLevel[]): ((round: number) => Scan)[] {
  const scan = (level: PyramidLevel, orbLevels: number, isDistant = false): Scan => ({
    ...featuresOf(heap, level, isDistant ? MAX_DISTANT_FEATURES : MAX_FEATURES, orbLevels),
    pixelSize: level.toSource[0],
    isDistant,
  });
  const tooLarge = pyramid.filter(({ image }) => Math.max(image.width, image.height) >= SEARCH_SIDE).length;
  const first = Math.min(tooLarge, pyramid.length - 1);
  const finer = pyramid[Math.max(0, first - 1)];
  // The finer scans need only enough levels to reach down to the scan before.
  return [
    () => scan(pyramid[first], 8),
    ...(first > 0 ? [() => scan(finer, 4)] : []),
    (round) =>
      heap.scope(() => scan(rescaled(heap, finer, windowOf(finer.image, round), ENLARGEMENT), 2, true)),
  ];
}

/** The surroundings of a match of the target that has this size, with features far denser than a whole frame's. */
export function closeUp(
  heap: Heap,
  pyramid: PyramidLevel[],
  { width, height }: Size,
  { x, y, a, b }: OrientedMatch,
): Scan {
  const scale = (Math.hypot(a, b) * Math.sqrt(width * height)) / CLOSE_SIZE;
  const octave = clamp(Math.floor(Math.log2(scale)), 0, 2);
  const pixelSize = scale / 2 ** octave;
  const level =
    pyramid.find(({ toSource }) => toSource[0] > MIN_ZOOM * pixelSize) ?? pyramid[pyramid.length - 1];
  const zoom = clamp(level.toSource[0] / pixelSize, MIN_ZOOM, MAX_ZOOM);
  const part = partAround(level, [[x, y]], scaling(1), CLOSE_REACH / zoom);
  return {
    ...heap.scope(() => featuresOf(heap, rescaled(heap, level, part, zoom), CLOSE_FEATURES, CLOSE_LEVELS)),
    pixelSize,
    isDistant: octave === 0,
  };
}

function windowOf(size: Size, round: number): Rect {
  const [[x, width], [y, height]] = [size.width, size.height].map((length) => {
    const count = Math.max(1, Math.ceil((length - WINDOW_OVERLAP) / (WINDOW_SIDE - WINDOW_OVERLAP)));
    const step = Math.floor((length - WINDOW_OVERLAP) / count);
    const start = step * (round % count);
    round = Math.floor(round / count);
    return [start, length - step * (count - 1)];
  });
  return { x, y, width, height };
}
