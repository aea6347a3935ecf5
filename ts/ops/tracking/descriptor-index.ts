// Finds near descriptors among those of many targets. Each is filed under the nearest of a few pivots, which are
// descriptors too, and a query is compared only with those under its own nearest pivot. This is one level of the trees
// of Muja and Lowe, "Fast Matching of Binary Features", CRV 2012.
//
// Tables with different pivots take turns, so that what one frame misses, another finds.
import type { Heap } from '../../backends/wasm/heap';
import type { Steps } from '../../base/tasks';
import { DESCRIPTOR_BYTES, nearestTwo } from '../orb/wasm';
import { matchOf, type OrientedMatch } from '../registration/search/matches';
import { SEARCH } from '../registration/search/tuning';
import type { Scan } from './scans';
import type { TargetFeatures } from './target';

const { index: TUNING } = SEARCH;
const WORDS = DESCRIPTOR_BYTES / 4;
// An entry is the number of a target, above this many bits for the number of its feature.
const FEATURE_BITS = 16;
const FEATURE_MASK = 2 ** FEATURE_BITS - 1;

interface Bucket {
  entries: number[];
  descriptors: Uint8Array;
  /** How many of them, from the first on, are those of the smallest views. */
  distantCount: number;
}

interface Table {
  pivots: Uint8Array;
  buckets: Bucket[];
}

/** The next table to be read comes first. */
export type DescriptorIndex = Table[];

export function* buildIndex(heap: Heap, targets: TargetFeatures[]): Steps<DescriptorIndex> {
  const words = targets.map(({ features }) => new Int32Array(features.descriptors.buffer));
  const tables: Table[] = [];
  for (let table = 0; table < TUNING.tables; table++) {
    const [distant, near]: number[][] = [[], []];
    for (const [owner, { distantCount }] of targets.entries()) {
      for (let i = 0; i < words[owner].length / WORDS; i++) {
        const isDistant = i < distantCount;
        if (
          (i + table) % Math.ceil(targets.length / (isDistant ? TUNING.room.distant : TUNING.room.near)) ===
          0
        )
          (isDistant ? distant : near).push((owner << FEATURE_BITS) | i);
      }
      yield;
    }
    const all = distant.concat(near);
    const count = 1 + Math.floor(TUNING.pivotsPerRoot * Math.sqrt(all.length));
    const pivots = gather(
      words,
      Array.from(
        { length: count },
        (_, i) => all[Math.floor(((i + table / TUNING.tables) * all.length) / count)],
      ),
    );
    const buckets = (yield* byPivot(heap, gather(words, all), pivots)).map((places) => {
      const entries = places.map((at) => all[at]);
      return {
        entries,
        descriptors: gather(words, entries),
        distantCount: places.filter((at) => at < distant.length).length,
      };
    });
    tables.push({ pivots, buckets });
  }
  return tables;
}

/** For each target, the features of the scan whose nearest descriptor is one of its own. */
export function* lookUp(
  heap: Heap,
  index: DescriptorIndex,
  targets: TargetFeatures[],
  scan: Scan,
): Steps<OrientedMatch[][]> {
  const [{ pivots, buckets }] = index;
  index.push(index.shift() as Table);
  const words = [new Int32Array(scan.descriptors.buffer)];
  const matches = targets.map((): OrientedMatch[] => []);
  for (const [pivot, queries] of (yield* byPivot(heap, scan.descriptors, pivots)).entries()) {
    const { entries, descriptors, distantCount } = buckets[pivot];
    const own = descriptors.subarray(0, scan.isDistant ? DESCRIPTOR_BYTES * distantCount : undefined);
    if (own.length === 0) continue;
    const nearest = yield* nearestTwo(heap, gather(words, queries), own);
    queries.forEach((query, i) => {
      const [entry, distance] = [entries[nearest[3 * i]], nearest[3 * i + 1]];
      const owner = entry >> FEATURE_BITS;
      if (distance <= SEARCH.cluster.matching.maxDistance)
        matches[owner].push(matchOf(targets[owner].features, entry & FEATURE_MASK, scan, query, distance));
    });
  }
  return matches;
}

/** For each pivot, the numbers of the descriptors that are nearest to it, in order. */
function* byPivot(heap: Heap, descriptors: Uint8Array, pivots: Uint8Array): Steps<number[][]> {
  const nearest = yield* nearestTwo(heap, descriptors, pivots);
  const buckets = Array.from({ length: pivots.length / DESCRIPTOR_BYTES }, (): number[] => []);
  for (let at = 0; at < nearest.length; at += 3) buckets[nearest[at]].push(at / 3);
  return buckets;
}

/** The descriptors of these entries. `words` has those of each owner. */
function gather(words: Int32Array[], entries: number[]): Uint8Array {
  const gathered = new Int32Array(WORDS * entries.length);
  entries.forEach((entry, i) => {
    for (let word = 0; word < WORDS; word++)
      gathered[WORDS * i + word] = words[entry >> FEATURE_BITS][WORDS * (entry & FEATURE_MASK) + word];
  });
  return new Uint8Array(gathered.buffer);
}
