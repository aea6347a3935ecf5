// Refines the homography of a small target from all its pixels at once, by Gauss–Newton on their grey levels (Baker
// and Matthews, "Lucas-Kanade 20 Years On: A Unifying Framework", IJCV 2004).
//
// The tilt of a target 50 pixels wide rests on hundredths of a pixel. Patches miss by more than that, and always the
// same way, because a camera does not blur as the target's pyramid does. Here the camera is fitted too: its blur or
// sharpening, its gamma and its tone curve, and a gradient of the light.
import type { Heap } from '../../backends/wasm/heap';
import { compose, invert, project, scaling } from '../../base/matrix';
import type { Agreement } from './agreement';
import { areaIn, type Layer } from './layers';
import { sweep } from './least-squares';
import { miniatureOf, type Miniature } from './miniature';
import { overlayOf } from './overlay';
import type { Alignment } from './patch-alignment';
import { BLUR, fillRows, GAIN, pixelsUnder, TERMS, type Step } from './pixel-equations';
import { planeOf, type Target } from './target';
import { productsOfRows } from './wasm';

// Patches are good enough for a target that covers more pixels than this.
const MAX_AREA = 110 ** 2;
// Under this area it takes two steps, and otherwise one.
const TWO_STEP_AREA = 70 ** 2;
// A miniature serves until the target's area has changed by this factor.
const MAX_GROWTH = 1.5;
// The blurs of a miniature, in pixels: that of a lens, and that of a frame that was shrunk.
const SOFT = 0.75;
const SHARP = 0.5;
// Each gives way to the other when the frame asks for this much sharpening, or blur.
const MAX_SHARPENING = 0.5;
const MAX_SOFTENING = 0.25;
// Some terms can be all but alike, as in a drawing of two grey levels. This keeps them small.
const RIDGE = 1e-5;
// Neighbours share their errors, so this many pixels count as one independent observation.
const PIXELS_PER_OBSERVATION = 2;
// In grey levels. No prediction is better than this, not even of a frame without noise.
const MIN_VARIANCE = 1;
// After the first step, a pixel that is off by this many standard deviations is left out.
const MAX_RESIDUAL = 3;
// In pixels. The patches cannot have been further off than this, so a larger correction is itself wrong.
const MAX_CORRECTION = 1.5;

export interface Refinement extends Alignment {
  miniature?: Miniature;
}

/** `last` is the miniature of the frame before. */
export function refineDirectly(
  heap: Heap,
  target: Target,
  layers: Layer[],
  start: Alignment,
  explains: Agreement['explains'],
  last?: Miniature,
): Refinement {
  let { homography, covariance } = start;
  const area = areaIn(layers[0], target.layers[0], homography);
  if (area > MAX_AREA) return start;
  const overlay = overlayOf(heap, target, layers, homography, Infinity);
  const toPlane = planeOf(target.region);
  let miniature =
    last && area < MAX_GROWTH * last.area && last.area < MAX_GROWTH * area
      ? last
      : miniatureOf(target, area, last?.blur ?? SOFT);
  let [pixels, step]: [number[]?, Step?] = [];
  let mayChange = true;

  for (let stepsLeft = area < TWO_STEP_AREA ? 2 : 1; stepsLeft > 0;) {
    const toSamples = compose(invert(compose(homography, miniature.toSource)), overlay.toSource);
    const chosen = (pixels ??= pixelsUnder(miniature, invert(toSamples), overlay, explains));
    const { products, count } = productsOfRows(heap, chosen.length, (rows) =>
      fillRows(rows, chosen, overlay, miniature, toSamples, compose(toPlane, miniature.toSource), step),
    );
    for (let i = 0; i < TERMS; i++) products[i][i] += RIDGE * (products[i][i] + count);
    const fit = sweep(products, TERMS).map((row) => row[TERMS]);
    const gain = 1 + fit[GAIN];
    const softening = (fit[BLUR] + fit[BLUR + 1]) / gain;
    const isSoft = miniature.blur === SOFT;
    const mustChange = mayChange && (isSoft ? -softening > MAX_SHARPENING : softening > MAX_SOFTENING);
    mayChange = false;
    if (mustChange) {
      [miniature, pixels] = [miniatureOf(target, area, isSoft ? SHARP : SOFT), undefined];
      continue;
    }
    stepsLeft--;
    const variance = Math.max(MIN_VARIANCE, fit[TERMS] / (count - TERMS));
    step = { fit, limit: MAX_RESIDUAL * Math.sqrt(variance) };
    covariance = products
      .slice(0, GAIN)
      .map((row) =>
        row.slice(0, GAIN).map((entry) => (entry * PIXELS_PER_OBSERVATION * variance) / gain ** 2),
      );
    const correction = scaling(1).map((entry, i) => (i < GAIN ? entry - fit[i] / gain : entry));
    homography = compose(homography, invert(toPlane), correction, toPlane);
  }

  const isNear = start.points.every((point) => {
    const before = project(start.homography, point[0], point[1]);
    const after = project(homography, point[0], point[1]);
    return (
      (after[0] - before[0]) ** 2 + (after[1] - before[1]) ** 2 < (MAX_CORRECTION * overlay.toSource[0]) ** 2
    );
  });
  return isNear ? { ...start, miniature, homography, covariance } : { ...start, miniature };
}
