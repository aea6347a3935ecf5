// Predicts where a followed target is in a new frame, by optical flow from the last.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import { compose, invert, project, type Matrix } from '../../base/matrix';
import { followPadded, paddedPyramid, TRACK_LENGTH } from '../flow/wasm';
import { MODELS } from '../geometry/fit/models';
import type { PyramidLevel } from '../image/levels';
import { correlationOf, momentsOf, samplesOf } from '../image/wasm/samples';
import { PATCH_FIT, type Registration } from '../registration/patch-alignment';
import { fitPairs } from '../registration/refit';
import { TUNING } from './tuning';

/** A frame's levels but the finest, padded for flow, and the map from the first of them to the frame's source. */
export interface FlowPyramid<Image = HeapImage> {
  levels: Image[];
  toSource: Matrix;
}

export interface Motion extends Registration {
  /** The next homography, if the target goes on moving as it did. */
  expected: Matrix;
}

/** Alignment supplies the precision, so flow can do without the finest level. Nothing if there is no other. */
export function flowPyramidOf(heap: Heap, [, ...pyramid]: PyramidLevel[]): FlowPyramid | undefined {
  const images = pyramid.map(({ image }) => image);
  return (
    pyramid[0] && { levels: paddedPyramid(heap, images, TUNING.flowWindow), toSource: pyramid[0].toSource }
  );
}

export function showsSameScene(heap: Heap, ...frames: [FlowPyramid, FlowPyramid]): boolean {
  return heap.scope(() => {
    const [before, after] = frames.map(({ levels }) => samplesOf(heap, levels[levels.length - 1]));
    return correlationOf(momentsOf(heap, before, after)) > TUNING.sameScene;
  });
}

/** The last homography, moved as the target's patches have. It is not believed until it has been aligned. */
export function guessByFlow(
  heap: Heap,
  last: Motion,
  before: FlowPyramid,
  after: FlowPyramid,
): Matrix | undefined {
  const start = compose(invert(before.toSource), last.homography);
  const end = compose(invert(after.toSource), last.expected);
  const count = Math.min(TUNING.flowPoints, last.points.length);
  const starts = new Float32Array(TRACK_LENGTH * count);
  for (let i = 0; i < count; i++) {
    const point = last.points[Math.floor((i * last.points.length) / count)];
    starts.set(project(start, point[0], point[1]), TRACK_LENGTH * i);
    starts.set(project(end, point[0], point[1]), TRACK_LENGTH * i + 2);
  }

  const tracks = followPadded(heap, before.levels, after.levels, starts, TUNING.flowWindow);
  const pairs: number[] = [];
  for (let at = 0; at < tracks.length; at += TRACK_LENGTH) {
    if (tracks[at + 4] >= 0) pairs.push(tracks[at], tracks[at + 1], tracks[at + 2], tracks[at + 3]);
  }
  const motion = fitPairs(heap, new Float64Array(pairs), MODELS.affine, PATCH_FIT);
  return motion && compose(after.toSource, motion.matrix, start);
}
