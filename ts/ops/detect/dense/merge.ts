// From the cells that saw something to one box for each object.
import { smallnessPenalty, type Candidate } from '../poses';
import type { LevelHits } from '../steps';
import { suppress } from '../suppress';
import { candidatesOf } from './cells';
import type { DensePlan } from './plan';

const USUAL_MERGE = { overlap: 0.3, containment: 0.7, vote: 0.5 };
/**
 * How far the second landmark may lie beyond the line that `tilt` allows, in sides of the box. That is some 25° for a
 * face from the front. The eyes of a profile are too close to give an angle, and also too close to fail this.
 */
const TILT_SLACK = 0.16;

/** In the working image. */
export function mergeCells(plan: DensePlan, found: LevelHits[]): Candidate[] {
  const { merge = USUAL_MERGE, doubt } = plan.defaults;
  const cells = found.flatMap(({ level, hits }) => candidatesOf(plan.detector, hits, plan.levels[level]));
  return suppress(cells, merge, 0).flatMap((object) => {
    const [x, y, otherX, otherY] = object.landmarks as number[];
    const turn = Math.atan2(otherY - y, Math.abs(otherX - x));
    const excess = Math.abs(turn) - (plan.search.tilt * Math.PI) / 180;
    if (Math.hypot(otherX - x, otherY - y) * Math.sin(excess) > TILT_SLACK * object.width) return [];
    const score = object.score - smallnessPenalty(object, plan.view.size, doubt);
    return { ...object, angle: (turn * 180) / Math.PI, score };
  });
}
