// How a box's contents moved: a search by normalised cross-correlation over a coarse patch, refined by the steps
// of Lucas and Kanade, "An iterative image registration technique with an application to stereo vision", 1981.
import { clamp } from '../../base/numbers';
import type { GrayImage } from '../../base/pixels';
import type { Size } from '../../base/rectangles';
import { blankImage, moveCentre, type Pose, type Sampler } from '../detect';

/** Samples along the side of a square box. */
const SIDE = 16;
/** How many samples the search reaches each way. */
const REACH = 6;
/** What a shift costs, in correlation for each squared sample, so that the nearer of two matches wins. */
const SHIFT_COST = 0.003;
const REFINEMENTS = 2;
/** The most that one of them moves a box, in samples, and grows it. */
const [LARGEST_SHIFT, LARGEST_GROWTH] = [0.5, 0.02];
/** Added to a variance of grey levels, so that a flat patch correlates with nothing. */
const NOISE = 1;

/** A patch of about `SIDE`² samples, in the proportions of a box. */
export function patchSizeOf({ width, height }: Size): Size {
  const stretch = clamp(Math.sqrt(width / height), 1 / 4, 4);
  return { width: Math.round(SIDE * stretch), height: Math.round(SIDE / stretch) };
}

export const cutPatch = (sample: Sampler, pose: Pose, size: Size): GrayImage =>
  sample(pose, blankImage(size));

/** Of levels less their mean, as a vector. */
const lengthOf = (sum: number, squares: number, count: number): number =>
  Math.sqrt(squares - (sum * sum) / count + NOISE * count);

/** The patch's levels, with a mean of 0 and a length of nearly 1. */
function normalised({ data }: GrayImage): Float64Array {
  const levels = new Float64Array(data);
  let sum = 0;
  let squares = 0;
  for (const level of data) {
    sum += level;
    squares += level * level;
  }
  const length = lengthOf(sum, squares, data.length);
  for (let i = 0; i < data.length; i++) levels[i] = (data[i] - sum / data.length) / length;
  return levels;
}

/** Where near `guess` the picture is most like `patch`, and their correlation there. */
export function findPatch(sample: Sampler, patch: GrayImage, guess: Pose): [pose: Pose, correlation: number] {
  const { width, height } = patch;
  const [stepX, stepY] = [guess.width / width, guess.height / height];
  const shifted = (pose: Pose, x: number, y: number): Pose => ({
    ...pose,
    ...moveCentre(pose, x * stepX, y * stepY),
  });
  const template = normalised(patch);
  const size = { width: width + 2 * REACH, height: height + 2 * REACH };
  const area = cutPatch(sample, { ...guess, width: size.width * stepX, height: size.height * stepY }, size);

  let [best, bestX, bestY] = [-Infinity, 0, 0];
  for (let y = -REACH; y <= REACH; y++) {
    for (let x = -REACH; x <= REACH; x++) {
      const merit = correlate(template, width, area, x + REACH, y + REACH) - SHIFT_COST * (x * x + y * y);
      if (merit > best) [best, bestX, bestY] = [merit, x, y];
    }
  }
  let pose = shifted(guess, bestX, bestY);
  for (let i = 0; i < REFINEMENTS; i++) {
    const [x, y, growth] = residualMotion(template, normalised(cutPatch(sample, pose, patch)), patch);
    pose = { ...shifted(pose, x, y), width: pose.width * (1 + growth), height: pose.height * (1 + growth) };
  }
  return [pose, correlate(template, width, cutPatch(sample, pose, patch), 0, 0)];
}

function correlate(
  template: Float64Array,
  width: number,
  area: GrayImage,
  left: number,
  top: number,
): number {
  const { data } = area;
  let product = 0;
  let sum = 0;
  let squares = 0;
  for (let i = 0, row = top * area.width + left; i < template.length; row += area.width) {
    for (let at = row; at < row + width; at++, i++) {
      product += template[i] * data[at];
      sum += data[at];
      squares += data[at] * data[at];
    }
  }
  return product / lengthOf(sum, squares, template.length);
}

/** One Gauss–Newton step, which treats growth apart from the shift. It is exactly 0 for patches that are alike. */
function residualMotion(
  template: Float64Array,
  found: Float64Array,
  { width, height }: Size,
): [x: number, y: number, growth: number] {
  let [xx, xy, yy, rr, xe, ye, re] = [0, 0, 0, 0, 0, 0, 0];
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1, i = y * width + 1; x < width - 1; x++, i++) {
      const dx = (template[i + 1] - template[i - 1]) / 2;
      const dy = (template[i + width] - template[i - width]) / 2;
      const radial = dx * (x + 0.5 - width / 2) + dy * (y + 0.5 - height / 2);
      const error = template[i] - found[i];
      xx += dx * dx;
      xy += dx * dy;
      yy += dy * dy;
      rr += radial * radial;
      xe += dx * error;
      ye += dy * error;
      re += radial * error;
    }
  }
  const within = (value: number, limit: number): number => clamp(value || 0, -limit, limit);
  const determinant = xx * yy - xy * xy;
  return [
    within((yy * xe - xy * ye) / determinant, LARGEST_SHIFT),
    within((xx * ye - xy * xe) / determinant, LARGEST_SHIFT),
    within(re / rr, LARGEST_GROWTH),
  ];
}
