import { borderRules, defaultBorder } from '../core/border';
import type { Job } from '../core/job';
import type { GrayImage } from '../core/pixels';
import { PYRAMID_VARIANTS, pyramidSteps } from '../core/pyramid-steps';
import { integer, oneOf, optional } from '../core/rules';
import { optionsOf, viewRules } from './options';

const checkOptions = optionsOf({
  // The finest pyramid takes the largest image down to one pixel in 57 levels.
  levels: optional(integer(1, 64), 4),
  variant: optional(oneOf(PYRAMID_VARIANTS), 'opencv'),
  ...borderRules,
  ...viewRules,
});

export function pyramid(source: unknown, given?: unknown): Job<GrayImage[]> {
  const options = checkOptions(given);
  const { levels, variant, borderValue, border = defaultBorder(variant) } = options;
  return {
    operation: 'pyramid',
    runsOn: 'cpu-or-gpu',
    stages: [variant === 'acl-orb' ? 'sample' : 'halve'],
    workload: `${variant} ${levels}`,
    sources: [{ source, name: 'source', view: options }],
    signal: options.signal,
    run: (backend, [frame]) =>
      backend.pyramid(frame, pyramidSteps(frame.view.size, levels, variant, { border, borderValue })),
  };
}
