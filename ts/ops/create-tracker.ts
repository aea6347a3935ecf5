import { VisionError } from '../core/errors';
import type { Job } from '../core/job';

export function createTracker(...args: unknown[]): Job<never> {
  throw new VisionError('unsupported', `createTracker with ${args.length} arguments is not built yet.`);
}
