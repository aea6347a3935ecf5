import { PointTrack } from '../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { Size } from '../../base/rectangles';
import { finish, type Steps } from '../../base/tasks';
import { inRowRanges } from '../image/wasm';

// In pixels: how far from its start a point may land when it is followed back.
const MAX_ROUND_TRIP = 1;

/** TRACK_LENGTH numbers for each point: x and y, where it went (at first a guess), and an error or NaN. */
export type PointTracks = Float32Array<ArrayBuffer>;
export const TRACK_LENGTH = PointTrack.bytes / 4;

export interface FlowSettings {
  windowSize: number;
  backCheck: boolean;
}

/** Follows points from one padded pyramid to another. The error is in grey levels. */
export function followPoints(
  heap: Heap,
  before: HeapImage[],
  after: HeapImage[],
  tracks: PointTracks,
  { windowSize, backCheck }: FlowSettings,
): PointTracks {
  return heap.scope(() => {
    const there = followPadded(heap, before, after, tracks, windowSize);
    if (!backCheck) return there;

    const back = followPadded(heap, after, before, fromDestinations(there), windowSize);
    for (let i = 0; i < there.length; i += TRACK_LENGTH) {
      const missed = (back[i + 2] - there[i]) ** 2 + (back[i + 3] - there[i + 1]) ** 2;
      if (!(back[i + 4] >= 0 && missed <= MAX_ROUND_TRIP ** 2)) there[i + 4] = NaN;
    }
    return there;
  });
}

/** One way only, between two results of `paddedPyramid`. */
export function followPadded(
  heap: Heap,
  from: HeapImage[],
  to: HeapImage[],
  tracks: PointTracks,
  windowSize: number,
): PointTracks {
  const [pointer, count] = [heap.copyIn(tracks), tracks.length / TRACK_LENGTH];
  for (let level = from.length - 1; level >= 0; level--) {
    heap.exports.flow_level(from[level].handle, to[level].handle, level, windowSize, pointer, count);
  }
  return heap.copyOut(Float32Array, pointer, tracks.length);
}

export const paddedPyramid = (heap: Heap, levels: HeapImage[], windowSize: number): HeapImage[] =>
  finish(paddedPyramidInSteps(heap, levels, windowSize));

/** Each level inside a reflected margin. As in OpenCV, it stops before one that is no larger than the window. */
export function* paddedPyramidInSteps(
  heap: Heap,
  levels: HeapImage[],
  windowSize: number,
): Steps<HeapImage[]> {
  const pyramid: HeapImage[] = [];
  for (const level of levels) {
    if (pyramid.length > 0 && Math.min(level.width, level.height) <= windowSize) break;
    const padded = heap.newImage(paddedSize(level, windowSize));
    yield* inRowRanges(padded.height, padded.width, (first, end) =>
      heap.exports.flow_pad(level.handle, windowSize, padded.handle, first, end),
    );
    pyramid.push(padded);
  }
  return pyramid;
}

/** The margin is that of `margin_for` in cpp/flow/flow.cpp. */
export function paddedSize({ width, height }: Size, windowSize: number): Size {
  return { width: width + 2 * (windowSize + 2), height: height + 2 * (windowSize + 2) };
}

/** PointTracks that start where these ended. One that was lost starts nowhere. */
function fromDestinations(tracks: PointTracks): PointTracks {
  const starts = new Float32Array(tracks.length).fill(NaN);
  for (let i = 0; i < tracks.length; i += TRACK_LENGTH) {
    if (Number.isNaN(tracks[i + 4])) continue;
    starts[i] = starts[i + 2] = tracks[i + 2];
    starts[i + 1] = starts[i + 3] = tracks[i + 3];
  }
  return starts;
}
