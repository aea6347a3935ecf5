// The first step of a detection: which scaled images there are, and how their windows are cut into parts.
import type { Size } from '../../base/rectangles';
import { mapToSource, type View } from '../../input/view';
import {
  planLevels,
  type ScanLevel,
  type Scanner,
  type ScanPart,
  type ScanRules,
  type WindowPlan,
} from '../image/windows';
import type { DensePlan } from './dense/plan';
import type { CheckedDefaults } from './model';
import type { Search } from './search';
import { enlargeView, planPasses, type Pass } from './passes';
import type { Plan } from './steps';

export interface PassPlan extends Pass, WindowPlan {
  levels: ScanLevel[];
}

/** The plan of a model that slides a window. */
export interface SlidingPlan extends Plan {
  window: Size;
  rules: ScanRules;
  passes: PassPlan[];
  /** Those of all passes, in order. `index` counts within a pass. */
  parts: (ScanPart & { pass: number; index: number })[];
}

export type DetectionPlan = SlidingPlan | DensePlan;

/** It reads no pixels, and so comes out the same on every thread. */
export function planSliding(
  sourceView: View,
  scanner: Scanner,
  search: Search,
  defaults: CheckedDefaults = {},
): SlidingPlan {
  const { window, rules } = scanner;
  const view = enlargeView(sourceView, search);
  const { x, y } = mapToSource(view);
  // A model that pads by default is meant for objects that fill the picture, and so needs the coarser levels.
  const { width: padX, height: padY } = defaults.padding ? search.padding : { width: 0, height: 0 };
  const unpadded = {
    width: Math.max(window.width / 2, window.width - 2 * padX),
    height: Math.max(window.height / 2, window.height - 2 * padY),
  };
  const fits: ScanRules['fits'] = (scale, _, image) => rules.fits(scale, unpadded, image);

  const passes = planPasses(view.size, window, search, defaults).map((pass) => {
    const pixel = { width: x.scale * pass.scale, height: y.scale * pass.scale };
    const levels = planLevels(pass, pixel, window, search, { ...rules, fits });
    return { ...pass, levels, ...scanner.plan(levels) };
  });
  const parts = passes.flatMap(({ parts }, pass) =>
    parts.map(({ level, cost }, index) => ({ level, cost, pass, index })),
  );
  const pixels = passes
    .flatMap(({ levels }) => levels)
    .reduce((sum, { width, height }) => sum + width * height, 0);
  return { view, search, defaults, window, rules, passes, parts, pixels };
}
