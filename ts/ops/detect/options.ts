// The options of a detection. A call's own come first, then its model's defaults, then OpenCV's.
import { VisionError } from '../../base/errors';
import { square, type Size } from '../../base/rectangles';
import type { Checked, Rule } from '../../base/rules';
import type { ViewOptions } from '../../input/view';
import type { Call } from '../../runtime/operation';
import { optionsOf, regionRule } from '../../runtime/options';
import { checkPadding, defaultStride } from '../hog/plan';
import { kindOf, type DetectionModel } from './model';
import { searchRules, type Search } from './search';

const exceeds = (a: Size, b: Size): boolean => a.width > b.width || a.height > b.height;

/** Also gives the `view` in which the source is to be read. `more` has the rules of a caller's further options. */
export function checkSearch<More extends Record<string, Rule<unknown>>>(
  { detector, defaults }: DetectionModel,
  given: unknown,
  more = {} as More,
): Call & { search: Search; view: ViewOptions; options: Checked<More> } {
  const [isNetwork, isHog] = ['network' in detector, 'weights' in detector];
  const options = optionsOf({ ...searchRules(kindOf(detector)), region: regionRule, ...more })(given);
  const { region, signal, ...own } = options as Partial<Search> & ViewOptions & Call;
  const preset: Partial<Search> = { ...defaults };
  // These serve a second opinion or its scores, and the windows themselves get none.
  if (!isNetwork && (own.minNeighbors ?? preset.minNeighbors) === 0)
    preset.threshold = preset.minScore = undefined;
  // A working size must not hide what the call asks for by its size.
  if (own.minSize?.width) preset.maxSide = undefined;
  const choose = <Key extends keyof Search>(key: Key, fallback: Search[Key]): Search[Key] =>
    (own as Partial<Search>)[key] ?? preset[key] ?? fallback;

  const search: Search = {
    scaleFactor: choose('scaleFactor', isHog ? 1.05 : 1.1),
    minNeighbors: choose('minNeighbors', defaults?.merge ? undefined : isHog ? 2 : 3),
    minScore: choose('minScore', isNetwork ? 0 : -Infinity),
    threshold: choose('threshold', 0),
    stride: choose('stride', 'weights' in detector ? defaultStride(detector) : square(1)),
    padding: choose('padding', square(0)),
    minSize: choose('minSize', square(0)),
    maxSize: choose('maxSize', square(Infinity)),
    maxSide: choose('maxSide', Infinity),
    enlarge: choose('enlarge', 1),
    minSide: own.enlarge ? 0 : choose('minSide', 0),
    tilt: choose('tilt', 0),
    leastTilted: own.tilt ? 0 : (defaults?.closeUp ?? 0),
    given: (['enlarge', 'tilt'] as const).filter((name) => own[name] !== undefined),
  };
  if (exceeds(search.minSize, search.maxSize)) {
    throw new VisionError('invalid-argument', 'options.maxSize must be at least options.minSize.');
  }
  if ('weights' in detector) checkPadding(detector, search.padding, 'options');
  // Where the source has the detail, it is read larger in place of being enlarged.
  return { search, signal, options, view: { region, maxSide: Math.round(search.maxSide * search.enlarge) } };
}
