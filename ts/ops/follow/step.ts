// One update of an object tracker. Tracks are kept in source pixels, so a frame's region and size may change.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import { clamp } from '../../base/numbers';
import type { GrayImage } from '../../base/pixels';
import type { Size } from '../../base/rectangles';
import type { Steps } from '../../base/tasks';
import { mapToSource, type View } from '../../input/view';
import {
  examinerOf,
  heapSamplerOf,
  samplerOf,
  stretchContrast,
  stretchedInHeap,
  type Candidate,
  type Detection,
  type Pose,
  type DetectionRequest,
  type Sampler,
} from '../detect';
import { heapLatticeSampler } from '../image/patches/wasm';
import { follow, isCrossing, type Scene } from './follow';
import { rescaled, type Evidence, type Track } from './track';
import type { TrackedObject } from './types';

export interface TrackerState extends DetectionRequest, Scene {
  /** Frames until the next scan. */
  wait: number;
  /** That of the last frame. */
  size?: Size;
}

/** A new object is found within this many frames, and an average frame pays this part of a scan. */
const SCAN_INTERVAL = 8;
/** Only the best so many detections of a scan are followed, which bounds the time of pairing them. */
const MOST_OBJECTS = 1024;
/** For how many frames a track is still reported: in the open, and behind another. */
const COASTING = 2;
const COASTING_BEHIND = 8;

/** A frame in grey. It is in the heap if there is one. */
export type GrayFrame = { heap: Heap; image: HeapImage } | { heap?: undefined; image: GrayImage };

/** `scan` gives the detections of the whole frame, if it was scanned. The state changes only at the end. */
export function* step(
  state: TrackerState,
  view: View,
  frame: GrayFrame,
  scan?: Steps<Detection[]>,
): Steps<TrackedObject[]> {
  const detections =
    scan &&
    (yield* scan)
      .sort((a, b) => b.score - a.score)
      .slice(0, MOST_OBJECTS)
      .map(centred);
  const { source } = view;
  const { size = source, nextId } = state;
  const before = state.tracks.map((track) =>
    rescaled(track, source.width / size.width, source.height / size.height),
  );
  const needsContrast = !!state.model.defaults?.contrast && (!!scan || before.length > 0);
  const sample = sourceSampler(view, yield* frameSampler(frame, needsContrast));
  const look = lookOf(state, sample, frame.heap);
  const scene = yield* follow({ tracks: before, nextId }, { sample, look }, detections);

  // When everything vanishes at once, the video has probably cut to another scene.
  const isCut = !scan && before.some(({ lost }) => !lost) && scene.tracks.every(({ lost }) => lost);
  const wait = scan ? SCAN_INTERVAL - 1 : state.wait - 1;
  Object.assign(state, scene, { size: source, wait: isCut ? Math.min(wait, 2) : wait });
  return scene.tracks
    .filter((track) => isReported(track, scene.tracks, view))
    .map((track) => objectOf(track, view))
    .filter(({ width, height }) => width > 0 && height > 0);
}

function centred({ x, y, width, height, angle, score, neighbors }: Detection): Candidate {
  return { centreX: x + width / 2, centreY: y + height / 2, width, height, angle, score, neighbors };
}

function* frameSampler({ heap, image }: GrayFrame, needsContrast: boolean): Steps<Sampler> {
  if (heap)
    return heapSamplerOf(
      heap,
      heapLatticeSampler(heap, needsContrast ? yield* stretchedInHeap(heap, image) : image),
    );
  if (needsContrast) yield* stretchContrast(image);
  return samplerOf(image);
}

/** Takes poses in source pixels. */
function sourceSampler(view: View, sample: Sampler): Sampler {
  const { x, y } = mapToSource(view);
  return ({ centreX, centreY, width, height, angle }, patch) => {
    const working: Pose = {
      centreX: (centreX - 0.5 - x.offset) / x.scale + 0.5,
      centreY: (centreY - 0.5 - y.offset) / y.scale + 0.5,
      width: width / x.scale,
      height: height / y.scale,
      angle,
    };
    return sample(working, patch);
  };
}

/** The verifier's last network accepts what would be a detection if enough windows agreed. */
function lookOf(state: TrackerState, sample: Sampler, heap?: Heap): Evidence['look'] {
  const { verifier } = state.model.defaults ?? {};
  if (!verifier) return undefined;
  const network = verifier.networks[verifier.networks.length - 1];
  const examine = examinerOf(network, heap);
  const least = Math.max(network.threshold, state.search.minScore - verifier.support);
  return (pose) => {
    const seen = examine(sample, { ...pose, score: 0, neighbors: 1 });
    return seen.score >= least ? { ...seen, score: seen.score + verifier.support } : undefined;
  };
}

function isReported(track: Track, tracks: Track[], view: View): boolean {
  const { pose, unseen, lost, trust, age } = track;
  if (trust < 0 || unseen > 2 * SCAN_INTERVAL) return false;
  if (!lost) return true;
  // A young track's velocity is a poor guide, so it coasts for no longer than it has been followed.
  return (
    !isLeaving(pose, view) && lost < age && lost <= (isCrossing(track, tracks) ? COASTING_BEHIND : COASTING)
  );
}

function isLeaving({ centreX, centreY, width, height }: Pose, { region }: View): boolean {
  return (
    Math.abs(2 * (centreX - region.x) - region.width) + width > region.width ||
    Math.abs(2 * (centreY - region.y) - region.height) + height > region.height
  );
}

function objectOf({ id, shown, score, vx, vy }: Track, { region }: View): TrackedObject {
  const span = (centre: number, length: number, start: number, room: number): number[] => {
    const [from, to] = [centre - length / 2, centre + length / 2].map((edge) =>
      clamp(Math.round(edge), start, start + room),
    );
    return [from, to - from];
  };
  const [x, width] = span(shown.centreX, shown.width, region.x, region.width);
  const [y, height] = span(shown.centreY, shown.height, region.y, region.height);
  return { id, x, y, width, height, score, vx, vy };
}
