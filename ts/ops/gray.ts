import type { Job } from '../core/job';
import type { GrayImage } from '../core/pixels';
import { optionsOf, viewRules } from './options';

const checkOptions = optionsOf(viewRules);

export function gray(source: unknown, given?: unknown): Job<GrayImage> {
  const options = checkOptions(given);
  return {
    operation: 'gray',
    runsOn: 'cpu-or-gpu',
    stages: [],
    workload: '',
    sources: [{ source, name: 'source', view: options }],
    signal: options.signal,
    run: (backend, [frame]) => backend.gray(frame),
  };
}
