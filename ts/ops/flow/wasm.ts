import { Track } from '../../../cpp/built/interface';
import type { Heap, HeapImage, Pointer } from '../../backends/wasm/heap';
import type { Matrix } from '../../base/matrix';

// In pixels: how far from its start a point may land when it is followed back.
const MAX_ROUND_TRIP = 1;

/** TRACK_LENGTH numbers for each point: x and y, where it went (at first a guess), and an error or NaN. */
export type Tracks = Float32Array<ArrayBuffer>;
export const TRACK_LENGTH = Track.bytes / 4;

/** The side of the patches of `alignPatches`. */
export { PATCH_SIDE } from '../../../cpp/built/interface';

export interface FlowSettings {
  windowSize: number;
  backCheck: boolean;
}

/** Follows points from one pyramid to another. The error is in grey levels. */
export function followPoints(
  heap: Heap,
  previous: HeapImage[],
  next: HeapImage[],
  tracks: Tracks,
  plan: FlowSettings,
): Tracks {
  return heap.scope(() => {
    const follow = (from: Pointer[], to: Pointer[], starts: Tracks): Tracks => {
      const pointer = heap.copyIn(starts);
      for (let level = from.length - 1; level >= 0; level--) {
        heap.exports.flow_level(
          from[level],
          to[level],
          level,
          plan.windowSize,
          pointer,
          starts.length / TRACK_LENGTH,
        );
      }
      return heap.copyOut(Float32Array, pointer, starts.length);
    };
    const [before, after] = [previous, next].map((input) => paddedPyramid(heap, input, plan));
    const there = follow(before, after, tracks);
    if (!plan.backCheck) return there;

    const back = follow(after, before, fromDestinations(there));
    for (let i = 0; i < there.length; i += TRACK_LENGTH) {
      const missed = (back[i + 2] - there[i]) ** 2 + (back[i + 3] - there[i + 1]) ** 2;
      if (!(back[i + 4] >= 0 && missed <= MAX_ROUND_TRIP ** 2)) there[i + 4] = NaN;
    }
    return there;
  });
}

/**
 * Each track is the top left pixel of a patch of the frame, where `matrix` (frame to target) predicts
 * some of the target. The error is one minus their correlation, and NaN for a patch of no use.
 */
export function alignPatches(
  heap: Heap,
  target: HeapImage,
  frame: HeapImage,
  matrix: Matrix,
  tracks: Tracks,
): Tracks {
  return heap.scope(() => {
    const pointer = heap.copyIn(tracks);
    heap.exports.flow_align(
      target.handle,
      frame.handle,
      heap.copyIn(new Float32Array(matrix)),
      pointer,
      tracks.length / TRACK_LENGTH,
    );
    return heap.copyOut(Float32Array, pointer, tracks.length);
  });
}

/** As in OpenCV, it stops before a level that is no larger than the window. */
function paddedPyramid(heap: Heap, levels: HeapImage[], plan: FlowSettings): Pointer[] {
  return levels
    .filter(({ width, height }, level) => level === 0 || Math.min(width, height) > plan.windowSize)
    .map(({ handle }) => heap.exports.flow_pad(handle, plan.windowSize));
}

/** Tracks that start where these ended. One that was lost starts nowhere. */
function fromDestinations(tracks: Tracks): Tracks {
  const starts = new Float32Array(tracks.length).fill(NaN);
  for (let i = 0; i < tracks.length; i += TRACK_LENGTH) {
    if (Number.isNaN(tracks[i + 4])) continue;
    starts[i] = starts[i + 2] = tracks[i + 2];
    starts[i + 1] = starts[i + 3] = tracks[i + 3];
  }
  return starts;
}
