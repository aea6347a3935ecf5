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
import { solveProducts } from './least-squares';
import { overlayOf, predict, type Overlay } from './overlay';
import type { Alignment } from './patch-alignment';
import type { Target } from './target';
import { PRODUCT_COLUMNS, productsOf } from './wasm';

// Patches are good enough for a target that covers more pixels than this.
const MAX_AREA = 110 ** 2;
// Under this area it takes two steps, and otherwise one.
const TWO_STEP_AREA = 70 ** 2;
// No more pixels than about this many take part: those with the steepest gradients.
const MAX_PIXELS = 1000;
// The first eight terms are the homography's, and the next is the gain.
const GAIN = 8;
// This term and the next are the blur along each axis, as half its variance in square pixels.
const BLUR = 12;
// Second derivatives can blur a layer, but not sharpen it by more than this. Then the next finer one is drawn.
const MIN_BLUR = -0.15;
const TERMS = PRODUCT_COLUMNS - 1;
// The sums have single precision, so grey levels and places are measured from their middles.
const MID_GREY = 128;
// After the first step, a pixel that is off by this many standard deviations is left out.
const MAX_RESIDUAL = 3;
// In pixels. The patches cannot have been further off than this, so a larger correction is itself wrong.
const MAX_CORRECTION = 1.5;

export function refineDirectly(
  heap: Heap,
  target: Target,
  layers: Layer[],
  start: Alignment,
  explains: Agreement['explains'],
  isSharp = false,
): Alignment {
  let { homography, noise } = start;
  const area = areaIn(layers[0], target.layers[0], homography);
  if (area > MAX_AREA) return start;
  const overlay = overlayOf(heap, target, layers, homography, Infinity);
  const { toSource, part } = overlay;
  const { width, height } = part;
  const pixelSize = toSource[0];
  const fromUnit = compose(toSource, scaling(width, width, width / 2, height / 2));
  let [pixels, coefficients, limit]: [number[] | undefined, number[] | undefined, number] = [
    undefined,
    undefined,
    Infinity,
  ];

  for (let step = 0; step < (area < TWO_STEP_AREA ? 2 : 1); step++) {
    const t = predict(overlay, target, homography, isSharp ? 4 : 1);
    const chosen = (pixels ??= steepest(t, overlay, explains));
    const { products, count } = productsOf(heap, chosen.length, (rows) =>
      fillRows(rows, chosen, t, overlay, coefficients, limit),
    );
    const steepness = (products[2][2] + products[5][5]) / 2;
    const fit = solveProducts(products);
    coefficients = fit.coefficients;
    const gain = 1 + coefficients[GAIN];
    if (!isSharp && !step && coefficients[BLUR] + coefficients[BLUR + 1] < 2 * MIN_BLUR * gain)
      return refineDirectly(heap, target, layers, start, explains, true);
    const deviation = Math.sqrt(Math.max(0, fit.error) / (count - TERMS));
    limit = MAX_RESIDUAL * deviation;
    const correction = scaling(1).map((entry, i) =>
      i < GAIN ? entry - fit.coefficients[i] / gain / width : entry,
    );
    homography = compose(fromUnit, correction, invert(fromUnit), homography);
    // The error that each patch would have, if the patches shared these gradients.
    noise = (pixelSize * deviation * Math.sqrt(start.points.length / steepness)) / gain;
  }

  const isNear = start.points.every((point) => {
    const before = project(start.homography, point[0], point[1]);
    const after = project(homography, point[0], point[1]);
    return (after[0] - before[0]) ** 2 + (after[1] - before[1]) ** 2 < (MAX_CORRECTION * pixelSize) ** 2;
  });
  return isNear && noise >= 0 ? { ...start, homography, noise } : start;
}

/** A row holds a pixel's terms, and what they should add up to. Returns how many lie within `limit` of the last fit. */
function fillRows(
  rows: Float32Array,
  pixels: number[],
  t: Float32Array,
  { seen, part: { width, height } }: Overlay,
  last: number[] | undefined,
  limit: number,
): number {
  let end = 0;
  for (const at of pixels) {
    const row = (at / width) | 0;
    const x = (at - row * width) / width - 0.5;
    const y = (row - height / 2) / width;
    const alongX = (t[at + 1] - t[at - 1]) / 2;
    const alongY = (t[at + width] - t[at - width]) / 2;
    const outward = -alongX * x - alongY * y;
    const grey = t[at] - MID_GREY;
    rows[end] = alongX * x;
    rows[end + 1] = alongX * y;
    rows[end + 2] = alongX;
    rows[end + 3] = alongY * x;
    rows[end + 4] = alongY * y;
    rows[end + 5] = alongY;
    rows[end + 6] = outward * x;
    rows[end + 7] = outward * y;
    rows[end + 8] = grey;
    rows[end + 9] = t[at] * x;
    rows[end + 10] = t[at] * y;
    rows[end + 11] = 1;
    rows[end + 12] = t[at + 1] + t[at - 1] - 2 * t[at];
    rows[end + 13] = t[at + width] + t[at - width] - 2 * t[at];
    rows[end + 14] = t[at + width + 1] + t[at - width - 1] - t[at + width - 1] - t[at - width + 1];
    let residual = (rows[end + TERMS] = seen[at] - t[at]);
    if (last) for (let i = GAIN; i < TERMS; i++) residual -= rows[end + i] * last[i];
    // This also leaves out the pixels that have a neighbour off the target.
    if (Math.abs(residual + 0 * (outward + rows[end + 14])) < limit) end += PRODUCT_COLUMNS;
  }
  return end / PRODUCT_COLUMNS;
}

function steepest(
  t: Float32Array,
  { part: { width }, toSource: m }: Overlay,
  explains: Agreement['explains'],
): number[] {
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
  for (let at = 0; at < slopes.length; at++) {
    if (slopes[at] >= least && explains(m[0] * (at % width) + m[2], m[4] * ((at / width) | 0) + m[5]))
      chosen.push(at);
  }
  return chosen;
}
