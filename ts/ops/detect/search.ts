// The settings of a detection, which a call's options and a model's defaults both hold.
import { VisionError } from '../../base/errors';
import { above, cap, integer, MAX_SIDE, optional, real, sizeOf, type Rule } from '../../base/rules';
import type { HogSearch } from '../hog/plan';
import type { ScaleRange } from '../image/windows';

export interface Search extends ScaleRange, HogSearch {
  /** Absent where a model merges in its own way, and one window is enough. */
  minNeighbors?: number;
  minScore: number;
  /** The longer side of the working image is that of the region, cut to `maxSide`, times `enlarge`. */
  maxSide: number;
  enlarge: number;
  /** A working image with a shorter longer side is enlarged further. */
  minSide: number;
  tilt: number;
  /** The share of the shorter side under which nothing tilted is sought. */
  leastTilted: number;
  /** The names of the options that the call itself gave, which an error may blame. */
  given: string[];
}

const length: Rule<number> = (value, name) => Math.round(real(0)(value, name));
const limit: Rule<number> = (value, name) => (value === Infinity ? value : length(value, name));

export type ModelKind = 'network' | 'cascade' | 'HOG model';

/** The rules of the options that a model's defaults may hold too. */
export function searchRules(kind: ModelKind): {
  [Key in Exclude<keyof Search, 'minSide' | 'leastTilted' | 'given'>]: Rule<Search[Key] | undefined>;
} {
  const hogOnly: Rule<undefined> = (value, name) => {
    if (value === undefined) return undefined;
    throw new VisionError('invalid-argument', `${name} is for HOG models only: leave it out with a ${kind}.`);
  };
  const forHog = <Value>(rule: Rule<Value>): Rule<Value | undefined> =>
    kind === 'HOG model' ? optional(rule) : hogOnly;
  return {
    scaleFactor: optional(above(1)),
    minNeighbors: optional(integer(0)),
    minScore: optional(real()),
    threshold: forHog(real()),
    stride: forHog(sizeOf(integer(1, MAX_SIDE))),
    padding: forHog(sizeOf(integer(0, MAX_SIDE))),
    minSize: optional(sizeOf(length)),
    maxSize: optional(sizeOf(limit)),
    enlarge: optional(real(1, 4)),
    tilt: optional(real(0, 60)),
    maxSide: optional(cap),
  };
}
