// Where each pyramid variant samples the blurred level before it.
import { halfSize, type Size } from '../../base/rectangles';
import type { Surround } from './border';

export const PYRAMID_VARIANTS = ['opencv', 'acl-half', 'acl-orb'] as const;

/** OpenCV's `pyrDown`, or Arm Compute Library's Half or Orb (ratio 2^¼) pyramid. */
export type PyramidVariant = (typeof PYRAMID_VARIANTS)[number];

/** Pixel (x, y) is `(S(2x + left, 2y + top) + rounding) >> 8`, for the 5×5 binomial sum S. */
export interface HalveStep extends Size, Surround {
  kind: 'halve';
  left: number;
  top: number;
  rounding: number;
}

/** Pixel (x, y) is `S(columns[x], rows[y]) >> 8`. */
export interface SampleStep extends Size, Surround {
  kind: 'sample';
  columns: Int32Array;
  rows: Int32Array;
}

export type PyramidStep = HalveStep | SampleStep;

const REFLECTED: Surround = { border: 'reflect', borderValue: 0 };

/** One step for each level after level 0, of a pyramid that halves. */
export function pyramidSteps(
  base: Size,
  levels: number,
  variant: Exclude<PyramidVariant, 'acl-orb'> = 'opencv',
  { border, borderValue } = REFLECTED,
): HalveStep[] {
  const isAcl = variant === 'acl-half';
  const steps: HalveStep[] = [];
  for (let level = 1; level < levels; level++) {
    const previous = steps[level - 2] ?? base;
    const left = isAcl ? 1 - (previous.width % 2) : 0;
    const top = isAcl ? 1 - (previous.height % 2) : 0;
    const { width, height } = halfSize(previous);
    steps.push({
      kind: 'halve',
      width,
      height,
      left,
      top,
      rounding: isAcl ? 0 : 128,
      border,
      borderValue,
    });
  }
  return steps;
}

/** The same for `'acl-orb'`. */
export function orbPyramidSteps(
  base: Size,
  levels: number,
  { border, borderValue } = REFLECTED,
): SampleStep[] {
  const steps: SampleStep[] = [];
  for (let level = 1; level < levels; level++) {
    const previous = steps[level - 2] ?? base;
    const width = orbLength(base.width, level);
    const height = orbLength(base.height, level);
    const columns = nearestIndices(previous.width, width);
    const rows = nearestIndices(previous.height, height);
    steps.push({ kind: 'sample', width, height, columns, rows, border, borderValue });
  }
  return steps;
}

/** Every fourth level halves the fourth before it; those between are scaled from there in one go. */
function orbLength(base: number, level: number): number {
  let ratio = 1;
  for (let i = 0; i < level % 4; i++) ratio = Math.fround(ratio * Math.fround(2 ** -0.25));
  return Math.ceil(Math.fround(Math.ceil(base / 2 ** (level >> 2)) * ratio));
}

function nearestIndices(sourceLength: number, targetLength: number): Int32Array {
  const ratio = Math.fround(sourceLength / targetLength);
  return new Int32Array(targetLength).map((_, i) => Math.floor(Math.fround((i + 0.5) * ratio)));
}
