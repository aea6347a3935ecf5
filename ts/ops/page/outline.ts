// Four straight sides for the rim of a page's area.
import { cornersOf, type Point } from '../../base/matrix';
import type { Size } from '../../base/rectangles';
import { hullOf } from '../shapes/polygons/hull';
import { chanceAt, type Area } from './area';
import {
  cornersWhere,
  isConvex,
  isInFrame,
  meeting,
  movedTo,
  placeOn,
  pointOn,
  sidesOf,
  type Line,
  type FitPoint,
} from './lines';
import type { Candidate, Outline } from './ranking';
import type { RimPoint } from './rims';
import { TUNING } from './tuning';

/** Drops the side whose neighbours meet soonest, until four are left. The result holds all of the hull. */
function fourCornersOf(hull: Point[], frame: Size): Point[] | undefined {
  const corners = [...hull];
  const sides = sidesOf(hull);
  const dropping = (i: number): { corner: Point; cost: number } => {
    const [before, after] = [sides[(i || sides.length) - 1], sides[(i + 1) % sides.length]];
    const corner = pointOn(before, meeting(before, after));
    const [from, to] = [corners[i], corners[(i + 1) % sides.length]];
    const added = -placeOn(sides[i], corner)[1] * Math.hypot(to[0] - from[0], to[1] - from[1]);
    const converge = before.dx * after.dy > before.dy * after.dx;
    const isUnseen = !isInFrame(frame, [sides[i].x, sides[i].y], 0.5);
    return { corner, cost: converge ? added * (isUnseen ? TUNING.outline.unseenCost : 1) : Infinity };
  };
  while (sides.length > 4) {
    const choices = sides.map((_, i) => dropping(i));
    const i = choices.reduce((best, { cost }, each) => (cost < choices[best].cost ? each : best), 0);
    corners[(i + 1) % sides.length] = choices[i].corner;
    corners.splice(i, 1);
    sides.splice(i, 1);
  }
  return sides.length === 4 ? corners : undefined;
}

/** `undefined` for a side that is the frame's edge. */
function fitted(side: Line & { length: number }, rim: RimPoint[], cell: number): Line | undefined {
  const { cornerShare, depth, leastSeenShare, tolerances } = TUNING.outline;
  const near = rim.filter(({ at }) => {
    const [along, inward] = placeOn(side, at);
    return Math.abs(along) < (0.5 - cornerShare) * side.length && inward < depth * cell;
  });
  const seen = near.filter(({ isOnFrame }) => !isOnFrame);
  if (seen.length < leastSeenShare * near.length) return undefined;
  return tolerances.reduce<Line>((line, tolerance) => {
    const points = seen.map(({ at }): FitPoint => {
      const [along, inward] = placeOn(line, at);
      return [along, inward, 1 / (1 + (inward / cell / tolerance) ** 2) ** 2];
    });
    return movedTo(line, side.length, points);
  }, side);
}

/** `undefined` if the rim has no four sides, or if fewer than two are in view. */
export function outlineOf(area: Area, rim: RimPoint[]): Candidate | undefined {
  const [x, y] = [0, 1].map((axis) => Float64Array.from(rim, ({ at }) => at[axis]));
  const hull = hullOf({ count: rim.length, x, y });
  const around = fourCornersOf(
    Array.from(hull.x, (each, i) => [each, hull.y[i]]),
    area.photo,
  );
  if (!around) return undefined;
  const rough = sidesOf(around);
  const sides = rough.map((side) => fitted(side, rim, area.cell.width));
  const corners = cornersWhere(sides.map((side, i) => side ?? rough[i]));
  const isFrame = sides.map((side) => !side);
  if (isFrame.filter(Boolean).length > 2 || !isConvex(corners)) return undefined;
  return { corners, isFrame };
}

/** Moves a side onto the frame's edge if it lies near that, and the page's area goes on all the way there. */
export function reachingFrame(area: Area, outline: Outline): Outline {
  const { width, height } = area.photo;
  const { parallel, leastChance, keptShare } = TUNING.frame;
  const near = TUNING.frame.near * area.cell.width;
  const frame = sidesOf(
    cornersOf({ width: width + 1, height: height + 1 }).map(([x, y]) => [x - 0.5, y - 0.5]),
  );
  const sides = sidesOf(outline.corners);
  const reached = sides.map((side) =>
    frame.find((edge) => {
      const places = [-0.3, 0, 0.3].map((share) => placeOn(edge, pointOn(side, share * side.length)));
      const goesOn = (along: number): boolean =>
        chanceAt(area, pointOn(edge, along)) > keptShare * chanceAt(area, pointOn(edge, along, near));
      const isSeen = chanceAt(area, pointOn(edge, places[1][0], near)) > leastChance;
      return (
        isSeen &&
        edge.dx * side.dx + edge.dy * side.dy > parallel &&
        places[1][1] > 0 &&
        places.every(([along, inward]) => inward < near && goesOn(along))
      );
    }),
  );
  if (!reached.some(Boolean)) return outline;
  const corners = cornersWhere(sides.map((side, i) => reached[i] ?? side));
  const isFrame = outline.isFrame.map((is, i) => is || !!reached[i]);
  return isConvex(corners) && isFrame.filter(Boolean).length <= 2
    ? { ...outline, corners, isFrame }
    : outline;
}
