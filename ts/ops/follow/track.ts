// One object, from frame to frame. Boxes are in source pixels, so a frame's region and working size may change.
import { clamp } from '../../base/numbers';
import type { Detection, Pose } from '../detect';
import { findAgain, looksAt, type Looks } from './looks';
import {
  corrected,
  distanceOf,
  predicted,
  shifted,
  sideOf,
  startMotion,
  zoomed,
  type Interval,
  type Motion,
} from './motion';
import { TUNING } from './tuning';
import type { Picture } from './wasm';

/** What a scan found, as the filter takes it. */
export interface Measurement extends Pose {
  detection: Detection;
  /** Whether `detect` would leave it out. It may then continue a track, but not start one. */
  isWeak: boolean;
}

export interface Track {
  id: number;
  motion: Motion;
  /** The steadied box that is reported. */
  shown: Pose;
  /** Its last detection, and the box that was shown then. */
  detection: Detection;
  shownThen: Pose;
  /** Absent without WebAssembly. */
  looks?: Looks;
  /** Seconds since it was detected, and for how many it has been detected in all. */
  undetected: number;
  credit: number;
  /** Whether the model or its patch has located it in this frame. */
  isSeen: boolean;
  /** Whether scans have missed it for so long that its patch may be of something else. */
  isDoubted: boolean;
  /** The correlation of its patch in this frame. */
  match: number;
  /** How far its box has moved in this frame, in source pixels. */
  travel: number;
}

const DETECTED = { undetected: 0, isSeen: true, isDoubted: false, match: 1, travel: 0 };

export function startTrack(id: number, measurement: Measurement, pace: number, picture?: Picture): Track {
  const motion = startMotion(measurement, pace);
  const looks = picture && looksAt(picture, motion);
  return {
    ...DETECTED,
    id,
    motion,
    shown: motion,
    shownThen: motion,
    detection: measurement.detection,
    looks,
    credit: 0,
  };
}

/** The track's motion once its patch has been found in this box, with this correlation. */
function movedTo(motion: Motion, found: Pose, match: number): Motion {
  const { centreX, centreY, width, height } = found;
  const error = TUNING.patchError + TUNING.mismatchError * (1 - match);
  return { ...corrected(motion, found, error), centreX, centreY, width, height };
}

/** The track a frame on: where its patch is found, or else where it is expected. */
export function advanced(track: Track, interval: Interval, picture?: Picture): Track {
  const guess = predicted(track.motion, interval);
  const [found, match] = findAgain(picture, track.looks, guess);
  const isSeen = !track.isDoubted && match > (track.isSeen ? TUNING.goodMatch : TUNING.sureMatch);
  const offset = distanceOf(track.motion, found) + Math.abs(found.width / guess.width - 1) / 2;
  const motion = isSeen ? movedTo(guess, offset < TUNING.tremor ? track.motion : found, match) : guess;
  // Without a picture, a small step is taken for the model's jitter.
  const to = !picture && offset < TUNING.slack / 2 ? track.motion : motion;
  const step = { x: to.centreX - track.motion.centreX, y: to.centreY - track.motion.centreY };
  return {
    ...track,
    motion,
    shown: zoomed(shifted(track.shown, step), motion.width / guess.width),
    undetected: track.undetected + interval.seconds,
    isSeen,
    match,
    travel: Math.abs(step.x) + Math.abs(step.y) + Math.abs(motion.width - guess.width),
  };
}

/** The track once a scan has found it, so many seconds after the scan before. */
export function detected(track: Track, measurement: Measurement, seconds: number, picture?: Picture): Track {
  // An object that has outrun its patch may look just the same where it is now.
  const there = { ...track.motion, centreX: measurement.centreX, centreY: measurement.centreY };
  const [found, match] = findAgain(picture, track.isSeen ? undefined : track.looks, there);
  const guess = match > TUNING.sureMatch ? movedTo(track.motion, found, match) : track.motion;
  const motion = corrected(guess, measurement, TUNING.detectionError);
  const gain = Math.max(TUNING.growthGain, track.undetected / (track.undetected + TUNING.growthTime));
  for (const key of ['width', 'height', 'angle'] as const)
    motion[key] += gain * (measurement[key] - motion[key]);
  // What has changed too much for its patch to be found is not still.
  const speed = track.isSeen || !picture ? track.travel : Infinity;
  const shown = steadied(track.shown, motion, speed);
  return {
    ...track,
    ...DETECTED,
    motion,
    shown,
    shownThen: shown,
    detection: measurement.detection,
    looks: picture && looksAt(picture, motion, track.looks),
    credit: track.credit + (measurement.isWeak ? 0.5 : 1) * seconds,
  };
}

/** Whether it has been without a detection for longer than this many seconds, or than it has earned. */
export const isOverdue = ({ undetected, credit }: Track, seconds: number): boolean =>
  undetected > Math.min(seconds, TUNING.creditShare * credit);

/** Draws a box that has moved with its patch towards `box`: by as much as it has moved, and by what exceeds the slack. */
function steadied(shown: Pose, box: Pose, speed: number): Pose {
  const drawn = { ...box };
  const slack = TUNING.slack * sideOf(box);
  for (const key of ['centreX', 'centreY', 'width', 'height'] as const) {
    const error = box[key] - shown[key];
    const step = speed + Math.max(0, Math.abs(error) - slack);
    drawn[key] = shown[key] + clamp(error, -step, step);
  }
  return speed === 0 && Math.abs(box.angle - shown.angle) < TUNING.angleSlack
    ? { ...drawn, angle: shown.angle }
    : drawn;
}

/** The same track in a frame that is so many times as wide and as tall. */
export function rescaled(track: Track, across: number, down: number): Track {
  const scaled = <Box extends Pose>(box: Box): Box => ({
    ...zoomed(box, across, down),
    centreX: box.centreX * across,
    centreY: box.centreY * down,
  });
  const { motion, shown } = track;
  return {
    ...track,
    motion: { ...scaled(motion), vx: motion.vx * across, vy: motion.vy * down },
    shown: scaled(shown),
  };
}
