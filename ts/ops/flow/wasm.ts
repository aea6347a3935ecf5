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

    const back = followPadded(heap, after, before, reversed(there, tracks), windowSize);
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

/** Each level inside a reflected margin. As in OpenCV, it stops before one that is no larger than the window. */
export function paddedPyramid(heap: Heap, levels: HeapImage[], windowSize: number): HeapImage[] {
  return levels
    .filter((level, i) => i === 0 || isLargerThanWindow(level, windowSize))
    .map((level) => {
      const padded = heap.newImage(paddedSize(level, windowSize));
      finish(padInSteps(heap, level, padded, windowSize));
      return padded;
    });
}

export function isLargerThanWindow({ width, height }: Size, windowSize: number): boolean {
  return Math.min(width, height) > windowSize;
}

export function padInSteps(heap: Heap, level: HeapImage, padded: HeapImage, windowSize: number): Steps<void> {
  return inRowRanges(padded.height, padded.width, (first, end) =>
    heap.exports.flow_pad(level.handle, windowSize, padded.handle, first, end),
  );
}

/** Whether `padded` was made of these very pixels. */
export function* holdsInSteps(
  heap: Heap,
  padded: HeapImage,
  level: HeapImage,
  windowSize: number,
): Steps<boolean> {
  let isSame = true;
  yield* inRowRanges(level.height, level.width, (first, end) => {
    isSame &&= !!heap.exports.flow_holds(level.handle, windowSize, padded.handle, first, end);
  });
  return isSame;
}

/** The margin is that of `margin_for` in cpp/flow/flow.cpp. */
export function paddedSize({ width, height }: Size, windowSize: number): Size {
  return { width: width + 2 * (windowSize + 2), height: height + 2 * (windowSize + 2) };
}

/**
 * PointTracks that start where these ended, and guess the opposite of the motion that was guessed for them. To guess
 * their true starts would let any wrong track find its way back. One that was lost starts nowhere.
 */
function reversed(tracks: PointTracks, guessed: PointTracks): PointTracks {
  const starts = new Float32Array(tracks.length).fill(NaN);
  for (let i = 0; i < tracks.length; i += TRACK_LENGTH) {
    if (Number.isNaN(tracks[i + 4])) continue;
    for (let at = i; at < i + 2; at++) {
      starts[at] = tracks[at + 2];
      starts[at + 2] = tracks[at + 2] - (guessed[at + 2] - guessed[at]);
    }
  }
  return starts;
}
