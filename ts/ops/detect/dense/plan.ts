// The pyramid that a dense network sees.
import type { Size } from '../../../base/rectangles';
import { mapToSource, type AxisMap, type View } from '../../../input/view';
import { planTiles, shrinkingTo } from '../../network';
import type { CheckedDefaults } from '../model';
import { enlargeView } from '../passes';
import type { Plan } from '../steps';
import type { Search } from '../search';
import { LEVEL_STEP, type DenseDetector } from './model';

/** Each is made from the one before. */
export interface DenseLevel extends Size {
  /** Where its pixels lie in the working image. */
  x: AxisMap;
  y: AxisMap;
}

export interface DensePlan extends Plan {
  detector: DenseDetector;
  /** The view as it was read, before any enlargement. */
  read: DenseLevel;
  /** Each is one part. */
  levels: DenseLevel[];
}

/** About so many multiply-adds take as long as a cascade takes for a pixel. */
const COST_A_PIXEL = 280;
/** An object that is cut by the frame may be this many times as large as the image's shorter side. */
const OVERHANG = 1.5;

const through = (inner: AxisMap, outer: AxisMap): AxisMap => ({
  scale: inner.scale * outer.scale,
  offset: inner.offset * outer.scale + outer.offset,
});

export const UNMOVED: AxisMap = { scale: 1, offset: 0 };

export const back = ({ scale, offset }: AxisMap): AxisMap => ({ scale: 1 / scale, offset: -offset / scale });

function levelFrom(from: DenseLevel, size: Size): DenseLevel {
  const region = { x: 0, y: 0, width: from.width, height: from.height };
  const { x, y } = mapToSource({ source: from, region, ...shrinkingTo(from, size) });
  return { ...size, x: through(x, from.x), y: through(y, from.y) };
}

const divided = ({ width, height }: Size, by: number): Size => ({
  width: Math.max(1, Math.floor(width / by)),
  height: Math.max(1, Math.floor(height / by)),
});

export function planDense(
  sourceView: View,
  detector: DenseDetector,
  search: Search,
  defaults: CheckedDefaults = {},
): DensePlan {
  const { network, leastSize, mostSize } = detector;
  const view = enlargeView(sourceView, search);
  const [own, working] = [sourceView, view].map(mapToSource);
  const read = { ...sourceView.size, x: through(own.x, back(working.x)), y: through(own.y, back(working.y)) };

  // The objects are square, and these are the bounds of their sides in working pixels.
  const { minSize, maxSize } = search;
  const least = Math.max(minSize.width, minSize.height) / working.x.scale;
  const most = Math.min(
    Math.min(maxSize.width, maxSize.height) / working.x.scale,
    OVERHANG * Math.min(view.size.width, view.size.height),
  );
  const levels: DenseLevel[] = [];
  if (least <= most) levels.push(levelFrom(read, divided(view.size, Math.max(1, least / leastSize))));
  for (let last = levels[0]; last && mostSize * last.x.scale < most && last.width > leastSize;) {
    last = levelFrom(last, divided(last, LEVEL_STEP));
    levels.push(last);
  }

  const parts = levels.map((size, level) => ({ pass: 0, level, cost: planTiles(network, size)[0].cost }));
  const pixels = parts.reduce((sum, { cost }) => sum + cost, 0) / COST_A_PIXEL;
  return { view, search, defaults, detector, read, levels, parts, pixels };
}
