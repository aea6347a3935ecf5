// What both image trackers do with a frame: follow the targets that the last one showed, then search for others.
import type { Heap } from '../../backends/wasm/heap';
import { compose, invert, normalize, project } from '../../base/matrix';
import { sameSize } from '../../base/rectangles';
import type { Steps } from '../../base/tasks';
import type { Frame } from '../../input/frame';
import { poseOf, type Camera } from './camera';
import { buildIndex } from './descriptor-index';
import { flowPyramidOf, LastFrame, showsSameScene } from './last-frame';
import { framePyramidInSteps } from '../image/levels';
import { guessByFlow, type Motion } from './motion';
import { follow, isNew, type Recognition, type Scene } from './recognise';
import { search, type Catalogue } from './search';
import { steadied, type SteadyHomography } from './steady';
import { copyIn, type Target } from './target';
import type { TiltHistory } from './tilt-filter';
import type { Pose, Sighting } from './types';

// After this many frames of one scene without a sighting, each frame gets only one of the search's scans.
const PATIENT_AFTER = 8;

/** A target that is being followed. */
export interface FollowedTarget extends Recognition, Motion {
  /** What was reported. */
  shown: SteadyHomography;
  pose: Pose;
  tilt: TiltHistory;
}

export interface TrackerState extends Catalogue {
  maxSightings: number;
  tracks: FollowedTarget[];
  lastFrame?: LastFrame;
  /** How many frames in a row have followed on from the one before, with nothing in them. */
  emptyFrames: number;
}

export function* startTracker(heap: Heap, targets: Target[], maxSightings: number): Steps<TrackerState> {
  return {
    targets,
    index: targets.length > 1 ? yield* buildIndex(heap, targets) : undefined,
    turn: 0,
    maxSightings: Math.min(maxSightings, targets.length),
    tracks: [],
    emptyFrames: 0,
  };
}

/** What is followed changes only after the last step, so an update that is stopped leaves no trace in it. */
export function* updateTracks(
  heap: Heap,
  state: TrackerState,
  frame: Frame,
  fov?: number,
): Steps<FollowedTarget[]> {
  const { targets, tracks, maxSightings } = state;
  const { size, source } = frame.view;
  const lastFrame =
    state.lastFrame && sameSize(state.lastFrame.size, size) ? state.lastFrame : new LastFrame(size);
  // Residents come before any scratch. Of a catalogue, only the targets in view are worth the room.
  const kept = targets.length > 1 ? tracks.map(({ target }) => target) : targets;
  const residents = new Map(
    kept.map((target) => [target, heap.residents.keep(target, () => copyIn(heap, target))]),
  );
  const before = lastFrame.recall(heap);
  const scene: Scene = { heap, pyramid: yield* framePyramidInSteps(heap, frame), targets, residents };
  const after = flowPyramidOf(heap, scene.pyramid);

  const found: Recognition[] = [];
  const origins = new Map<Recognition, FollowedTarget>();
  for (const last of tracks) {
    const moved = before && after && guessByFlow(heap, last, before, after);
    const next =
      (moved && (yield* follow(scene, last, moved))) ?? (yield* follow(scene, last, last.expected));
    if (!next || !isNew(next, found)) continue;
    found.push(next);
    if (next.target === last.target) origins.set(next, last);
  }
  const isWaiting = tracks.length === 0 && before && after && showsSameScene(heap, before, after);
  const emptyFrames = isWaiting ? state.emptyFrames + 1 : 0;
  if (found.length < maxSightings)
    yield* search(scene, state, found, maxSightings, emptyFrames > PATIENT_AFTER);

  if (after) lastFrame.remember(heap, after);
  state.lastFrame = lastFrame;
  state.emptyFrames = emptyFrames;
  return (state.tracks = found.map((next) =>
    followedTargetOf(heap, next, { ...source, fov }, origins.get(next)),
  ));
}

function followedTargetOf(
  heap: Heap,
  next: Recognition,
  camera: Camera,
  last?: FollowedTarget,
): FollowedTarget {
  const { homography } = next;
  const shown = last ? steadied(last.shown, next) : { homography, frames: 1 };
  return {
    ...next,
    ...poseOf(heap, next.target.region, camera, next, shown.homography, last?.tilt),
    shown,
    expected: last ? compose(homography, invert(last.homography), homography) : homography,
  };
}

export function sightingOf({ target, shown, points, agreement, pose }: FollowedTarget): Sighting {
  const corners = target.corners.map((corner) => project(shown.homography, ...corner));
  const [x, y] = [0, 1].map((axis) => new Float32Array(corners.map((corner) => corner[axis])));
  return {
    matrix: normalize(shown.homography),
    corners: { x, y },
    inlierCount: points.length,
    confidence: agreement.share,
    pose,
  };
}
