// One object's motion and looks. Its box is an alpha–beta filter of where its patch moved and where the model
// saw it.
import { clamp } from '../../base/numbers';
import type { GrayImage } from '../../base/pixels';
import type { Candidate, Pose, Sampler } from '../detect';
import { cutPatch, findPatch, patchSizeOf } from './patches';

export interface Track {
  id: number;
  pose: Pose;
  /** The steadied pose that is reported. */
  shown: Pose;
  vx: number;
  vy: number;
  score: number;
  /** What its box held when it was last located. */
  patch: GrayImage;
  /** The running mean of its patches, which tells it from those whom it crosses. */
  looks: Float64Array;
  /** Frames in which it was located. */
  age: number;
  /** Frames since the model last saw it, and since either the model or its patch last located it. */
  unseen: number;
  lost: number;
  /** Rises with each scan of the whole frame that finds it, and falls with each that does not. */
  trust: number;
}

/** What a frame offers to follow a track with. */
export interface Evidence {
  sample: Sampler;
  /** For a model with a verifier: the object that it sees at about this place, if any. */
  look?(pose: Pose): Candidate | undefined;
}

/** Where a track is thought to be, before sightings are shared out. */
export interface Guess {
  track: Track;
  pose: Pose;
  /** Whether its patch was found there. If not, it has coasted there. */
  isFollowed: boolean;
  isCrossing: boolean;
  /** What the verifier saw there. */
  glimpse?: Candidate;
}

/**
 * The correlations at which a patch counts as found. A fair match may be of the background or of what hides the
 * object, so it is trusted only for want of a verifier or a velocity. A track that is lost, or crossing another,
 * needs a sure one.
 */
const [FAIR_MATCH, GOOD_MATCH, SURE_MATCH] = [0.6, 0.85, 0.92];
/** How far a sighting draws the centre of a track that was followed, and of one that coasted. */
const [FOLLOWED_GAIN, COASTED_GAIN] = [0.4, 0.7];
/** The same for its size and angle: when it was seen in the frame before, and when not. */
const [SIZE_GAIN, STALE_SIZE_GAIN] = [0.25, 0.6];
/** A track that is crossing another, or that a verifier misses, hardly changes its course. */
const [VELOCITY_GAIN, CAUTIOUS_VELOCITY_GAIN] = [0.2, 0.05];
const LOOKS_GAIN = 0.15;
/** Up to this age, a track has no velocity to speak of. */
const YOUNG = 2;
/** The shown box of a still object ignores corrections up to this share of its size. */
const SLACK = 0.06;
/** Beyond that, it makes up this share of them each frame. */
const CATCHING_UP = 0.125;

export function startTrack(id: number, pose: Candidate, sample: Sampler): Track {
  const patch = cutPatch(sample, pose, patchSizeOf(pose));
  const looks = new Float64Array(patch.data);
  const { score } = pose;
  return { id, pose, shown: pose, vx: 0, vy: 0, score, patch, looks, age: 1, unseen: 0, lost: 0, trust: 1 };
}

const shifted = (pose: Pose, x: number, y: number): Pose => ({
  ...pose,
  centreX: pose.centreX + x,
  centreY: pose.centreY + y,
});

export function guessOf(track: Track, isCrossing: boolean, { sample, look }: Evidence): Guess {
  const coasted = shifted(track.pose, track.vx, track.vy);
  const [found, correlation] = findPatch(sample, track.patch, coasted);
  const isFair = correlation > FAIR_MATCH;
  const isFollowed =
    track.lost || isCrossing
      ? correlation > (look ? SURE_MATCH : GOOD_MATCH)
      : correlation > GOOD_MATCH || (isFair && (!look || track.age <= YOUNG));
  const pose = isFollowed ? found : coasted;
  const glimpse = look?.(pose) ?? (isFair && !isFollowed ? look?.(found) : undefined);
  return { track, pose, isFollowed, isCrossing, glimpse };
}

