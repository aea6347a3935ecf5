// How a call that was given filters gets them run. The filters bring the code for that themselves, so an instance of
// any entry point takes them, and ships nothing for them.
import { hasMark, markOf } from '../base/marks';
import { sourcesIn } from './arguments';
import type { Call, Descriptor } from './operation';

export const FILTER = /* @__PURE__ */ markOf('filter');

/** Gives a call whose sources are those that the filters start from, and a descriptor that runs the filters first. */
export type AttachFilters = (descriptor: Descriptor, call: Call) => [Descriptor, Call];

export function isFilter(source: unknown): boolean {
  return hasMark(source, FILTER);
}

export const withAnyFilters: AttachFilters = (descriptor, call) => {
  const filter = sourcesIn(call).find(({ request }) => isFilter(request.source))?.request.source;
  return filter ? (filter as Record<symbol, AttachFilters>)[FILTER](descriptor, call) : [descriptor, call];
};
