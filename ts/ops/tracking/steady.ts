import { depth, project, type Matrix } from '../../base/matrix';
import type { Lock } from './lock';

// A move of this many pixels is taken in full. Less is mostly noise, and is taken in proportion.
const REAL_MOVE = 0.6;
// While the target is still, the pose is the mean of up to this many frames.
const MAX_FRAMES = 6;

export interface SteadyPose {
  pose: Matrix;
  /** How many frames it is the mean of. */
  frames: number;
}

/** The new pose, held back towards the last. That never lags by more than a quarter of REAL_MOVE. */
export function steadied(last: SteadyPose, { pose, points }: Lock): SteadyPose {
  let sum = 0;
  for (const [x, y] of points) {
    const [from, to] = [project(last.pose, x, y), project(pose, x, y)];
    sum += (to[0] - from[0]) ** 2 + (to[1] - from[1]) ** 2;
  }
  const frames = Math.min(
    last.frames + 1,
    MAX_FRAMES,
    Math.max(1, REAL_MOVE / Math.sqrt(sum / points.length)),
  );
  const [lastDepth, newDepth] = [depth(last.pose, ...points[0]), depth(pose, ...points[0])];
  return {
    pose: pose.map((entry, i) => (entry / newDepth + ((frames - 1) * last.pose[i]) / lastDepth) / frames),
    frames,
  };
}
