// The sizes of ORB's levels and their shares of the features, in OpenCV's single-precision arithmetic.
import { roundHalfEven, type Size } from '../../base/rectangles';

const f32 = Math.fround;

/** Keypoints lie at least this far inside their level. */
const EDGE = 31;

export interface OrbLevel extends Size {
  /** A position in this level, times this, is one in level 0. */
  scale: number;
  /** How many features it gives. What it cannot fill is lost. */
  quota: number;
}

/** Leaves out the levels that are too small to hold a keypoint. */
export function orbLevels(base: Size, count: number, scaleFactor: number, maxFeatures: number): OrbLevel[] {
  const factor = f32(scaleFactor);
  const shrink = f32(1 / factor);
  let share = f32(f32(maxFeatures * f32(1 - shrink)) / f32(1 - f32(shrink ** count)));
  let remaining = maxFeatures;
  const levels: OrbLevel[] = [];
  for (let level = 0; level < count; level++) {
    const scale = f32(factor ** level);
    const [width, height] = [base.width, base.height].map((side) =>
      roundHalfEven(f32(side * f32(1 / scale))),
    );
    if (Math.min(width, height) <= 2 * EDGE) break;
    const quota = level < count - 1 ? roundHalfEven(share) : Math.max(remaining, 0);
    levels.push({ width, height, scale, quota });
    remaining -= quota;
    share = f32(share * shrink);
  }
  return levels;
}
