import { VisionError } from '../core/errors';
import type { Job } from '../core/job';

export function hog(...args: unknown[]): Job<never> {
  throw new VisionError('unsupported', `hog with ${args.length} arguments is not built yet.`);
}
