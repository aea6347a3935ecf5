import { MatchGeometry, SupportRule } from '../../../../cpp/built/interface';
import type { Heap, Pointer } from '../../../backends/wasm/heap';

export type { MatchGeometry };

/** Which matches support which, as cpp/registration/supporters.cpp defines it. `counts` are those of the first `seedCount`. */
export function supportAmong(
  heap: Heap,
  matches: MatchGeometry[],
  rule: SupportRule,
  seedCount: number,
): { counts: Int32Array; supportersOf(seed: number): Int32Array } {
  const [count, length] = [matches.length, MatchGeometry.bytes / 4];
  const fields = new Float32Array(length * count);
  matches.forEach(({ x, y, u, v, a, b }, i) => fields.set([x, y, u, v, a, b], length * i));
  const run = (kernel: typeof heap.exports.registration_list_supporters, seeds: number): Int32Array =>
    heap.scope(() => {
      const result: Pointer = heap.allocate(4 * count);
      return heap.copyOut(
        Int32Array,
        result,
        kernel(heap.copyIn(fields), count, heap.copyInStruct(SupportRule, rule), seeds, result),
      );
    });
  return {
    counts: run(heap.exports.registration_count_supporters, seedCount),
    supportersOf: (seed) => run(heap.exports.registration_list_supporters, seed),
  };
}
