import { seededRandom } from '../conformance/inputs.mjs';

/** How many seeds a fuzzer runs. One whose mutants are cheap runs a multiple of this. */
export const MUTANTS = Number(process.env.OCELLUS_MUTANTS ?? 120);

/** The chances of one mutant. `below(count)` is a whole number from 0. */
export function chancesOf(seed) {
  const random = seededRandom(seed);
  const below = (count) => Math.floor(random() * count);
  return { random, below, pick: (list) => list[below(list.length)] };
}
