import { MatchGeometry, SupportRule } from '../../../../cpp/built/interface';
import type { Heap } from '../../../backends/wasm/heap';

export type { MatchGeometry };

/** Which matches support which, as cpp/registration/supporters.cpp defines it. `counts` are those of the first `seedCount`. */
export function supportAmong(
  heap: Heap,
  matches: MatchGeometry[],
  rule: SupportRule,
  seedCount: number,
): { counts: Int32Array; supportersOf(seed: number): Int32Array } {
  const [{ at }, length] = [MatchGeometry, MatchGeometry.bytes / 4];
  const fields = new Float32Array(length * matches.length);
  matches.forEach((match, i) => {
    fields[length * i + at.x] = match.x;
    fields[length * i + at.y] = match.y;
    fields[length * i + at.u] = match.u;
    fields[length * i + at.v] = match.v;
    fields[length * i + at.a] = match.a;
    fields[length * i + at.b] = match.b;
  });
  const run = (kernel: typeof heap.exports.registration_list_supporters, seeds: number): Int32Array =>
    heap.scope(() => {
      const [given, result] = [heap.copyIn(fields), heap.allocate(4 * matches.length)];
      const count = kernel(given, matches.length, heap.copyInStruct(SupportRule, rule), seeds, result);
      return heap.copyOut(Int32Array, result, count);
    });
  return {
    counts: run(heap.exports.registration_count_supporters, seedCount),
    supportersOf: (seed) => run(heap.exports.registration_list_supporters, seed),
  };
}
