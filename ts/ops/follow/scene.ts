// One update of an object tracker, in two halves with the scan between them. The method is that of Zhang et al.,
// "ByteTrack: multi-object tracking by associating every detection box", 2022, with the camera's motion and a check of
// looks, as Aharon et al. add them in "BoT-SORT: robust associations multi-pedestrian tracking", 2022. While little
// moves, frames are not scanned, and each object is followed by its patch alone.
import { sameSize, type Rect, type Size } from '../../base/rectangles';
import type { Steps } from '../../base/tasks';
import type { View } from '../../input/view';
import { centred, containmentOf, overlapOf, type Detection, type Pose } from '../detect';
import { changeBetween, thumbnailsOf, type Thumbnails } from './camera';
import { predicted, sideOf, STILL, type Interval } from './motion';
import { pair } from './pairing';
import { advanced, detected, isOverdue, rescaled, startTrack, type Measurement, type Track } from './track';
import { TUNING } from './tuning';
import type { Picture } from './wasm';

/** What a tracker knows after a frame. */
export interface Scene extends Interval {
  tracks: Track[];
  nextId: number;
  /** Updates since the last scan. */
  waited: number;
  /** The most of those. It falls to 1 when a scan finds what had no box, and grows while none does. */
  patience: number;
  /** The rest describe the frame itself. */
  hasNews?: boolean;
  view?: View;
  time?: number;
  thumbnails?: Thumbnails;
}

export interface Forecast extends Scene {
  view: View;
  needsScan: boolean;
}

export const emptyScene = (): Scene => ({
  tracks: [],
  nextId: 1,
  waited: 0,
  patience: 1,
  seconds: TUNING.usualInterval,
  camera: STILL,
  pace: TUNING.firstPace,
});

/** The share of a track's box that lies in a frame, or in a region of it. */
export const shareInside = ({ motion }: Track, area: Rect | Size): number =>
  containmentOf(motion, centred({ x: 0, y: 0, ...area }));

const isSamePart = ({ source, region }: View, other: View): boolean =>
  sameSize(source, other.source) &&
  sameSize(region, other.region) &&
  region.x === other.region.x &&
  region.y === other.region.y;

/** Moves the tracks on to a new frame, and says whether that needs a scan. `time` is in milliseconds. */
export function* forecast(
  scene: Scene,
  { view, time, scanEvery }: { view: View; time?: number; scanEvery?: number },
  picture?: Picture,
): Steps<Forecast> {
  const { source, region } = view;
  const { thumbnails: before, view: lastView = view, pace } = scene;
  const elapsed = ((time ?? NaN) - (scene.time ?? NaN)) / 1000;
  // A clock that stands still or runs back, as when a video loops, tells nothing.
  const seconds = elapsed > 0 ? elapsed : scene.seconds;
  const now = picture && thumbnailsOf(picture, region);
  const expected = (isWanted: (track: Track) => boolean): Pose[] =>
    scene.tracks.filter(isWanted).map(({ motion }) => predicted(motion, { seconds, camera: STILL, pace }));
  const objects = expected(({ isSeen, undetected }) => isSeen || undetected < TUNING.following);
  const seen = expected(({ isSeen }) => isSeen);
  const change =
    now && before && isSamePart(view, lastView)
      ? changeBetween(picture, { before, now, region, objects, seen })
      : undefined;
  const { shift: camera = STILL, isPanning, isReplaced, hasTexture, hasNews } = change ?? {};

  const tracks: Track[] = [];
  let hasSlipped = false;
  for (const last of scene.tracks) {
    const memory = Math.min(TUNING.memory, TUNING.firstMemory + TUNING.memoryGain * last.credit);
    if (!last.isSeen && last.undetected + seconds > memory) continue;
    const inFrame = rescaled(
      last,
      source.width / lastView.source.width,
      source.height / lastView.source.height,
    );
    const track = advanced(inFrame, { seconds, camera, pace }, picture);
    hasSlipped ||= last.isSeen && !track.isSeen;
    if (shareInside(track, source) >= TUNING.leastInside) tracks.push(track);
    yield;
  }

  const isCut = isReplaced && (hasTexture || tracks.every(({ isSeen }) => !isSeen));
  const waited = scene.waited + 1;
  const isCalm = scene.patience === TUNING.longestWait && seen.length > 0 && !isPanning;
  const isOldNews = isCalm && scene.hasNews && waited * seconds < TUNING.restlessWait;
  const isDue = scanEvery
    ? waited >= scanEvery
    : waited >= scene.patience || hasSlipped || (hasNews && !isOldNews);
  const needsScan = isDue || isCut || !change;
  return {
    ...scene,
    tracks: isCut ? [] : tracks,
    waited,
    seconds,
    camera,
    hasNews,
    view,
    time,
    thumbnails: now,
    needsScan,
  };
}

/** The scene once its scan's detections are in. Those under `minScore` are weak. */
export function* concluded(
  scene: Forecast,
  detections: Detection[],
  minScore: number,
  picture?: Picture,
): Steps<Forecast> {
  const measurements = detections
    .sort((a, b) => b.score - a.score)
    .map((detection) => ({ ...centred(detection), detection, isWeak: detection.score < minScore }));
  const unpaired = new Set(measurements.filter(({ isWeak }) => !isWeak));
  const pairs = yield* pair(scene.tracks, measurements, picture);
  const tracks: Track[] = [];
  let { nextId, pace } = scene;
  let isSurprised = false;
  for (const before of scene.tracks) {
    const measurement = pairs.get(before);
    const track = measurement
      ? detected(before, measurement, scene.waited * scene.seconds, picture)
      : missed(before, measurements);
    if (measurement) {
      unpaired.delete(measurement);
      isSurprised ||= !measurement.isWeak && !before.isSeen;
      const speed = Math.hypot(track.motion.vx, track.motion.vy) / sideOf(track.motion);
      pace = Math.max(TUNING.leastPace, pace + TUNING.paceGain * (speed - pace));
    }
    if (track.isSeen || shareInside(track, scene.view.source) >= TUNING.leastInsideUnseen) tracks.push(track);
    yield;
  }
  for (const measurement of unpaired) {
    tracks.push(startTrack(nextId++, measurement, pace, picture));
    yield;
  }
  const patience = isSurprised || unpaired.size > 0 ? 1 : Math.min(scene.patience + 1, TUNING.longestWait);
  return { ...scene, tracks, nextId, pace, waited: 0, patience };
}

/** The track after a scan that gave it nothing. Its patch may have slid onto the background, or onto another object. */
function missed(track: Track, measurements: Measurement[]): Track {
  const isDoubted = isOverdue(track, TUNING.following);
  const isTaken = measurements.some(
    (other) => !other.isWeak && overlapOf(other, track.motion) > TUNING.sameObject,
  );
  return { ...track, isDoubted, isSeen: track.match > TUNING.sureMatch && !isDoubted && !isTaken };
}
