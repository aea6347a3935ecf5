import type { Size } from '../../../base/rectangles';
import type { PatchEvaluator } from '../../network';
import type { Candidate, Pose } from '../poses';
import type { Sampler } from '../sampler';

/** What a kind of network is shown, and what its outputs mean. */
export interface Examination {
  /** That of its input. */
  size: Size;
  write(sample: Sampler, pose: Pose, evaluator: PatchEvaluator, item: number): void;
  /** The candidate, scored and corrected. */
  read(candidate: Candidate, evaluator: PatchEvaluator, item: number): Candidate;
}
