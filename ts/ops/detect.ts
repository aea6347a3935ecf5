import { VisionError } from '../core/errors';
import type { Job } from '../core/job';

export function detect(...args: unknown[]): Job<never> {
  throw new VisionError('unsupported', `detect with ${args.length} arguments is not built yet.`);
}
