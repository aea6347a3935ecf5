// Makes the object that a public filter function returns.
import { forCaller } from '../../../base/errors';
import { isObject, onlyFields, refuse, withCode, type Checked, type Rule } from '../../../base/rules';
import type { Filter } from '../../../input/types';
import { FILTER } from '../../../runtime/filters';
import { attachFilters } from './attach';
import type { FilterKind, FilterNode } from './kind';
import { depthOf } from './program';

/**
 * `sources` are by the names of their arguments. `check` runs at once, and gives the settings. It makes its rules
 * itself, since bundlers cannot drop those that are made at the top of a file.
 */
export function makeFilter<Settings>(
  kind: FilterKind<Settings>,
  sources: Record<string, unknown>,
  check?: () => Settings,
): Filter {
  return forCaller(() => {
    for (const [name, source] of Object.entries(sources)) {
      if (!isObject(source)) withCode('invalid-source', () => refuse(name, 'an image or a filter', source));
    }
    const inputs = Object.freeze(Object.values(sources));
    const node: FilterNode = {
      kind,
      inputs,
      settings: check?.(),
      depth: 1 + Math.max(...inputs.map(depthOf)),
    };
    return Object.freeze({ ...node, filterName: kind.name, [FILTER]: attachFilters });
  });
}

/** Checks a filter's `options`, which may be left out. */
export function filterOptions<Rules extends Record<string, Rule<unknown>>>(
  options: unknown = {},
  rules: Rules,
): Checked<Rules> {
  return onlyFields(rules)(options, 'options');
}
