import { VisionError } from '../core/errors';
import type { Job } from '../core/job';

export function warp(...args: unknown[]): Job<never> {
  throw new VisionError('unsupported', `warp with ${args.length} arguments is not built yet.`);
}
