// Matches points that all look alike, such as stars, by their places alone. Two neighbours in each picture fix a
// similarity, and the other points vote on it: Huttenlocher and Ullman, "Recognizing Solid Objects by Alignment with an
// Image", IJCV 1990.
import type { Heap } from '../../backends/wasm/heap';
import { project, type Point } from '../../base/matrix';
import type { Steps } from '../../base/tasks';
import { finestWithin, type PyramidLevel } from '../image/levels';
import { PATCH_SIDE, strongestCorners } from '../registration/wasm';
import { pixelSize, type Picture, type Pictures } from './picture';
import type { Matching, SupportedMatch } from './seeds';

const MAX_PIXELS = 2 ** 20;
// In grey levels, well above a sensor's noise.
const MIN_CONTRAST = 16;
// So many of the strongest corners are used, and each is paired with so many of its nearest.
const POINTS = 30;
const NEIGHBOURS = 3;
const MAX_ZOOM = 1.5;
// In pixels of the level: how far from its partner a point may land.
const TOLERANCE = 4;
const MIN_VOTES = 6;

export function* matchConstellations(heap: Heap, { template, scene }: Pictures): Steps<Matching> {
  const [own, ownLevel] = pointsOf(heap, template);
  yield;
  const [shown, shownLevel] = pointsOf(heap, scene);
  const shownPairs = neighboursIn(shown);
  let best: [Point, Point][] = [];
  for (const [[x, y], [dx, dy]] of neighboursIn(own)) {
    yield;
    for (const [[u, v], [du, dv]] of shownPairs) {
      const [a, b] = [dx * du + dy * dv, dx * dv - dy * du].map((product) => product / (dx * dx + dy * dy));
      if (Math.abs(Math.log(Math.hypot(a, b))) > Math.log(MAX_ZOOM)) continue;
      const votes: [Point, Point][] = [];
      for (const from of own) {
        const [across, down] = [from[0] - x, from[1] - y];
        const [toX, toY] = [u + a * across - b * down, v + b * across + a * down];
        const to = shown.find((point) => (point[0] - toX) ** 2 + (point[1] - toY) ** 2 < TOLERANCE ** 2);
        if (to) votes.push([from, to]);
      }
      if (votes.length >= MIN_VOTES && votes.length > best.length) best = votes;
    }
  }
  const matches = best.map(([from, to], i): SupportedMatch => ({
    from: project(ownLevel.toSource, ...from),
    to: project(shownLevel.toSource, ...to),
    support: best.length - 1,
    supporters: () => matches.filter((_, j) => j !== i),
  }));
  return { matches, threshold: TOLERANCE * pixelSize(shownLevel) };
}

function pointsOf(heap: Heap, { pyramid }: Picture): [Point[], PyramidLevel] {
  const level = finestWithin(pyramid, MAX_PIXELS);
  const corners = strongestCorners(heap, level.image, MIN_CONTRAST, PATCH_SIDE);
  const points: Point[] = [];
  for (let at = 0; at < corners.length && points.length < POINTS; at += 4) {
    const [x, y] = [corners[at], corners[at + 1]];
    // A star on the border of two squares is a corner of both.
    if (points.every(([u, v]) => Math.hypot(x - u, y - v) > 2 * TOLERANCE)) points.push([x, y]);
  }
  return [points, level];
}

/** Each point, with the step to each of its nearest. */
function neighboursIn(points: Point[]): [start: Point, step: Point][] {
  return points.flatMap((start) =>
    points
      .map(([x, y]): Point => [x - start[0], y - start[1]])
      .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))
      .slice(1, 1 + NEIGHBOURS)
      .map((step): [Point, Point] => [start, step]),
  );
}
