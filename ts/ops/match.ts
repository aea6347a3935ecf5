import { VisionError } from '../core/errors';
import type { Job } from '../core/job';

export function match(...args: unknown[]): Job<never> {
  throw new VisionError('unsupported', `match with ${args.length} arguments is not built yet.`);
}
