// Finds near descriptors among those of many targets, by multi-index hashing (Norouzi, Punjani and Fleet, "Fast Search
// in Hamming Space with Multi-Index Hashing", CVPR 2012). Two near descriptors probably have some run of 16 bits in
// common, so each of eight such runs keys a table. A search reads a few tables and the next goes on from there, so
// that what one frame misses, another finds.
//
// Time goes on cache misses. So an entry carries 32 other bits of its descriptor, which rule most entries out.
import type { Steps } from '../../base/tasks';
import { DESCRIPTOR_BYTES } from '../orb/wasm';
import { matchOf, type Match } from './clusters';
import type { FeatureSet } from './features';

const TABLES = 8;
const TABLES_PER_SEARCH = 3;
const KEYS = 2 ** 16;
const WORDS = DESCRIPTOR_BYTES / 4;
const SLICE_WORDS = 2 ** 20;
// A key that more descriptors share says too little to be worth its time.
const MAX_BUCKET = 64;
const MAX_SIGNATURE_DISTANCE = 7;
const MAX_DISTANCE = 56;

interface Table {
  /** The word whose low half is a descriptor's key, and the one that is its signature. */
  keyWord: number;
  signatureWord: number;
  /** For each key, where its entries start. */
  starts: Int32Array;
  /** By key: the number of a descriptor, and its signature. */
  entries: Int32Array;
}

export interface DescriptorIndex {
  words: Int32Array;
  /** For each descriptor, its target. */
  owners: Uint16Array;
  /** For each target, its first descriptor. */
  firsts: number[];
  /** The next to be read comes first. */
  tables: Table[];
}

export function* buildIndex(targets: FeatureSet[]): Steps<DescriptorIndex> {
  const firsts = [0];
  targets.forEach(({ descriptors }, i) => firsts.push(firsts[i] + descriptors.length / DESCRIPTOR_BYTES));
  const owners = new Uint16Array(firsts[targets.length]);
  const bytes = new Uint8Array(owners.length * DESCRIPTOR_BYTES);
  for (const [i, { descriptors }] of targets.entries()) {
    bytes.set(descriptors, firsts[i] * DESCRIPTOR_BYTES);
    owners.fill(i, firsts[i], firsts[i + 1]);
    yield;
  }
  const [words, tables]: [Int32Array, Table[]] = [new Int32Array(bytes.buffer), []];
  while (tables.length < TABLES) tables.push(yield* tableOf(words, tables.length));
  return { words, owners, firsts, tables };
}

/** A counting sort. */
function* tableOf(words: Int32Array, keyWord: number): Steps<Table> {
  const signatureWord = (keyWord + WORDS / 2) % WORDS;
  const [starts, entries] = [new Int32Array(KEYS + 1), new Int32Array((2 * words.length) / WORDS)];
  yield* inSlices(words.length, (from, to) => {
    for (let at = from; at < to; at += WORDS) starts[words[at + keyWord] & (KEYS - 1)] += 2;
  });
  starts.reduce((sum, count, key) => (starts[key] = sum + count));
  yield* inSlices(words.length, (from, to) => {
    for (let at = from; at < to; at += WORDS) {
      const entry = (starts[words[at + keyWord] & (KEYS - 1)] -= 2);
      entries[entry] = at / WORDS;
      entries[entry + 1] = words[at + signatureWord];
    }
  });
  return { keyWord, signatureWord, starts, entries };
}

function* inSlices(length: number, work: (from: number, to: number) => void): Steps<void> {
  for (let from = 0; from < length; from += SLICE_WORDS) {
    work(from, Math.min(from + SLICE_WORDS, length));
    yield;
  }
}

/** For each target, the features of the frame whose nearest descriptor is one of its own, the closest first. */
export function lookUp(index: DescriptorIndex, targets: FeatureSet[], seen: FeatureSet): Match[][] {
  const { tables, owners, firsts } = index;
  const nearest = new Int32Array(seen.descriptors.length / DESCRIPTOR_BYTES);
  const distances = nearest.map(() => MAX_DISTANCE);
  for (let read = 0; read < TABLES_PER_SEARCH; read++) {
    readTable(tables[0], index.words, new Int32Array(seen.descriptors.buffer), nearest, distances);
    tables.push(tables.shift() as Table);
  }
  const matches = targets.map((): Match[] => []);
  nearest.forEach((entry, i) => {
    const owner = owners[entry];
    if (distances[i] < MAX_DISTANCE)
      matches[owner].push(matchOf(targets[owner], entry - firsts[owner], seen, i, distances[i]));
  });
  return matches.map((list) => list.sort((a, b) => a.distance - b.distance));
}

/** Improves each query's nearest descriptor, and its distance. */
function readTable(
  table: Table,
  words: Int32Array,
  queries: Int32Array,
  nearest: Int32Array,
  distances: Int32Array,
): void {
  const { keyWord, signatureWord, starts, entries } = table;
  for (let query = 0, at = 0; at < queries.length; query++, at += WORDS) {
    const key = queries[at + keyWord] & (KEYS - 1);
    const signature = queries[at + signatureWord];
    const end = starts[key + 1];
    if (end - starts[key] > 2 * MAX_BUCKET) continue;
    for (let entry = starts[key]; entry < end; entry += 2) {
      if (bitCount(entries[entry + 1] ^ signature) > MAX_SIGNATURE_DISTANCE) continue;
      let distance = 0;
      for (let i = 0; i < WORDS; i++)
        distance += bitCount(words[WORDS * entries[entry] + i] ^ queries[at + i]);
      if (distance >= distances[query]) continue;
      distances[query] = distance;
      nearest[query] = entries[entry];
    }
  }
}

function bitCount(bits: number): number {
  bits = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
