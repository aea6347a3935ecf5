// The kernel of cpp/tracking/pose/pose.cpp.
import {
  TRACKING_POSE_STATE_BYTES,
  TrackingDirectFit,
  TrackingPoseInput,
  TrackingPoseOutput,
} from '../../../../cpp/built/interface';
import type { Heap } from '../../../backends/wasm/heap';
import type { Matrix } from '../../../base/matrix';
import { matrixAt } from '../../geometry/fit/wasm';

/** `fit` is that of a direct alignment, and `last` the `state` of the frame before. */
export function followPose(
  heap: Heap,
  input: TrackingPoseInput,
  fit?: Float64Array,
  last: Float64Array = new Float64Array(TRACKING_POSE_STATE_BYTES / 8),
): { steady: Matrix; modelView: number[]; state: Float64Array } {
  return heap.scope(() => {
    const [next, error] = [heap.copyIn(last), fit ? heap.copyIn(fit) + 8 * TrackingDirectFit.at.error : 0];
    heap.exports.tracking_follow_pose(heap.copyInStruct(TrackingPoseInput, input), error, next);
    const state = heap.copyOut(Float64Array, next, last.length);
    const modelView = Array.from(
      state.subarray(TrackingPoseOutput.at.modelView, TrackingPoseOutput.bytes / 8),
    );
    return { steady: matrixAt(heap, next), modelView, state };
  });
}
