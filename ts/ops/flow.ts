import { VisionError } from '../core/errors';
import type { Job } from '../core/job';

export function flow(...args: unknown[]): Job<never> {
  throw new VisionError('unsupported', `flow with ${args.length} arguments is not built yet.`);
}
