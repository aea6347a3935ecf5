import { VisionError } from '../core/errors';
import type { Job } from '../core/job';

export function findTransform(...args: unknown[]): Job<never> {
  throw new VisionError('unsupported', `findTransform with ${args.length} arguments is not built yet.`);
}
