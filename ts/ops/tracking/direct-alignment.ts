// Refines the homography of a small target from all its pixels at once, by Gauss–Newton on their grey levels (Baker
// and Matthews, "Lucas-Kanade 20 Years On: A Unifying Framework", IJCV 2004).
//
// The tilt of a target 50 pixels wide rests on hundredths of a pixel. Patches miss by more than that, and always the
// same way, because a camera does not blur as the target's pyramid does. Here the camera is fitted too: its blur, its
// gamma, its tone curve and its sharpening, and a gradient of the light.
import type { Heap } from '../../backends/wasm/heap';
import { compose, invert, project, scaling } from '../../base/matrix';
import { areaIn, partAround, type PyramidLevel } from '../image/levels';
import { sweep } from '../geometry/wasm';
import { blurredTemplateOf, type BlurredTemplate } from './blurred-template';
import type { Registration } from '../registration/patch-alignment';
import type { Target } from './target';
import { COLUMNS, GAIN, MOTIONS, pixelEquations, type LastStep } from './wasm/equations';
import { maskOfCells, type CellSelection } from './wasm/overlay';

// Patches are good enough for a target that covers more pixels than this.
const MAX_AREA = 110 ** 2;
// Time and memory go with the box around it, which is far larger if it is a long strip.
const MAX_BOX = 250 ** 2;
// Over this area, every second row and column is enough.
const DENSE_AREA = 70 ** 2;
// A blurred template serves until the target's area has changed by this factor.
const MAX_GROWTH = 1.5;
const TERMS = COLUMNS - 1;
// It takes at least this many steps while nothing is known of the camera.
const FIRST_STEPS = 4;
const MAX_STEPS = 6;
// In pixels. It ends with a step shorter than the first. A step longer than the second would pass for blur.
const SETTLED = 0.1;
const MAX_FOCUSED_STEP = 0.5;
const USUAL_OPTICS = [0, 0.2, 1, 0, 0, 0];
// Some terms can be all but alike, as in a drawing of two grey levels. The first weight draws the optics towards the
// usual ones, the second shortens their steps, and the third keeps every term small.
const PRIOR = 5;
const DAMPING = 50;
const RIDGE = 1e-5;
// Neighbours share their errors, so this many pixels count as one independent observation.
const PIXELS_PER_OBSERVATION = 9;
// In grey levels. No prediction is better than this, not even of a frame without noise.
const MIN_VARIANCE = 0.3;
// After the first step, a pixel that is off by this many standard deviations is left out.
const MAX_RESIDUAL = 5;
// In pixels. The patches cannot have been further off than this, so a larger correction is itself wrong.
const MAX_CORRECTION = 1.5;

export interface Refinement extends Registration {
  blurred?: BlurredTemplate;
  /** The camera's six numbers, as cpp/tracking/equations.cpp takes them. */
  optics?: number[];
}

/** `last` is the target in the frame before. */
export function refineDirectly(
  heap: Heap,
  target: Target,
  [level]: PyramidLevel[],
  start: Registration,
  rightCells: CellSelection,
  last: Partial<Refinement> = {},
): Refinement {
  let { homography, error } = start;
  let { blurred, optics = USUAL_OPTICS } = last;
  const area = areaIn(level, target.pyramid[0], homography);
  if (area > MAX_AREA) return start;
  const part = partAround(level, target.corners, homography);
  const { width, height } = part;
  if (width * height > MAX_BOX) return start;
  if (!blurred || area > MAX_GROWTH * blurred.area || blurred.area > MAX_GROWTH * area)
    blurred = blurredTemplateOf(heap, target, area);
  const toSource = compose(level.toSource, scaling(1, 1, part.x, part.y));
  const toLocal = invert(compose(toSource, scaling(width, width, width / 2, height / 2)));
  const stride = area < DENSE_AREA ? 1 : 2;
  const mask = maskOfCells(
    heap,
    { ...rightCells, toCell: compose(rightCells.toCell, toSource) },
    part,
    stride,
  );
  const image = heap.region(level.image, part);
  const template = { ...blurred, samples: heap.copyIn(blurred.samples) };

  let step: LastStep = { fit: Array<number>(COLUMNS).fill(0), limit: Infinity };
  for (let steps = 1; steps <= MAX_STEPS; steps++) {
    const toSamples = compose(invert(compose(homography, template.toSource)), toSource);
    const { products, count } = pixelEquations(heap, image, mask, toSamples, template, optics, step);
    for (let i = 0; i < TERMS; i++) products[i][i] += RIDGE * (products[i][i] + count);
    optics.forEach((value, i) => {
      const term = GAIN + 1 + i;
      products[term][term] += PRIOR + DAMPING;
      products[TERMS][term] = products[term][TERMS] += PRIOR * (USUAL_OPTICS[i] - value);
    });
    const fit = sweep(heap, products, TERMS).map((row) => row[TERMS]);
    const variance = Math.max(MIN_VARIANCE, fit[TERMS] / (count - TERMS));
    step = { fit, limit: MAX_RESIDUAL * Math.sqrt(variance) };
    const scale = (PIXELS_PER_OBSERVATION * variance) / stride ** 2;
    error = {
      toLocal,
      covariance: products
        .slice(0, MOTIONS)
        .map((row) => row.slice(0, MOTIONS).map((entry) => entry * scale)),
    };
    const correction = scaling(1).map((entry, i) => (i < MOTIONS ? entry - fit[i] : entry));
    homography = compose(invert(toLocal), correction, toLocal, homography);
    // About how far that moves the corners.
    const move = (width * Math.hypot(...fit.slice(0, MOTIONS))) / 4;
    if (move < MAX_FOCUSED_STEP)
      optics = optics.map((value, i) => value + fit[GAIN + 1 + i] / (1 + fit[GAIN]));
    if (move < SETTLED * stride && (last.optics || steps >= FIRST_STEPS)) break;
  }

  const isNear = start.points.every((point) => {
    const before = project(start.homography, point[0], point[1]);
    const after = project(homography, point[0], point[1]);
    return (after[0] - before[0]) ** 2 + (after[1] - before[1]) ** 2 < (MAX_CORRECTION * toSource[0]) ** 2;
  });
  return isNear ? { ...start, blurred, optics, homography, error } : { ...start, blurred };
}
