// The sets of features that a search takes from a frame, for targets of ever smaller size, and close-ups.
import type { Heap } from '../../backends/wasm/heap';
import { scaling, type Point } from '../../base/matrix';
import { clamp } from '../../base/numbers';
import type { Rect, Size } from '../../base/rectangles';
import type { Steps } from '../../base/tasks';
import { partAround, rescaled, type PyramidLevel } from '../image/levels';
import { SEARCH } from '../registration/search/tuning';
import { featuresOf, type FeatureSet } from '../registration/search/views';

const { scan: TUNING, targetViews: TARGET_VIEWS, octave: OCTAVE } = SEARCH;
const [[SMALLEST]] = TARGET_VIEWS;

export interface Scan extends FeatureSet {
  /** Whether it is only for targets as small as their smallest views. */
  isDistant?: boolean;
}

/** Each makes its scan when it is called. `round` chooses the window. */
export function scannersOf(heap: Heap, pyramid: PyramidLevel[]): ((round: number) => Steps<Scan>)[] {
  const tooLarge = pyramid.filter(({ image }) => Math.max(image.width, image.height) >= TUNING.side).length;
  const first = Math.min(tooLarge, pyramid.length - 1);
  const finer = pyramid[Math.max(0, first - 1)];
  // The finer scans need only enough levels to reach down to the scan before.
  return [
    () => featuresOf(heap, () => pyramid[first], { maxFeatures: TUNING.features, levels: 2 * OCTAVE }),
    ...(first > 0
      ? [() => featuresOf(heap, () => finer, { maxFeatures: TUNING.features, levels: OCTAVE })]
      : []),
    function* (round) {
      const draw = (): PyramidLevel =>
        rescaled(heap, finer, windowOf(finer.image, round), TUNING.enlargement);
      const settings = { maxFeatures: TUNING.windowFeatures, levels: OCTAVE / 2 };
      return { ...(yield* featuresOf(heap, draw, settings)), isDistant: true };
    },
  ];
}

/** Around a place where a target seems to have this size: it has the size of one of its views, and far denser features. */
export function* closeUp(heap: Heap, pyramid: PyramidLevel[], place: Point, size: number): Steps<Scan> {
  const octave = clamp(Math.floor(Math.log2(size / SMALLEST)), 0, TARGET_VIEWS.length - 1);
  const pixelSize = size / (SMALLEST * 2 ** octave);
  const level =
    pyramid.find(({ toSource }) => toSource[0] > TUNING.minZoom * pixelSize) ?? pyramid[pyramid.length - 1];
  const zoom = clamp(level.toSource[0] / pixelSize, TUNING.minZoom, TUNING.maxZoom);
  const part = partAround(level, [place], scaling(1), TUNING.closeReach / zoom);
  const settings = { maxFeatures: TUNING.closeFeatures, levels: TUNING.closeLevels };
  return {
    ...(yield* featuresOf(heap, () => rescaled(heap, level, part, zoom), settings)),
    isDistant: octave === 0,
  };
}

/** Where a frame has several windows, they take turns. They overlap by a target's smallest view. */
function windowOf(size: Size, round: number): Rect {
  const [[x, width], [y, height]] = [size.width, size.height].map((length) => {
    const count = Math.max(1, Math.ceil((length - SMALLEST) / (TUNING.windowSide - SMALLEST)));
    const step = Math.floor((length - SMALLEST) / count);
    const start = step * (round % count);
    round = Math.floor(round / count);
    return [start, length - step * (count - 1)];
  });
  return { x, y, width, height };
}
