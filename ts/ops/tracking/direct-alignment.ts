// Refines the homography of a small target from all its pixels at once, by Gauss–Newton on their grey levels (Baker
// and Matthews, "Lucas-Kanade 20 Years On: A Unifying Framework", IJCV 2004).
//
// The tilt of a target 50 pixels wide rests on hundredths of a pixel. Patches miss by more than that, and always the
// same way, because the camera's blur is not that of the target's pyramid. Here the blur is fitted too, as a sum of the
// target's second derivatives, and so is a gradient of the light.
import type { Heap } from '../../backends/wasm/heap';
import { compose, invert, project, scaling } from '../../base/matrix';
import type { Agreement } from './agreement';
import { areaIn, type Layer } from './layers';
import { dot, leastSquares } from './least-squares';
import { overlayOf, predict, type Overlay } from './overlay';
import type { Alignment } from './patch-alignment';
import type { Target } from './target';

// Patches are good enough for a target that covers more pixels than this.
const MAX_AREA = 110 ** 2;
// Under this area it takes two steps, and otherwise one.
const TWO_STEP_AREA = 70 ** 2;
// No more pixels than about this many take part: those with the steepest gradients.
const MAX_PIXELS = 1000;
// The first eight terms are the homography's, and the next is the gain.
const GAIN = 8;
const TERMS = 15;
// After the first step, a pixel that is off by this many standard deviations is left out.
const MAX_RESIDUAL = 3;
// In pixels. The patches cannot have been further off than this, so a larger correction is itself wrong.
const MAX_CORRECTION = 1.5;

// Scratch, for each term and for the grey level that is seen. Making it anew would take a tenth of the time.
let columns: Float64Array[] | undefined;

export function refineDirectly(
  heap: Heap,
  target: Target,
  layers: Layer[],
  start: Alignment,
  { explains }: Agreement,
): Alignment {
  let { homography, noise } = start;
  const area = areaIn(layers[0], target.layers[0], homography);
  if (area > MAX_AREA) return start;
  const overlay = overlayOf(heap, target, layers, homography, Infinity);
  const { seen, toSource, part } = overlay;
  const { width } = part;
  const pixelSize = toSource[0];
  columns ??= Array.from({ length: TERMS + 1 }, () => new Float64Array(MAX_PIXELS));
  let [pixels, coefficients, limit]: [number[] | undefined, number[], number] = [undefined, [], 0];

  for (let step = 0; step < (area < TWO_STEP_AREA ? 2 : 1); step++) {
    const t = predict(overlay, target, homography);
    pixels ??= steepest(t, overlay).filter((at) =>
      explains(project(toSource, at % width, Math.floor(at / width))),
    );
    let count = 0;
    for (const at of pixels) {
      const x = (at % width) / width;
      const y = Math.floor(at / width) / width;
      const alongX = (t[at + 1] - t[at - 1]) / 2;
      const alongY = (t[at + width] - t[at - width]) / 2;
      const outward = -alongX * x - alongY * y;
      const row = [
        alongX * x,
        alongX * y,
        alongX,
        alongY * x,
        alongY * y,
        alongY,
        outward * x,
        outward * y,
        t[at],
        t[at] * x,
        t[at] * y,
        1,
        t[at + 1] + t[at - 1] - 2 * t[at],
        t[at + width] + t[at - width] - 2 * t[at],
        t[at + width + 1] + t[at - width - 1] - t[at + width - 1] - t[at - width + 1],
        seen[at],
      ];
      let residual = seen[at];
      for (let i = GAIN; i < TERMS; i++) residual -= row[i] * (step && coefficients[i]);
      // This also leaves out the pixels that have a neighbour off the target.
      if (!(Math.abs(residual + 0 * outward) < (step ? limit : Infinity))) continue;
      for (let i = 0; i <= TERMS; i++) columns[i][count] = row[i];
      count++;
    }

    const fit = leastSquares(columns, count);
    ({ coefficients } = fit);
    const deviation = Math.sqrt(fit.error / (count - TERMS));
    limit = MAX_RESIDUAL * deviation;
    const fromUnit = compose(toSource, scaling(width));
    const correction = scaling(1).map((entry, i) =>
      i < GAIN ? entry - coefficients[i] / coefficients[GAIN] / width : entry,
    );
    homography = compose(fromUnit, correction, invert(fromUnit), homography);
    // The error that each patch would have, if the patches shared these gradients.
    const steepness = (dot(columns[2], columns[2], count) + dot(columns[5], columns[5], count)) / 2;
    noise = (pixelSize * deviation * Math.sqrt(start.points.length / steepness)) / coefficients[GAIN];
  }

  const isNear = start.points.every((point) => {
    const [before, after] = [project(start.homography, ...point), project(homography, ...point)];
    return Math.hypot(after[0] - before[0], after[1] - before[1]) < MAX_CORRECTION * pixelSize;
  });
  return isNear && noise >= 0 ? { ...start, homography, noise } : start;
}

function steepest(t: Float32Array, { part: { width } }: Overlay): number[] {
  const slopes = new Uint16Array(t.length);
  const histogram = new Int32Array(512);
  for (let row = width; row < t.length - width; row += width) {
    for (let at = row + 1; at < row + width - 1; at++) {
      // Beside the target this is NaN, which is stored as 0.
      slopes[at] = Math.abs(t[at + 1] - t[at - 1]) + Math.abs(t[at + width] - t[at - width]);
      histogram[slopes[at]]++;
    }
  }
  let least = histogram.length;
  for (let count = 0; least > 1 && (count += histogram[least - 1]) <= MAX_PIXELS;) least--;
  const chosen: number[] = [];
  for (let at = 0; at < slopes.length; at++) if (slopes[at] >= least) chosen.push(at);
  return chosen;
}
