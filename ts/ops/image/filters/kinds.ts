// Every kind of filter, for the worker, which is sent only their names.
import type { Call, Descriptor } from '../../../runtime/operation';
import { withFiltersFirst, type FilteredCall } from './attach';
import { CROP } from './basic';
import type { FilterKind } from './kind';
import { GRAY } from './wasm/gray';

export const KINDS: FilterKind[] = [GRAY, CROP];

/** The descriptor that runs a call which a page has sent. */
export function withSentFilters(descriptor: Descriptor, call: Call): Descriptor {
  const { filters } = call as Partial<FilteredCall>;
  if (!filters) return descriptor;
  const names = new Set(filters.steps.map((step) => 'kind' in step && step.kind));
  return withFiltersFirst(
    descriptor,
    KINDS.filter(({ name }) => names.has(name)),
  );
}
