// Stops a still target from trembling, without making a moving one lag.
import { depth, project, type Matrix } from '../../base/matrix';
import type { Registration } from '../registration/patch-alignment';

// A move of this many pixels is taken in full. Less is mostly noise, and is taken in proportion.
const REAL_MOVE = 0.6;
// While the target is still, the homography is the mean of up to this many frames.
const MAX_FRAMES = 6;

export interface SteadyHomography {
  homography: Matrix;
  /** How many frames it is the mean of. */
  frames: number;
}

/** The new homography, held back towards the last. That never lags by more than a quarter of REAL_MOVE. */
export function steadied(last: SteadyHomography, { homography, points }: Registration): SteadyHomography {
  let sum = 0;
  for (const point of points) {
    const from = project(last.homography, point[0], point[1]);
    const to = project(homography, point[0], point[1]);
    sum += (to[0] - from[0]) ** 2 + (to[1] - from[1]) ** 2;
  }
  const frames = Math.min(
    last.frames + 1,
    MAX_FRAMES,
    Math.max(1, REAL_MOVE / Math.sqrt(sum / points.length)),
  );
  const [lastDepth, newDepth] = [depth(last.homography, ...points[0]), depth(homography, ...points[0])];
  return {
    homography: homography.map(
      (entry, i) => (entry / newDepth + ((frames - 1) * last.homography[i]) / lastDepth) / frames,
    ),
    frames,
  };
}
