import orbKernels from 'kernels:orb';
import type { Heap } from '../../backends/wasm/heap';
import { VisionError } from '../../base/errors';
import { numbers } from '../../base/lists';
import { above, flag, integer, isByteArray, isObject, optional, real, refuse } from '../../base/rules';
import { finish, type Steps } from '../../base/tasks';
import { operation, signature } from '../../runtime/operation';
import { optionsOf } from '../../runtime/options';
import { inRowRanges } from '../image/wasm';
import type { FeatureOperations, Matches } from './types';
import { DESCRIPTOR_BYTES, nearestTwo } from './wasm';

/** Every pair is compared, and this many take seconds. */
const MAX_PAIRS = 50_000 ** 2;
// Judging a query costs as much as this many pixels of a filter.
const QUERY_COST = 64;

const DEFAULTS = { ratio: 0.8, crossCheck: false, maxDistance: Infinity };

export type MatchSettings = typeof DEFAULTS;

const checkOptions = optionsOf({
  ratio: optional(above(0, 1), DEFAULTS.ratio),
  crossCheck: optional(flag, DEFAULTS.crossCheck),
  maxDistance: optional((value, name) => (value === Infinity ? value : real(0)(value, name)), Infinity),
});

export const matchSignature = signature({
  name: 'match',
  check(a, b, given) {
    const options = checkOptions(given);
    const [queries, train] = [copyDescriptors(a, 'a'), copyDescriptors(b, 'b')];
    const [queryCount, trainCount] = [queries.length / DESCRIPTOR_BYTES, train.length / DESCRIPTOR_BYTES];
    if (queryCount * trainCount > MAX_PAIRS) {
      throw new VisionError(
        'too-large',
        `a and b have ${queryCount} × ${trainCount} pairs of features; the limit is ${MAX_PAIRS}. ` +
          'Lower maxFeatures, or match a in parts.',
      );
    }
    return Object.assign(options, { queries, train });
  },
});

export const match = /* @__PURE__ */ operation<FeatureOperations, 'match'>()(matchSignature, {
  kernels: [orbKernels],
  wasm: (heap, input) => matchInSteps(heap, input.queries, input.train, input),
});

function copyDescriptors(features: unknown, name: string): Uint8Array {
  if (!isObject(features) || features.descriptors === undefined) {
    refuse(name, 'the result of orb, or an object with descriptors', features);
  }
  const bytes = copyBytes(features.descriptors, `${name}.descriptors`);
  const count = bytes.length / DESCRIPTOR_BYTES;
  if (count % 1 !== 0) refuse(`${name}.descriptors.length`, 'a multiple of 32', bytes.length);
  if (features.count !== undefined && features.count !== count) {
    refuse(`${name}.count`, `${count}, the number of its 32-byte descriptors`, features.count);
  }
  return bytes;
}

function copyBytes(value: unknown, name: string): Uint8Array {
  if (isByteArray(value)) {
    // An array that was transferred away is empty and cannot be copied.
    return new Uint8Array(value.length > 0 ? value : []);
  }
  if (ArrayBuffer.isView(value)) refuse(name, 'a Uint8Array or an array of bytes', value);
  const byte = integer(0, 255);
  if (!Array.isArray(value) || !isObject(value[0])) return new Uint8Array(numbers(byte)(value, name));
  const bytes = new Uint8Array(value.length * DESCRIPTOR_BYTES);
  const row = numbers(byte, DESCRIPTOR_BYTES);
  for (let i = 0; i < value.length; i++) bytes.set(row(value[i], `${name}[${i}]`), i * DESCRIPTOR_BYTES);
  return bytes;
}

export const matchDescriptors = (...input: Parameters<typeof matchInSteps>): Matches =>
  finish(matchInSteps(...input));

/** Matches in query order. Both arrays hold whole descriptors. */
export function* matchInSteps(
  heap: Heap,
  queries: Uint8Array,
  train: Uint8Array,
  settings: Partial<MatchSettings> = {},
): Steps<Matches> {
  const { ratio, crossCheck, maxDistance } = Object.assign({}, DEFAULTS, settings);
  const nearest = train.length > 0 ? yield* nearestTwo(heap, queries, train) : new Int32Array(0);
  const kept = new Uint32Array(nearest.length / 3);
  let count = 0;
  yield* inRowRanges(kept.length, QUERY_COST, (first, end) => {
    for (let i = first; i < end; i++) {
      const best = nearest[3 * i + 1];
      const second = nearest[3 * i + 2];
      // Lowe's ratio test. Two candidates at distance 0 are as ambiguous as any other tie.
      const isDistinct = second > 0 ? best <= ratio * second : ratio === 1;
      if (best <= maxDistance && isDistinct) kept[count++] = i;
    }
  });
  const query = crossCheck
    ? yield* mutual(heap, queries, train, nearest, kept.subarray(0, count))
    : kept.slice(0, count);

  const [partner, distance] = [new Uint32Array(query.length), new Uint16Array(query.length)];
  yield* inRowRanges(query.length, QUERY_COST, (first, end) => {
    for (let i = first; i < end; i++) {
      partner[i] = nearest[3 * query[i]];
      distance[i] = nearest[3 * query[i] + 1];
    }
  });
  return { count: query.length, query, train: partner, distance };
}

/** Those of the `kept` queries that are in turn the nearest to their nearest. */
function* mutual(
  heap: Heap,
  queries: Uint8Array,
  train: Uint8Array,
  nearest: Int32Array,
  kept: Uint32Array,
): Steps<Uint32Array<ArrayBuffer>> {
  // Only the train descriptors that were chosen need their own nearest.
  const chosen = new Uint8Array(kept.length * DESCRIPTOR_BYTES);
  const places = new Map<number, number>();
  yield* inRowRanges(kept.length, QUERY_COST, (first, end) => {
    for (const i of kept.subarray(first, end)) {
      const index = nearest[3 * i];
      if (places.has(index)) continue;
      const start = index * DESCRIPTOR_BYTES;
      chosen.set(train.subarray(start, start + DESCRIPTOR_BYTES), places.size * DESCRIPTOR_BYTES);
      places.set(index, places.size);
    }
  });
  const back = yield* nearestTwo(heap, chosen.subarray(0, places.size * DESCRIPTOR_BYTES), queries);
  const isMutual = (i: number): boolean => back[3 * (places.get(nearest[3 * i]) as number)] === i;
  const found: number[] = [];
  yield* inRowRanges(kept.length, QUERY_COST, (first, end) => {
    for (const i of kept.subarray(first, end)) if (isMutual(i)) found.push(i);
  });
  return new Uint32Array(found);
}
