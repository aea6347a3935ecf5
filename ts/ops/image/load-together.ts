import type { Steps } from '../../base/tasks';

/** Loads several frames. All take their first step at once, since that reads those that are not stable. */
export function* loadTogether<Result>(loads: Steps<Result>[]): Steps<Result[]> {
  const results: Result[] = [];
  for (const [i, first] of loads.map((load) => load.next()).entries()) {
    if (!first.done) yield;
    results.push(first.done ? first.value : yield* loads[i]);
  }
  return results;
}
