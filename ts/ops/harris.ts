import { VisionError } from '../core/errors';
import type { Job } from '../core/job';

export function harris(...args: unknown[]): Job<never> {
  throw new VisionError('unsupported', `harris with ${args.length} arguments is not built yet.`);
}
