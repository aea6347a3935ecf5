// The options of a detection. A call's own come first, then its model's defaults, then OpenCV's.
import { VisionError } from '../../base/errors';
import { square, type Size } from '../../base/rectangles';
import { above, cap, integer, MAX_SIDE, optional, real, sizeOf, type Rule } from '../../base/rules';
import type { ViewOptions } from '../../input/view';
import type { Call } from '../../runtime/operation';
import { optionsOf, regionRule } from '../../runtime/options';
import { checkPadding, type HogSearch } from '../hog/plan';
import { defaultStride } from '../hog/plan';
import type { ScaleRange } from '../image/windows';
import type { DetectionModel } from './model';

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
}

const length: Rule<number> = (value, name) => Math.round(real(0)(value, name));
const limit: Rule<number> = (value, name) => (value === Infinity ? value : length(value, name));

const hogOnly: Rule<undefined> = (value, name) => {
  if (value === undefined) return undefined;
  throw new VisionError('invalid-argument', `${name} is for HOG models only: leave it out with a cascade.`);
};

/** The rules of the options that a model's defaults may hold too. */
export function searchRules(isCascade: boolean): {
  [Key in Exclude<keyof Search, 'minSide' | 'leastTilted'>]: Rule<Search[Key] | undefined>;
} {
  const forHog = <Value>(rule: Rule<Value>): Rule<Value | undefined> =>
    isCascade ? hogOnly : optional(rule);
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

const checkersOf = (isCascade: boolean): ((options: unknown) => Partial<Search> & ViewOptions & Call) =>
  optionsOf({ ...searchRules(isCascade), region: regionRule });
const checkCascadeOptions = /* @__PURE__ */ checkersOf(true);
const checkHogOptions = /* @__PURE__ */ checkersOf(false);

const exceeds = (a: Size, b: Size): boolean => a.width > b.width || a.height > b.height;

/** Also gives the `view` in which the source is to be read. */
export function checkSearch(
  { detector, defaults }: DetectionModel,
  given: unknown,
): Call & { search: Search; view: ViewOptions } {
  const isCascade = 'featureType' in detector;
  const { region, signal, ...own } = (isCascade ? checkCascadeOptions : checkHogOptions)(given);
  const preset: Partial<Search> = { ...defaults };
  // These serve a second opinion or its scores, and the windows themselves get none.
  if ((own.minNeighbors ?? preset.minNeighbors) === 0) preset.threshold = preset.minScore = undefined;
  // A working size must not hide what the call asks for by its size.
  if (own.minSize?.width) preset.maxSide = undefined;
  const choose = <Key extends keyof Search>(key: Key, fallback: Search[Key]): Search[Key] =>
    (own as Partial<Search>)[key] ?? preset[key] ?? fallback;

  const search: Search = {
    scaleFactor: choose('scaleFactor', isCascade ? 1.1 : 1.05),
    minNeighbors: choose('minNeighbors', defaults?.merge ? undefined : isCascade ? 3 : 2),
    minScore: choose('minScore', -Infinity),
    threshold: choose('threshold', 0),
    stride: choose('stride', isCascade ? square(1) : defaultStride(detector)),
    padding: choose('padding', square(0)),
    minSize: choose('minSize', square(0)),
    maxSize: choose('maxSize', square(Infinity)),
    maxSide: choose('maxSide', Infinity),
    enlarge: choose('enlarge', 1),
    minSide: own.enlarge ? 0 : choose('minSide', 0),
    tilt: choose('tilt', 0),
    leastTilted: own.tilt ? 0 : (defaults?.closeUp ?? 0),
  };
  if (exceeds(search.minSize, search.maxSize)) {
    throw new VisionError('invalid-argument', 'options.maxSize must be at least options.minSize.');
  }
  if (!isCascade) checkPadding(detector, search.padding, 'options');
  // Where the source has the detail, it is read larger in place of being enlarged.
  return { search, signal, view: { region, maxSide: Math.round(search.maxSide * search.enlarge) } };
}
