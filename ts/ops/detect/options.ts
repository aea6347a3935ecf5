import { VisionError } from '../../base/errors';
import { square } from '../../base/rectangles';
import { above, integer, MAX_SIDE, optional, real, sizeOf, type Rule } from '../../base/rules';
import { optionsOf, viewRules } from '../../runtime/options';
import type { ScaleRange } from './levels';

export interface Search extends ScaleRange {
  minNeighbors: number;
}

const length: Rule<number> = (value, name) => Math.round(real(0)(value, name));
const limit: Rule<number> = (value, name) => (value === Infinity ? value : length(value, name));

const sharedRules = {
  minSize: optional(sizeOf(length), square(0)),
  maxSize: optional(sizeOf(limit), square(Infinity)),
  ...viewRules,
};

const hogOnly: Rule<void> = (value, name) => {
  if (value === undefined) return;
  throw new VisionError('invalid-argument', `${name} is for HOG models only: leave it out with a cascade.`);
};

export const checkCascadeOptions = optionsOf({
  scaleFactor: optional(above(1), 1.1),
  minNeighbors: optional(integer(0), 3),
  threshold: hogOnly,
  stride: hogOnly,
  padding: hogOnly,
  ...sharedRules,
});

export const checkHogOptions = optionsOf({
  scaleFactor: optional(above(1), 1.05),
  minNeighbors: optional(integer(0), 2),
  threshold: optional(real(), 0),
  stride: optional(sizeOf(integer(1, MAX_SIDE)), square(8)),
  padding: optional(sizeOf(integer(0, MAX_SIDE)), square(0)),
  ...sharedRules,
});
