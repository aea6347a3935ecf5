// What a box holds, as a small grey patch: to find it again in the next frame, and to tell objects apart.
import { clamp } from '../../base/numbers';
import type { GrayImage } from '../../base/pixels';
import type { Pose } from '../detect';
import { shifted, zoomed } from './motion';
import { TUNING } from './tuning';
import { MATCH_COLUMNS, type PatchMatch, type Picture } from './wasm';

export interface Looks {
  /** From the last detection. */
  patch: GrayImage;
  /** What a search for that patch gives in its own frame. Less this, the result for a still object is exactly 0. */
  bias: { x: number; y: number; growth: number };
  /** The running mean of the patches, in which the background fades. */
  mean: GrayImage;
}

const PATCH_WIDTH = 2 * MATCH_COLUMNS;

function matchAt(picture: Picture, patch: GrayImage, box: Pose, reach: number): PatchMatch {
  const size = { width: patch.width + 2 * reach, height: patch.height + 2 * reach };
  const area = picture.cut(zoomed(box, size.width / patch.width, size.height / patch.height), size);
  return picture.match(patch, [{ ...patch, x: 0, y: 0 }], area, { x: reach, y: reach }, reach)[0];
}

/** By what share a box should grow to fit the patch: the peak of a parabola through the correlations at three sizes. */
function growthAt(picture: Picture, patch: GrayImage, box: Pose): number {
  const { growthStep } = TUNING;
  const [smaller, same, larger] = [-growthStep, 0, growthStep].map(
    (growth) => matchAt(picture, patch, zoomed(box, 1 + growth), 0).correlation,
  );
  const bend = 2 * same - smaller - larger;
  return bend > 0 ? growthStep * clamp((larger - smaller) / (2 * bend), -1, 1) : 0;
}

/** The looks of an object that was detected in this box. */
export function looksAt(picture: Picture, box: Pose, before?: Looks): Looks {
  const height = Math.round(PATCH_WIDTH * clamp(box.height / box.width, 1 / 2, 3));
  const patch = picture.cut(box, before?.patch ?? { width: PATCH_WIDTH, height });
  const { x, y } = matchAt(picture, patch, box, 1);
  const data = before?.mean.data.map((level, i) =>
    Math.round(level + TUNING.looksGain * (patch.data[i] - level)),
  );
  return {
    patch,
    bias: { x, y, growth: growthAt(picture, patch, box) },
    mean: { ...patch, data: data ?? patch.data },
  };
}

/** Where near `guess` the picture is most like the object's last patch, and their correlation there. */
export function findAgain(
  picture: Picture | undefined,
  looks: Looks | undefined,
  guess: Pose,
): [box: Pose, correlation: number] {
  if (!picture || !looks) return [guess, 0];
  const { patch, bias } = looks;
  const { x, y, correlation } = matchAt(picture, patch, guess, TUNING.patchReach);
  const box = shifted(guess, {
    x: ((x - bias.x) * guess.width) / patch.width,
    y: ((y - bias.y) * guess.height) / patch.height,
  });
  return [
    correlation > TUNING.sureMatch ? zoomed(box, 1 + growthAt(picture, patch, box) - bias.growth) : box,
    correlation,
  ];
}

/** What it costs to take this box for the object: 0 if they look the same. */
export function unlikenessOf(picture: Picture, { mean }: Looks, box: Pose): number {
  const { correlation, difference, deviation } = matchAt(picture, mean, box, TUNING.looksReach);
  return TUNING.shapeCost * (1 - correlation) + (TUNING.toneCost * difference) / (deviation + TUNING.noise);
}
