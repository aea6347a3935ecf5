import type { Job } from '../core/job';
import type { GrayImage } from '../core/pixels';
import { side } from '../core/rules';
import { optionsOf, region } from './options';

const checkOptions = optionsOf({ width: side, height: side, region });

export function resize(source: unknown, given: unknown): Job<GrayImage> {
  const options = checkOptions(given);
  return {
    operation: 'resize',
    runsOn: 'cpu',
    sources: [{ source, name: 'source', view: options }],
    signal: options.signal,
    run: (backend, [frame]) => backend.resize(frame, options),
  };
}
