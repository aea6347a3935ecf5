// What both image trackers do with a frame: follow the targets that the last one showed, then search for others.
import type { Heap } from '../../backends/wasm/heap';
import { compose, invert, normalize, project } from '../../base/matrix';
import type { GrayImage } from '../../base/pixels';
import { sameSize } from '../../base/rectangles';
import type { Steps } from '../../base/tasks';
import type { Frame } from '../../input/frame';
import { framePyramidInSteps } from '../image/levels';
import { reportOf, type Report } from './camera';
import { buildIndex } from './descriptor-index';
import { flowPyramidOf, guessByFlow, showsSameScene, type FlowPyramid, type Motion } from './motion';
import { follow, isNew, type Recognition, type Scene } from './recognise';
import { search, type Catalogue } from './search';
import type { Target } from './target';
import { TUNING } from './tuning';
import type { Sighting } from './types';

export type FollowedTarget = Recognition & Motion & { report: Report };

export interface TrackerState extends Catalogue {
  maxSightings: number;
  tracks: FollowedTarget[];
  lastFrame?: FlowPyramid<GrayImage>;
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
  const { targets, tracks, maxSightings, lastFrame } = state;
  const scene: Scene = { heap, pyramid: yield* framePyramidInSteps(heap, frame), targets };
  const after = flowPyramidOf(heap, scene.pyramid);
  const before =
    lastFrame && after && sameSize(lastFrame.levels[0], after.levels[0])
      ? { ...lastFrame, levels: lastFrame.levels.map((level) => heap.copyInImage(level)) }
      : undefined;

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
    yield* search(scene, state, found, maxSightings, emptyFrames > TUNING.patientAfter);

  state.lastFrame = after && {
    ...after,
    levels: after.levels.map((level, i) => heap.copyOutImage(level, lastFrame?.levels[i])),
  };
  state.emptyFrames = emptyFrames;
  return (state.tracks = found.map((next) => {
    const [{ homography }, last] = [next, origins.get(next)];
    const expected = last ? compose(homography, invert(last.homography), homography) : homography;
    return { ...next, expected, report: reportOf(heap, { ...frame.view.source, fov }, next, last?.report) };
  }));
}

export function sightingOf({
  target,
  points,
  agreement,
  report: { steady, pose },
}: FollowedTarget): Sighting {
  const corners = target.corners.map((corner) => project(steady, ...corner));
  const [x, y] = [0, 1].map((axis) => new Float32Array(corners.map((corner) => corner[axis])));
  const confidence = 1 - agreement.measures.differing;
  return { matrix: normalize(steady), corners: { x, y }, inlierCount: points.length, confidence, pose };
}
