// Pose clustering (Lowe, "Distinctive Image Features from Scale-Invariant Keypoints", IJCV 2004). One match of two
// oriented features implies a similarity. Right matches imply much the same one, and wrong ones scatter.
import { KEYPOINT_LENGTH, type FeatureSet } from './features';

// Clusters are sought around this many of the closest matches.
const MAX_SEEDS = 80;
// As shares of a length: how far two similarities may differ, and how far one may miss the other's match. Both are
// wide, since a slanted view is no similarity.
const MAX_DIFFERENCE = 0.55;
const MAX_MISS = 0.45;
// One corner is found at several levels. Matches within this many pixels are the same evidence.
const SAME_PLACE = 4;

export interface Match {
  /** In the target's source. */
  fromX: number;
  fromY: number;
  /** In the frame's source. */
  x: number;
  y: number;
  /** The similarity's scale, times the cosine and the sine of its angle. */
  a: number;
  b: number;
  /** Between the two descriptors. */
  distance: number;
}

/** Joins feature `i` of a target to feature `j` of a frame. */
export function matchOf(
  { keypoints: from }: FeatureSet,
  i: number,
  { keypoints: to }: FeatureSet,
  j: number,
  distance: number,
): Match {
  i *= KEYPOINT_LENGTH;
  j *= KEYPOINT_LENGTH;
  const angle = to[j + 2] - from[i + 2];
  const scale = to[j + 3] / from[i + 3];
  return {
    fromX: from[i],
    fromY: from[i + 1],
    x: to[j],
    y: to[j + 1],
    a: scale * Math.cos(angle),
    b: scale * Math.sin(angle),
    distance,
  };
}

function supports(other: Match, seed: Match): boolean {
  const { a, b } = seed;
  const smaller = Math.min(a * a + b * b, other.a * other.a + other.b * other.b);
  if ((other.a - a) ** 2 + (other.b - b) ** 2 > MAX_DIFFERENCE ** 2 * smaller) return false;
  const u = other.fromX - seed.fromX;
  const v = other.fromY - seed.fromY;
  const x = other.x - seed.x;
  const y = other.y - seed.y;
  const apart = x * x + y * y;
  return (
    apart > SAME_PLACE ** 2 && (a * u - b * v - x) ** 2 + (b * u + a * v - y) ** 2 < MAX_MISS ** 2 * apart
  );
}

/** `matches` has the closest first, and so has the result. */
export function largestCluster(matches: Match[]): Match[] {
  let [best, most] = [matches[0], 0];
  for (const seed of matches.slice(0, MAX_SEEDS)) {
    let count = 0;
    for (const match of matches) if (supports(match, seed)) count++;
    if (count > most) [best, most] = [seed, count];
  }
  return matches.filter((match) => match === best || supports(match, best));
}
