// Predicts where a followed target is in a new frame, by optical flow from the last.
import type { Heap } from '../../backends/wasm/heap';
import { compose, invert, project, type Matrix } from '../../base/matrix';
import { followPadded, TRACK_LENGTH } from '../flow/wasm';
import { estimate } from '../geometry/fit/estimate';
import { MODELS } from '../geometry/fit/models';
import { FLOW_WINDOW, type FlowPyramid } from './last-frame';
import type { Registration } from '../registration/patch-alignment';

const FLOW_POINTS = 32;

export interface Motion extends Registration {
  /** The next homography, if the target goes on moving as it did. */
  expected: Matrix;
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
  const count = Math.min(FLOW_POINTS, last.points.length);
  const starts = new Float32Array(TRACK_LENGTH * count);
  for (let i = 0; i < count; i++) {
    const point = last.points[Math.floor((i * last.points.length) / count)];
    starts.set(project(start, point[0], point[1]), TRACK_LENGTH * i);
    starts.set(project(end, point[0], point[1]), TRACK_LENGTH * i + 2);
  }

  const tracks = followPadded(heap, before.levels, after.levels, starts, FLOW_WINDOW);
  const pairs: number[] = [];
  for (let at = 0; at < tracks.length; at += TRACK_LENGTH) {
    if (tracks[at + 4] >= 0) pairs.push(tracks[at], tracks[at + 1], tracks[at + 2], tracks[at + 3]);
  }
  const motion = estimate(heap, new Float64Array(pairs), {
    model: MODELS.affine,
    threshold: 1.5,
    minInliers: 6,
    maxSamples: 20,
  });
  return motion && compose(after.toSource, motion.matrix, start);
}
