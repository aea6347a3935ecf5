import type { Job } from '../core/job';
import type { GrayImage } from '../core/pixels';
import { optionsOf, viewRules } from './options';

const checkOptions = optionsOf(viewRules);

export function equalize(source: unknown, given?: unknown): Job<GrayImage> {
  const options = checkOptions(given);
  return {
    operation: 'equalize',
    runsOn: 'cpu',
    sources: [{ source, name: 'source', view: options }],
    signal: options.signal,
    run: (backend, [frame]) => backend.equalize(frame),
  };
}