/** The mean difference of a box's grey levels from a track's looks, as a share of their own spread. */
export function strangenessOf({ looks, patch }: Track, pose: Pose, sample: Sampler): number {
  const { data } = cutPatch(sample, pose, patch);
  const mean = looks.reduce((sum, level) => sum + level) / looks.length;
  const spread = looks.reduce((sum, level) => sum + Math.abs(level - mean) + 1, 0);
  return looks.reduce((sum, level, i) => sum + Math.abs(level - data[i]), 0) / spread;
}

/** The track one frame on. */
export function advance(
  { track, pose: guess, isFollowed, isCrossing }: Guess,
  sighting: Candidate | undefined,
  { sample, look }: Evidence,
): Track {
  const unseen = sighting ? 0 : track.unseen + 1;
  if (!sighting && !isFollowed) {
    return {
      ...track,
      pose: guess,
      shown: shifted(track.shown, track.vx, track.vy),
      unseen,
      lost: track.lost + 1,
    };
  }
  const blend = (key: keyof Pose, gain: number): number =>
    guess[key] + gain * ((sighting ?? guess)[key] - guess[key]);
  const centreGain = isFollowed ? FOLLOWED_GAIN : COASTED_GAIN;
  const sizeGain = track.unseen ? STALE_SIZE_GAIN : SIZE_GAIN;
  const pose: Pose = {
    centreX: blend('centreX', centreGain),
    centreY: blend('centreY', centreGain),
    width: blend('width', sizeGain),
    height: blend('height', sizeGain),
    angle: blend('angle', sizeGain),
  };

  // The patch's own motion is free of the model's jitter.
  const moved = isFollowed ? guess : pose;
  const [dx, dy] = [moved.centreX - track.pose.centreX, moved.centreY - track.pose.centreY];
  const growth = guess.width / track.pose.width;
  const shown = {
    ...shifted(track.shown, dx, dy),
    width: track.shown.width * growth,
    height: track.shown.height * growth,
  };
  const isMissed = !!look && !sighting;
  const gain =
    Math.max(isMissed || isCrossing ? CAUTIOUS_VELOCITY_GAIN : VELOCITY_GAIN, 1 / track.age) /
    (1 + track.lost);
  const patch = isMissed ? track.patch : cutPatch(sample, pose, track.patch);
  const looksGain = isCrossing || !sighting ? 0 : LOOKS_GAIN;
  return {
    ...track,
    pose,
    shown: steadied(shown, pose, Math.abs(dx) + Math.abs(dy)),
    vx: track.vx + gain * (dx - track.vx),
    vy: track.vy + gain * (dy - track.vy),
    score: sighting?.score ?? track.score,
    patch,
    looks: track.looks.map((level, i) => level + looksGain * (patch.data[i] - level)),
    age: track.age + 1,
    unseen,
    lost: 0,
  };
}

/** Draws a box that has moved with its patch towards `pose`: as fast as it moves, or as its error is gross. */
function steadied(shown: Pose, pose: Pose, speed: number): Pose {
  const drawn = { ...pose };
  const slack = SLACK * Math.sqrt(pose.width * pose.height);
  for (const key of ['centreX', 'centreY', 'width', 'height'] as const) {
    const error = pose[key] - shown[key];
    const step = speed + CATCHING_UP * Math.max(0, Math.abs(error) - slack);
    drawn[key] = shown[key] + clamp(error, -step, step);
  }
  return drawn;
}

/** The same track in a frame that is so many times as wide and as tall. */
export function rescaled(track: Track, across: number, down: number): Track {
  const [pose, shown] = [track.pose, track.shown].map(({ centreX, centreY, width, height, angle }) => ({
    centreX: centreX * across,
    centreY: centreY * down,
    width: width * across,
    height: height * down,
    angle,
  }));
  return { ...track, pose, shown, vx: track.vx * across, vy: track.vy * down };
}
