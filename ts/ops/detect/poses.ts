// Boxes that may lean, and how much two of them overlap.
import type { Rect } from '../../base/rectangles';

/** A box of the working image, whose pixel `p` spans `p` to `p + 1`. */
export interface Pose {
  centreX: number;
  centreY: number;
  width: number;
  height: number;
  /** Degrees clockwise about the centre. */
  angle: number;
}

/** A pose that may hold the object. */
export interface Candidate extends Pose {
  score: number;
  /** How many windows it stands for. */
  neighbors: number;
}

/** Engines differ in the last bits of a sine, so it is rounded: every engine then samples the same pixels. */
const sine = (degrees: number): number => Math.round(Math.sin((degrees * Math.PI) / 180) * 4096) / 4096;

export function rotation(degrees: number): [cos: number, sin: number] {
  return degrees === 0 ? [1, 0] : [sine(degrees + 90), sine(degrees)];
}

/** The centre of `pose`, moved along the pose's own axes. */
export function moveCentre(pose: Pose, right: number, down: number): Pick<Pose, 'centreX' | 'centreY'> {
  const [cos, sin] = rotation(pose.angle);
  return {
    centreX: pose.centreX + right * cos - down * sin,
    centreY: pose.centreY + right * sin + down * cos,
  };
}

const sharedLength = (a: number, b: number, distance: number): number =>
  Math.max(0, Math.min(a, b, (a + b) / 2 - Math.abs(distance)));

/** The area that two boxes share when both are stood upright. */
function intersection(a: Pose, b: Pose): number {
  return (
    sharedLength(a.width, b.width, a.centreX - b.centreX) *
    sharedLength(a.height, b.height, a.centreY - b.centreY)
  );
}

/** Intersection over union. */
export function overlapOf(a: Pose, b: Pose): number {
  const shared = intersection(a, b);
  return shared / (a.width * a.height + b.width * b.height - shared);
}

/** The share of the smaller box that lies inside the larger. */
export function containmentOf(a: Pose, b: Pose): number {
  return intersection(a, b) / Math.min(a.width * a.height, b.width * b.height);
}

/** The pose of a rectangle, which is upright unless it has an angle. */
export function centred({ x, y, width, height, angle = 0 }: Rect & { angle?: number }): Pose {
  return { centreX: x + width / 2, centreY: y + height / 2, width, height, angle };
}
