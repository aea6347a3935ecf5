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
// A wrong match that falls on the target is taken to support a seed this often.
const CHANCE = 0.33;
// A target counts as covering at most this share of the frame. A larger one is matched at coarse levels, which have few
// features.
const MAX_SHARE = 0.1;

export interface OrientedMatch {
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

export interface Cluster {
  seed: OrientedMatch;
  /** The seed and the matches that support it, the closest first. */
  members: OrientedMatch[];
  /** How unlikely it is to be an accident, as a logarithm. */
  strength: number;
}

/** Joins feature `i` of a target to feature `j` of a frame. */
export function matchOf(
  { keypoints: from }: FeatureSet,
  i: number,
  { keypoints: to }: FeatureSet,
  j: number,
  distance: number,
): OrientedMatch {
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

function supports(other: OrientedMatch, seed: OrientedMatch): boolean {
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

/** `matches` has the closest first. `share` is how much of the frame the target would cover at a scale of 1. */
export function strongestCluster(matches: OrientedMatch[], share: number): Cluster {
  let [best, most] = [matches[0], 0];
  for (const seed of matches.slice(0, MAX_SEEDS)) {
    let count = 0;
    for (const match of matches) if (supports(match, seed)) count++;
    // The smaller the seed makes the target, the fewer wrong matches fall on it.
    const byChance = CHANCE * matches.length * Math.min(MAX_SHARE, share * (seed.a ** 2 + seed.b ** 2));
    const strength = count * Math.log(1 + count / byChance);
    if (strength > most) [best, most] = [seed, strength];
  }
  const members = matches.filter((match) => match === best || supports(match, best));
  return { seed: best, members, strength: most };
}
