import { VisionError } from '../core/errors';
import type { Job } from '../core/job';

export function orb(...args: unknown[]): Job<never> {
  throw new VisionError('unsupported', `orb with ${args.length} arguments is not built yet.`);
}
