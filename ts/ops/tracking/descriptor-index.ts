// Finds near descriptors among those of many targets. Each is filed under the nearest of a few pivots, which are
// descriptors too, and a query is compared only with those under its own nearest pivot. This is one level of the trees
// of Muja and Lowe, "Fast Matching of Binary Features", CRV 2012.
//
// Tables with different pivots take turns, so that what one frame misses, another finds.
import type { Heap } from '../../backends/wasm/heap';
import type { Steps } from '../../base/tasks';
import { DESCRIPTOR_BYTES, nearestTwo } from '../orb/wasm';
import { matchFeatures, matchOf, type OrientedMatch } from '../registration/search/matches';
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
  const [distantStep, nearStep] = TUNING.room.map((room) => Math.ceil(targets.length / room));
  const tables: Table[] = [];
  for (let table = 0; table < TUNING.tables; table++) {
    const [distant, near]: number[][] = [[], []];
    for (const [owner, { distantCount }] of targets.entries()) {
      const [first, count] = [owner << FEATURE_BITS, words[owner].length / WORDS];
      for (let i = table % distantStep; i < distantCount; i += distantStep) distant.push(first + i);
      for (let i = distantCount + (table % nearStep); i < count; i += nearStep) near.push(first + i);
    }
    yield;
    const all = distant.concat(near);
    const length = 1 + Math.floor(TUNING.pivotsPerRoot * Math.sqrt(all.length));
    const placeOf = (pivot: number): number => ((pivot + table / TUNING.tables) * all.length) / length;
    const chosen = Array.from({ length }, (_, i) => all[Math.floor(placeOf(i))]);
    const pivots = gather(words, chosen);
    const buckets = (yield* byPivot(heap, gather(words, all), pivots)).map((places) => {
      const entries = places.map((at) => all[at]);
      const distantCount = places.filter((at) => at < distant.length).length;
      return { entries, descriptors: gather(words, entries), distantCount };
    });
    tables.push({ pivots, buckets });
  }
  return tables;
}

/** Compares the scan with every feature of one target. */
export function* matchAlone(heap: Heap, target: TargetFeatures, scan: Scan): Steps<OrientedMatch[]> {
  const descriptors = partFor(scan, target.features.descriptors, target.distantCount);
  return yield* matchFeatures(heap, { ...target.features, descriptors }, scan, SEARCH.cluster.matching);
}

function partFor({ isDistant }: Scan, descriptors: Uint8Array, distantCount: number): Uint8Array {
  return isDistant ? descriptors.subarray(0, DESCRIPTOR_BYTES * distantCount) : descriptors;
}

/** For each target, the features of the scan whose nearest descriptor is one of its own. */
export function* lookUp(
  heap: Heap,
  index: DescriptorIndex | undefined,
  targets: TargetFeatures[],
  scan: Scan,
): Steps<OrientedMatch[][]> {
  if (!index) return [yield* matchAlone(heap, targets[0], scan)];
  const [{ pivots, buckets }] = index;
  index.push(index.shift() as Table);
  const words = [new Int32Array(scan.descriptors.buffer)];
  const matches = targets.map((): OrientedMatch[] => []);
  for (const [pivot, queries] of (yield* byPivot(heap, scan.descriptors, pivots)).entries()) {
    const { entries, descriptors, distantCount } = buckets[pivot];
    const own = partFor(scan, descriptors, distantCount);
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
