// Boxes that may lean, and how much two of them overlap.
import type { Rect, Size } from '../../base/rectangles';
import type { Steps } from '../../base/tasks';
import type { AxisMap } from '../../input/view';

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
  /** The x and the y of each in turn. */
  landmarks?: number[];
}

/**
 * A second opinion, in one or more rounds: it gives those candidates that pass, scored and placed anew, in their order.
 * Each is judged by itself, so threads can share them.
 */
export type Examine = (round: number, candidates: Candidate[]) => Steps<Candidate[]>;

/** A candidate by its top left corner. */
export type Box = Rect & Omit<Candidate, 'centreX' | 'centreY'>;

/** Maps a place that is measured from an image's edge, which lies half a pixel before the centre of its first pixel. */
export const edgeThrough = ({ scale, offset }: AxisMap, place: number): number =>
  (place - 0.5) * scale + offset + 0.5;

/** A box that fits so many times across its image, or fewer, keeps its whole score. */
const UNPENALISED_ACROSS = 9;

/** The smaller a box is for its image, the more such places there are, and the more often one fools a network. */
export function smallnessPenalty({ width, height }: Size, image: Size, doubt = 0): number {
  const across = Math.sqrt((image.width * image.height) / (width * height));
  return doubt * Math.max(0, Math.sqrt(across) - Math.sqrt(UNPENALISED_ACROSS));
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
